using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityAgentBridge.Compiler
{
    /// <summary>Which assembly each script on disk belongs to: that of the nearest .asmdef or .asmref, else by the folder's name.</summary>
    sealed class Membership
    {
        static readonly string[] FirstPass = { "Assets/Plugins", "Assets/Standard Assets", "Assets/Pro Standard Assets", "Assets/iPhone Standard Assets" };

        /// <summary>By assembly, for those that Unity has built.</summary>
        public readonly Dictionary<string, List<Scan.Entry>> Scripts = new();

        readonly LastBuild build;
        readonly Definitions definitions;
        readonly Dictionary<string, string> owners = new();

        public Membership(LastBuild build, Scan scan, Scan origin, Definitions definitions)
        {
            (this.build, this.definitions) = (build, definitions);
            foreach (var (assembly, file) in definitions.Files) Claim(file, assembly);
            if (scan.SettingsOfKind(".asmdef").Except(definitions.Files.Values).FirstOrDefault() is { } nameless)
                throw CannotTell.Stale($"{nameless} has no name of its own.");
            foreach (var file in scan.SettingsOfKind(".asmref"))
                Claim(file, definitions.Resolve(definitions.Read(file)?.Fields.Text("reference")) ??
                    throw CannotTell.Stale($"{file} refers to no assembly that is known here."));

            foreach (var group in scan.Scripts.GroupBy(script => OwnerOf(script.Folder)).Where(group => group.Key != null))
                if (build.Data.Assemblies.ContainsKey(group.Key)) Scripts[group.Key] = group.ToList();
                else if (!IsLeftOut(group.Key, origin))
                    throw CannotTell.Stale($"{group.First().Name} belongs to {group.Key}, which Unity has not compiled yet.");
        }

        void Claim(string file, string assembly)
        {
            if (!owners.TryAdd(Paths.Parent(file), assembly)) throw CannotTell.Stale($"{Paths.Parent(file)} holds two assembly definitions.");
        }

        string OwnerOf(string folder)
        {
            for (var above = folder; above != ""; above = Paths.Parent(above))
                if (owners.TryGetValue(above, out var assembly)) return assembly;
            if (!Paths.Under(folder, "Assets")) return null;
            var editor = (folder + "/").Contains("/Editor/", StringComparison.OrdinalIgnoreCase);
            return "Assembly-CSharp" + (editor ? "-Editor" : "") + (FirstPass.Any(first => Paths.Under(folder, first)) ? "-firstpass" : "");
        }

        /// <summary>If Unity saw one of its scripts and still built nothing, the definition's constraints rule it out.</summary>
        bool IsLeftOut(string assembly, Scan origin) =>
            definitions.Files.TryGetValue(assembly, out var file) && definitions.Read(file) is { } definition &&
            (definition.ExcludesEditor || (definition.IsConditional && origin.Scripts.Any(script =>
                script.Stamp.Time <= build.Began && OwnerOf(script.Folder) == assembly && !build.FoldersChanged(script.Name, Paths.Parent(file)))));
    }
}
