using System.Collections.Generic;
using System.Linq;
using System.Text.Json;

namespace UnityAgentBridge.Compiler
{
    /// <summary>Compares the manifest with the packages of the build, and with the lock file that Unity writes as it resolves them.</summary>
    static class BuiltPackages
    {
        public const string Manifest = "Packages/manifest.json", Lock = "Packages/packages-lock.json";

        public static IEnumerable<string> Contradicted(LastBuild build)
        {
            var (wanted, locked) = (Dependencies(build, Manifest), Dependencies(build, Lock));
            var direct = locked.Where(one => one.Value.Number("depth") == 0 && one.Value.Text("source") != "embedded");
            var unresolved = build.StampOf(Manifest).Time > build.StampOf(Lock).Time &&
                direct.Any(one => wanted.GetValueOrDefault(one.Key).Text() is var version &&
                    (version == null || (one.Value.Text("source") != "builtin" && !Explains(version, one.Key, locked))));
            if (build.IsRecent(Manifest) && (unresolved || wanted.Keys.Any(name => !build.Data.Packages.ContainsKey(name)))) yield return Manifest;

            // A checkout brings both files at once.
            if (locked.Count > 0 && build.IsRecent(Lock) && build.Data.Packages.Keys.Any(name => !locked.TryGetValue(name, out var entry) ||
                (entry.Text("source") == "registry" && entry.Text("version") != build.VersionOf(name)))) yield return Lock;
        }

        /// <summary>Unity installs a later version than the one asked for if another package needs it.</summary>
        static bool Explains(string asked, string name, Dictionary<string, JsonElement> locked)
        {
            var installed = locked[name].Text("version") ?? "";
            return asked == installed || (char.IsDigit(asked.FirstOrDefault()) && Conditions.InRange(installed, asked) != false &&
                locked.Values.Any(other => other.Get("dependencies").Text(name) == installed));
        }

        static Dictionary<string, JsonElement> Dependencies(LastBuild build, string file)
        {
            var found = new Dictionary<string, JsonElement>();
            if (Json.Parse(Disk.Read(Paths.Full(build.Project, file))).Get("dependencies") is { ValueKind: JsonValueKind.Object } listed)
                foreach (var one in listed.EnumerateObject()) found[one.Name] = one.Value;
            return found;
        }
    }
}
