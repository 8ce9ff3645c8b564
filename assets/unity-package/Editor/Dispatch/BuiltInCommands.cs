using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor;

namespace UnityAgentBridge
{
    /// <summary>Our own commands. Looking at all of them would slow each reload, so they are listed once for each build of the package.</summary>
    sealed class BuiltInCommands
    {
        const string Key = "UnityAgentBridge.BuiltIn.";

        public static readonly string Version = typeof(Catalog).Module.ModuleVersionId.ToString();

        readonly Dictionary<string, CommandInfo> found = new Dictionary<string, CommandInfo>();
        string index;

        // One line for each: its name, a space and its class.
        string Index => index ??= Kept("index", () => string.Concat(All().Select(info => $"\n{info.Name} {info.Type.FullName}")) + "\n");

        public IEnumerable<string> Names => Index.Trim().Split('\n').Select(line => line.Split(' ')[0]);

        /// <summary>Their entries in the catalog, as JSON between commas.</summary>
        public JRaw Described => new JRaw(Kept("described", () => string.Join(",", All().Select(info => Json.Text(info.Describe())))));

        public CommandInfo Find(string name)
        {
            if (found.TryGetValue(name, out var info)) return info;
            var at = RequestFile.IsId(name) ? Index.IndexOf("\n" + name + " ", StringComparison.Ordinal) : -1;
            if (at < 0) return null;
            at += name.Length + 2;
            return found[name] = new CommandInfo(typeof(Catalog).Assembly.GetType(Index.Substring(at, Index.IndexOf('\n', at) - at)));
        }

        static IEnumerable<CommandInfo> All() => TypeCache.GetTypesWithAttribute(typeof(BridgeCommandAttribute))
            .Where(type => type.Assembly == typeof(Catalog).Assembly)
            .Select(type => new CommandInfo(type))
            .OrderBy(info => info.Name, StringComparer.Ordinal);

        static string Kept(string what, Func<string> make)
        {
            var text = SessionState.GetString(Key + what + Version, "");
            if (text == "") SessionState.SetString(Key + what + Version, text = make());
            return text;
        }
    }
}
