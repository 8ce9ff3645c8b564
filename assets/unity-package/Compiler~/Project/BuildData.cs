using System.Collections.Generic;
using System.Linq;
using System.Text.Json;

namespace UnityAgentBridge.Compiler
{
    /// <summary>Library/Bee/DAG-inputdata.json: the assemblies and packages of Unity's last build.</summary>
    sealed class BuildData
    {
        public sealed class Assembly
        {
            public string Name, Asmdef;
            public string[] Defines, SystemFolders;
            public bool AllowsUnsafe;
            public Assembly[] References;

            /// <summary>Its whole entry in the file.</summary>
            public JsonElement Entry;

            public string[] Libraries => Entry.Texts("PrebuiltReferences");

            /// <summary>Those of the player settings, the build profile and its definition, which Unity puts between two of its own.</summary>
            public IEnumerable<string> OwnSymbols => Defines.SkipWhile(symbol => !IsInputs(symbol)).TakeWhile(symbol => symbol != "CSHARP_7_OR_LATER")
                .Where(symbol => !IsInputs(symbol) && !symbol.StartsWith("TEXTCORE_"));

            static bool IsInputs(string symbol) => symbol is "ENABLE_INPUT_SYSTEM" or "ENABLE_LEGACY_INPUT_MANAGER";
        }

        public readonly string Identity, UnityVersion, Roslyn, Target;
        public readonly Dictionary<string, Assembly> Assemblies = new();

        /// <summary>Each package's folder, by its name.</summary>
        public readonly Dictionary<string, string> Packages = new();

        /// <summary>The folders of the packages that the user can edit.</summary>
        public readonly List<string> EditablePackages = new();

        public BuildData(string project, byte[] bytes)
        {
            var json = Json.Parse(bytes);
            var configuration = json.Get("BeeBuildProgramCommon.Data.ConfigurationData");
            var scripts = json.Get("ScriptCompilationBuildProgram.Data.ScriptCompilationData");
            (Identity, UnityVersion, Roslyn) = (Digest.Text(bytes), configuration.Text("UnityVersion"), scripts.Text("DotnetRoslynPath"));
            if (UnityVersion == null || Roslyn == null) throw CannotTell.Stale("Unity's record of its last build is incomplete.");

            var install = Paths.Full(project, configuration.Text("EditorContentsPath") ?? Roslyn);
            Target = scripts.Text("BuildTarget");
            foreach (var package in configuration.Items("Packages"))
            {
                var folder = Packages[package.Text("Name")] = Paths.Name(project, package.Text("ResolvedPath"));
                if (!package.Flag("Immutable") && !Paths.Under(folder, "Library") && !Paths.Under(Paths.Full(project, folder), install))
                    EditablePackages.Add(folder);
            }

            var entries = scripts.Items("Assemblies");
            var list = entries.Select(entry => Read(entry, project)).ToArray();
            for (var i = 0; i < list.Length; i++)
            {
                list[i].References = entries[i].Items("References").Select(index => list[index.GetInt32()]).ToArray();
                Assemblies[list[i].Name] = list[i];
            }
        }

        /// <summary>The project's own symbols that every assembly has.</summary>
        public IEnumerable<string> SharedSymbols => Assemblies.Values.Select(assembly => assembly.OwnSymbols).Aggregate((a, b) => a.Intersect(b).ToList());

        Assembly Read(JsonElement entry, string project)
        {
            var asmdef = entry.Text("Asmdef") is { Length: > 0 } path ? Paths.Name(project, path) : null;
            // Here Unity names a package's file Packages/NAME/..., wherever the package lies.
            if (asmdef?.Split('/', 3) is { Length: 3 } parts && parts[0] == "Packages" && Packages.TryGetValue(parts[1], out var folder))
                asmdef = $"{folder}/{parts[2]}";
            return new Assembly
            {
                Entry = entry,
                Name = entry.Text("Name"),
                Asmdef = asmdef,
                Defines = entry.Texts("Defines"),
                SystemFolders = entry.Texts("BclDirectories"),
                AllowsUnsafe = entry.Flag("AllowUnsafeCode"),
            };
        }
    }
}
