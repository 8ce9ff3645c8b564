using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor.PackageManager;
using PackageInfo = UnityEditor.PackageManager.PackageInfo;

namespace UnityAgentBridge
{
    /// <summary>
    /// The packages that were added, removed or changed on disk and are not registered that way. Entries that did not
    /// change are left alone, because Unity may settle on another version than the one asked for.
    /// </summary>
    sealed class PackageChanges
    {
        public readonly List<string> Unresolved = new List<string>();
        readonly PackageInfo[] registered = PackageInfo.GetAllRegisteredPackages();

        public PackageChanges(Dictionary<string, string> before, Dictionary<string, string> after, List<Diagnostic> problems)
        {
            Unresolved.AddRange(before.Keys.Except(after.Keys).Where(path => Owner(path) != null));
            foreach (var (path, text) in after.Select(file => (file.Key, file.Value)))
            {
                before.TryGetValue(path, out var old);
                if (old == text || PackageFiles.Parse(path, text, old, problems) is not { } json) continue;
                var owner = Owner(path);
                var isManifest = path == PackageFiles.Manifest;
                if (!isManifest && (owner == null || owner.version != (Json.Scalar(json["version"]) ?? owner.version))) Unresolved.Add(path);
                else if (isManifest || old != null) Compare(Dependencies(PackageFiles.ParseOld(old)), Dependencies(json), owner);
            }
        }

        /// <param name="owner">The package whose dependencies these are, or null for the project's.</param>
        void Compare(Dictionary<string, string> old, Dictionary<string, string> wanted, PackageInfo owner)
        {
            foreach (var name in old.Keys.Union(wanted.Keys))
            {
                old.TryGetValue(name, out var was);
                wanted.TryGetValue(name, out var version);
                var package = Array.Find(registered, p => p.name == name);
                if (was == version || package?.source == PackageSource.Embedded) continue;
                var matches = version == null ? package == null || IsNeededElsewhere(package, owner) : package != null && (owner != null || Is(package, version));
                if (!matches) Unresolved.Add(name);
            }
        }

        /// <summary>It then stays registered, and no event says so.</summary>
        bool IsNeededElsewhere(PackageInfo package, PackageInfo except) => (except != null && package.isDirectDependency) ||
            registered.Any(other => other != except && other.dependencies.Any(dependency => dependency.name == package.name));

        static bool Is(PackageInfo package, string version) => package.version == version || package.packageId == package.name + "@" + version ||
            (version.StartsWith("file:", StringComparison.Ordinal) &&
                Path.GetFullPath(Path.Combine("Packages", version.Substring(5))).TrimEnd('/', '\\') == Path.GetFullPath(package.resolvedPath));

        PackageInfo Owner(string path) => Array.Find(registered, package => PackageFiles.PathOf(package) == path);

        static Dictionary<string, string> Dependencies(JObject json) =>
            (json?["dependencies"] as JObject ?? new JObject()).Properties().ToDictionary(p => p.Name, p => Json.Scalar(p.Value) ?? "");
    }
}
