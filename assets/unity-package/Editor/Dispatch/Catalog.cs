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

        readonly BuiltInCommands builtIn = new BuiltInCommands();
        readonly List<Type> projectTypes = new List<Type>();
        readonly List<string> problems = new List<string>();
        Dictionary<string, CommandInfo> projectCommands;

        // Changes whenever an assembly that declares a command does.
        readonly string version = BuiltInCommands.Version;

        public Catalog()
        {
            foreach (var type in TypeCache.GetTypesWithAttribute(typeof(BridgeCommandAttribute)))
            {
                if (type.Assembly == typeof(Catalog).Assembly) continue;
                projectTypes.Add(type);
                var module = type.Module.ModuleVersionId.ToString();
                if (!version.Contains(module)) version += module;
            }
        }

        Dictionary<string, CommandInfo> ProjectCommands => projectCommands ??= ReadProjectCommands();

        Dictionary<string, CommandInfo> ReadProjectCommands()
        {
            var commands = new Dictionary<string, CommandInfo>();
            // TypeCache promises no order, and the same class must win a name in every domain.
            projectTypes.Sort((a, b) => string.CompareOrdinal(a.AssemblyQualifiedName, b.AssemblyQualifiedName));
            foreach (var type in projectTypes)
            {
                var info = new CommandInfo(type);
                if (type.IsAbstract || !typeof(Command).IsAssignableFrom(type))
                    Skip(type, "it is not a concrete subclass of UnityAgentBridge.Command");
                else if (!RequestFile.IsId(info.Name) || info.Name[0] == '-') Skip(type, "its name may hold only letters, digits, '-' and '_'");
                else if (builtIn.Find(info.Name) != null || CallerCommands.Names.Contains($" {info.Name} "))
                    Skip(type, $"a built-in command already has the name '{info.Name}'");
                else if (commands.TryGetValue(info.Name, out var first)) Skip(type, $"{first.Type.FullName} already has the name '{info.Name}'");
                else commands.Add(info.Name, info);
            }
            return commands;
        }

        public CommandInfo Find(string name) => builtIn.Find(name) ?? (ProjectCommands.TryGetValue(name, out var info) ? info : null);

        public IEnumerable<string> Names => builtIn.Names.Concat(ProjectCommands.Keys).OrderBy(name => name, StringComparer.Ordinal);

        public void Publish(Outbox outbox, bool evenIfUnchanged)
        {
            var changed = SessionState.GetString(PublishedKey, "") != version;
            if (changed || evenIfUnchanged) Describe(outbox, changed);
        }

        /// <summary>Apart, so that Mono compiles it, and loads the JSON library for it, only in a domain that needs it.</summary>
        void Describe(Outbox outbox, bool changed)
        {
            var described = new JArray { builtIn.Described };
            foreach (var info in ProjectCommands.Values)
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
