using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>Every command in the loaded code, ours and the project's.</summary>
    sealed class Catalog
    {
        const string PublishedKey = "UnityAgentBridge.Catalog";

        readonly Dictionary<string, CommandInfo> commands = new Dictionary<string, CommandInfo>();
        readonly List<string> problems = new List<string>();

        // Changes whenever an assembly that declares a command does.
        readonly string version = "";

        public Catalog()
        {
            var types = new List<Type>();
            foreach (var type in TypeCache.GetTypesWithAttribute(typeof(BridgeCommandAttribute)))
            {
                // Ours come first, so that a project's class never replaces a built-in command.
                types.Insert(type.Assembly == typeof(Catalog).Assembly ? 0 : types.Count, type);
                var module = type.Module.ModuleVersionId.ToString();
                if (!version.Contains(module)) version += module;
            }
            foreach (var type in types)
            {
                var info = new CommandInfo(type);
                if (type.IsAbstract || !typeof(Command).IsAssignableFrom(type)) Skip(type, "it is not a concrete subclass of UnityAgentBridge.Command");
                else if (!RequestFile.IsId(info.Name) || info.Name[0] == '-') Skip(type, "its name may hold only letters, digits, '-' and '_'");
                else if (commands.TryGetValue(info.Name, out var first)) Settle(first, info);
                else if (!info.IsBuiltIn && CallerCommands.Names.Contains($" {info.Name} "))
                    Skip(type, $"a built-in command already has the name '{info.Name}'");
                else commands.Add(info.Name, info);
            }
        }

        /// <summary>TypeCache promises no order, and the same class must win in every domain.</summary>
        void Settle(CommandInfo kept, CommandInfo other)
        {
            if (!kept.IsBuiltIn && string.CompareOrdinal(other.Type.AssemblyQualifiedName, kept.Type.AssemblyQualifiedName) < 0)
                (kept, other) = (other, kept);
            commands[kept.Name] = kept;
            Skip(other.Type, $"{(kept.IsBuiltIn ? "a built-in command" : kept.Type.FullName)} already has the name '{kept.Name}'");
        }

        public CommandInfo Find(string name) => commands.TryGetValue(name, out var info) ? info : null;

        public IEnumerable<string> Names => commands.Keys.OrderBy(name => name, StringComparer.Ordinal);

        public void Publish(Outbox outbox, bool evenIfUnchanged)
        {
            var changed = SessionState.GetString(PublishedKey, "") != version;
            if (!changed && !evenIfUnchanged) return;
            var described = new JArray();
            foreach (var info in Names.Select(Find))
            {
                try
                {
                    described.Add(info.Describe());
                }
                catch (Exception error)
                {
                    Skip(info.Type, error.GetBaseException().Message);
                }
            }
            outbox.Publish("catalog.json", Json.Text(new JObject { ["commands"] = described, ["problems"] = new JArray(problems) }));
            SessionState.SetString(PublishedKey, version);
            if (!changed) return;
            foreach (var problem in problems) Debug.LogWarning(problem);
        }

        void Skip(Type type, string reason)
        {
            var problem = $"Unity Bridge cannot offer the command {type.FullName}: {reason.TrimEnd('.')}.";
            if (!problems.Contains(problem)) problems.Add(problem);
        }
    }
}
