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
            var references = scan.SettingsOfKind(".asmref").ToDictionary(file => file, file => definitions.Resolve(definitions.Read(file)?.Fields.Text("reference")));
            foreach (var (file, assembly) in references.Where(one => one.Value != null)) Claim(file, assembly);
            foreach (var (file, _) in references.Where(one => one.Value == null)) PlaceAsUnityDid(file, scan);

            foreach (var group in scan.Scripts.GroupBy(script => OwnerOf(script.Folder)).Where(group => group.Key != null))
                if (build.Data.Assemblies.ContainsKey(group.Key)) Scripts[group.Key] = group.ToList();
                else if (!IsLeftOut(group.Key, origin))
                    throw CannotTell.Stale($"{group.First().Name} belongs to {group.Key}, which Unity has not compiled yet.");
        }

        void Claim(string file, string assembly)
        {
            if (!owners.TryAdd(Paths.Parent(file), assembly)) throw CannotTell.Stale($"{Paths.Parent(file)} holds two assembly definitions.");
        }

        /// <summary>
        /// Unity ignores a reference to no assembly, and leaves out the scripts of one to an assembly that the Editor does not build.
        /// From here the two look alike, so its last build decides.
        /// </summary>
        void PlaceAsUnityDid(string reference, Scan scan)
        {
            var folder = Paths.Parent(reference);
            var outer = OwnerOf(folder);
            var scripts = scan.Scripts.FindAll(script => Paths.Under(script.Folder, folder) && OwnerOf(script.Folder) == outer);
            var names = scripts.Select(script => script.Name).ToHashSet();
            var users = build.Data.Assemblies.Keys.Where(assembly => build.Response(assembly)?.Sources.Exists(names.Contains) == true).ToList();
            if (scripts.Count == 0 || users.SequenceEqual(new[] { outer })) return;
            if (users.Count > 0 || !scripts.Exists(script => WasSeen(script, folder)))
                throw CannotTell.Stale($"{reference} refers to no assembly that is known here.");
            Claim(reference, null);
        }

        bool WasSeen(Scan.Entry script, string top) => script.Stamp.Time <= build.Began && !build.FoldersChanged(script.Name, top);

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
            (definition.ExcludesEditor || (definition.IsConditional &&
                origin.Scripts.Any(script => OwnerOf(script.Folder) == assembly && WasSeen(script, Paths.Parent(file)))));
    }
}
