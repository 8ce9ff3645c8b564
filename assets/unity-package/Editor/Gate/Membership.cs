using System.Collections.Generic;
using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEditor.Compilation;

namespace UnityAgentBridge
{
    /// <summary>Tells a script that Unity left out by mistake from one that it leaves out by design.</summary>
    sealed class Membership
    {
        readonly ProjectLayout layout;
        readonly Receipt receipt;
        readonly Dictionary<string, bool?> folders = new Dictionary<string, bool?>();

        public Membership(ProjectLayout layout, Receipt receipt)
        {
            this.layout = layout;
            this.receipt = receipt;
        }

        public bool IsUnlisted(string path) => IsUnlisted(path, receipt);

        /// <summary>It is on disk and belongs in an assembly that the Editor builds, yet the last build did not have it.</summary>
        public bool IsLeftOut(string path)
        {
            if (!IsUnlisted(path)) return false;
            var folder = Path.GetDirectoryName(path);
            if (!folders.TryGetValue(folder, out var built)) folders[folder] = built = IsBuilt(layout.AssetPath(path));
            // Only Unity can say whether an assembly's constraints are met, and only of a script that it has imported.
            return (built ?? !IsImported(layout.AssetPath(path))) && File.Exists(path);
        }

        /// <summary>Outside Assets, a script is compiled only under an assembly definition.</summary>
        public static List<string> WithoutAssembly(BuildWatch builds)
        {
            var (found, receipt) = (new List<string>(), builds.Receipt);
            ProjectLayout layout = null;
            foreach (var path in builds.KnownFiles.Keys)
            {
                if (path.StartsWith("Assets/", System.StringComparison.Ordinal) || !IsUnlisted(path, receipt)) continue;
                var assembly = CompilationPipeline.GetAssemblyNameFromScriptPath((layout ??= new ProjectLayout()).AssetPath(path));
                if (string.IsNullOrEmpty(assembly) && File.Exists(path)) found.Add(path);
            }
            return found;
        }

        static bool IsUnlisted(string path, Receipt receipt) => InputScan.IsScript(path) && receipt?.Sources.ContainsKey(path) != true;

        static bool IsImported(string assetPath) =>
            !string.IsNullOrEmpty(AssetDatabase.AssetPathToGUID(assetPath, AssetPathToGUIDOptions.OnlyExistingAssets));

        /// <summary>Null if that depends on define constraints.</summary>
        bool? IsBuilt(string assetPath)
        {
            var dll = CompilationPipeline.GetAssemblyNameFromScriptPath(assetPath);
            if (string.IsNullOrEmpty(dll)) return false;
            if (receipt?.Assemblies.ContainsKey(Path.GetFileNameWithoutExtension(dll)) == true) return true;

            // The assembly is not in the build: either this is its first script, or its definition excludes it.
            var definition = CompilationPipeline.GetAssemblyDefinitionFilePathFromScriptPath(assetPath);
            if (string.IsNullOrEmpty(definition)) return assetPath.StartsWith("Assets/", System.StringComparison.Ordinal);
            if (layout.OnDisk(definition) is not { } path || Definitions.Read(path, null, null) is not { } json) return false;
            var included = List(json, "includePlatforms");
            if ((included.Count > 0 && !included.Contains("editor")) || List(json, "excludePlatforms").Contains("editor")) return false;
            return List(json, "defineConstraints").Count + List(json, "optionalUnityReferences").Count == 0 ? true : null;
        }

        static List<string> List(JObject json, string key) =>
            (json[key] as JArray ?? new JArray()).Select(item => Json.Scalar(item)?.ToLowerInvariant()).Where(item => !string.IsNullOrEmpty(item)).ToList();
    }
}
