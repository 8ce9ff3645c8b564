using System;
using System.Collections.Generic;
using System.IO;

namespace UnityAgentBridge
{
    /// <summary>Whether the code that runs in this domain is the code that Unity last compiled.</summary>
    sealed class LoadedScripts
    {
        const string Folder = "Library/ScriptAssemblies";

        readonly object stamping = new object();
        Dictionary<string, string> stamped;

        /// <summary>
        /// The mailbox thread asks first, because a domain's first file time costs Mono more than the rest of our start-up.
        /// Each build asks too, so as not to overtake it. If stamping fails, every DLL counts as replaced.
        /// </summary>
        public Dictionary<string, string> AtLoad()
        {
            lock (stamping)
            {
                if (stamped == null && !Disk.Try(() => stamped = Stamps())) stamped = new Dictionary<string, string>();
                return stamped;
            }
        }

        public static bool IsEditorDll(string path) =>
            Path.GetDirectoryName(path).Replace('\\', '/').EndsWith(Folder, StringComparison.OrdinalIgnoreCase);

        /// <summary>A DLL that was written or deleted since this domain began, or null.</summary>
        public string FirstReplaced()
        {
            var atLoad = AtLoad();
            var now = Stamps();
            foreach (var dll in now)
                if (!atLoad.TryGetValue(dll.Key, out var stamp) || stamp != dll.Value) return dll.Key;
            foreach (var name in atLoad.Keys)
                if (!now.ContainsKey(name)) return name;
            return null;
        }

        /// <summary>Unity can compile an assembly and then decline to load it.</summary>
        public static List<Diagnostic> NotLoaded(Receipt receipt, List<Diagnostic> reportedBefore)
        {
            var problems = new List<Diagnostic>();
            var loaded = LoadedAssemblies.Names();
            List<ConsoleRow> rows = null;
            foreach (var name in receipt.Assemblies.Keys)
            {
                // IL post-processors run in a process of their own.
                if (loaded.Contains(name) || (name.StartsWith("Unity.", StringComparison.Ordinal) && name.EndsWith(".CodeGen", StringComparison.Ordinal))) continue;
                rows ??= UnityConsole.Last(2000);
                var reason = rows.FindLast(row => row.Message.Contains("/" + name + ".dll'"))?.Message
                    ?? reportedBefore.Find(d => d.Assembly == name)?.Message
                    ?? $"Unity compiled the assembly {name} but did not load it. Its Editor log gives the reason.";
                problems.Add(new Diagnostic { Code = "not_loaded", Message = reason, Assembly = name });
            }
            return problems;
        }

        static Dictionary<string, string> Stamps()
        {
            var stamps = new Dictionary<string, string>();
            if (!Directory.Exists(Folder)) return stamps;
            foreach (var path in Directory.GetFiles(Folder))
                if (path.EndsWith(".dll", StringComparison.Ordinal) && new FileInfo(path) is { Exists: true } dll)
                    stamps[dll.Name] = dll.LastWriteTimeUtc.Ticks + " " + dll.Length;
            return stamps;
        }
    }
}
