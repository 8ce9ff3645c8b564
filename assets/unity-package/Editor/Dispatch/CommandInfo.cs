using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Newtonsoft.Json.Linq;

namespace UnityBridge
{
    /// <summary>One [BridgeCommand] class.</summary>
    sealed class CommandInfo
    {
        const string Suffix = "Command";

        public readonly Type Type;
        public readonly string Name;
        readonly BridgeCommandAttribute attribute;
        List<Parameter> parameters;

        public CommandInfo(Type type)
        {
            Type = type;
            attribute = (BridgeCommandAttribute)type.GetCustomAttributes(typeof(BridgeCommandAttribute), false)[0];
            var bare = type.Name.Length > Suffix.Length && type.Name.EndsWith(Suffix, StringComparison.Ordinal)
                ? type.Name.Substring(0, type.Name.Length - Suffix.Length)
                : type.Name;
            Name = attribute.Name ?? Words.Split(bare, '-');
        }

        public bool ReadOnly => attribute.ReadOnly;
        public Start Start => ReadOnly ? Start.AtOnce : attribute.Start;

        List<Parameter> Parameters
        {
            get
            {
                if (parameters != null) return parameters;
                var found = new List<Parameter>();
                foreach (var field in Type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic))
                    if (field.GetCustomAttributes(typeof(ParamAttribute), false) is { Length: 1 } marks)
                        found.Add(new Parameter(field, (ParamAttribute)marks[0]));
                return parameters = found;
            }
        }

        Command New() => (Command)Activator.CreateInstance(Type, nonPublic: true);

        /// <exception cref="ArgumentException">The request's parameters do not fit.</exception>
        public Command Create(Request request)
        {
            var command = New();
            var missing = Parameters.FindAll(p => p.Attribute.Required);
            foreach (var pair in request.Params)
            {
                var parameter = Parameters.Find(p => Words.Loose(p.Name) == Words.Loose(pair.Key));
                // Version 1 clients send empty strings and keys that belong to other actions.
                if (pair.Value.Type == JTokenType.Null || (request.IsVersion1 && (parameter == null || Json.Scalar(pair.Value) == ""))) continue;
                if (parameter == null) throw new ArgumentException($"{Name} has no parameter '{Words.Clip(pair.Key, 60)}'. It takes {Names()}.");
                parameter.Field.SetValue(command, parameter.Convert(pair.Value));
                missing.Remove(parameter);
            }
            if (missing.Count > 0) throw new ArgumentException($"{Name} needs the parameter '{missing[0].Name}'.");
            return command;
        }

        string Names() => Parameters.Count == 0 ? "none" : string.Join(", ", Parameters.Select(p => p.Name));

        public JObject Describe()
        {
            var defaults = New();
            return new JObject
            {
                ["name"] = Name,
                ["group"] = attribute.Group,
                ["help"] = attribute.Help,
                ["read_only"] = ReadOnly,
                ["params"] = new JArray(Parameters.Select(p => p.Describe(defaults))),
                ["examples"] = new JArray(attribute.Examples),
            };
        }
    }
}
