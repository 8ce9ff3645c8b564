using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace UnityAgentBridge.Compiler
{
    /// <summary>
    /// Notices a change to the files from which Unity derives its response files. File times say what the last build saw.
    /// Their content is then remembered, so that a file that is only touched, or is changed back, does not count.
    /// </summary>
    sealed class Settings
    {
        const string Unknown = "?", Lock = BuiltPackages.Lock;

        readonly FileCache<string> digests = new(DigestOf);
        readonly FileCache<object> isProfile = new((_, head) => PlayerOptions.IsProfile(Encoding.Latin1.GetString(head)), PlayerOptions.ProfileHead);
        readonly string store;
        Dictionary<string, string> built;
        string data;
        long began;

        public Settings(string store)
        {
            this.store = store;
            var json = Json.Parse(Disk.Read(store));
            (data, began) = (json.Text("data"), json.Number("began"));
            built = json.Items("files").ToDictionary(file => file.Text("name"), file => file.Text("digest"));
        }

        /// <param name="origin">The checkout that Unity built.</param>
        /// <param name="own">The checkout to check, which may be the same.</param>
        public void Require(LastBuild build, Scan origin, Scan own, FileCache<Definition> definitions)
        {
            digests.Trim();
            isProfile.Trim();
            if (origin.Roots.Keys.FirstOrDefault(root => root != "Assets" && !build.Data.EditablePackages.Contains(root)) is { } package)
                throw CannotTell.Stale($"Unity has not yet compiled the package in {package}.");
            var now = Read(origin);
            if (data != build.Data.Identity || began != build.Began) Remember(build, origin, now, new Definitions(build, origin, definitions));
            if (Difference(now) is { } changed)
                throw CannotTell.Stale($"{changed} has changed{(own == origin ? "" : " in the main checkout")} since Unity last compiled.");
            if (OptionFiles.Pending(build, origin) is { } pending) throw CannotTell.Stale($"Unity's last build ended before it reached {pending}.");
            if (own != origin && Difference(Read(own)) is { } different)
                throw new CannotTell("stale", $"{different} differs from the main checkout, whose compiler inputs this worktree borrows. " +
                    "Make the two the same, or open this worktree in Unity once.");
        }

        string Difference(Dictionary<string, string> now) =>
            now.Keys.Union(built.Keys).Where(name => now.GetValueOrDefault(name, "") != built.GetValueOrDefault(name, ""))
                // Some teams keep the lock file out of version control.
                .Where(name => name != Lock || now.ContainsKey(Lock)).OrderBy(name => name, System.StringComparer.Ordinal).FirstOrDefault();

        Dictionary<string, string> Read(Scan scan)
        {
            var files = new Dictionary<string, string>();
            var manifests = scan.Roots.Keys.Where(root => root != "Assets").Select(root => root + "/package.json");
            foreach (var name in manifests.Concat(new[] { PlayerOptions.File, BuiltPackages.Manifest, Lock }))
                if (digests.Get(scan.PathOf(name)) is { } digest) files[name] = digest;
            foreach (var asset in scan.Assets)
                if (isProfile.Get(asset.Path, asset.Stamp) is true && digests.Get(asset.Path) is { } options) files[asset.Name] = options;
            foreach (var (name, path) in scan.Settings) files[name] = digests.Get(path) + (MetaMatters(name) ? digests.Get(path + ".meta") : "");
            return files;
        }

        void Remember(LastBuild build, Scan origin, Dictionary<string, string> now, Definitions definitions)
        {
            // First, since this may throw.
            var missed = Contradictions.Find(build, origin, definitions, now).ToList();
            var before = data == build.Data.Identity ? built : new();
            var seen = build.Listed ?? origin.Imported;
            // A profile leaves no trace but in our own record.
            var profiles = built.Keys.Where(name => Paths.Has(name, ".asset") && built[name] is not ("" or Unknown)).ToList();
            (built, data, began) = (new(), build.Data.Identity, build.Began);
            foreach (var (name, digest) in now)
            {
                var path = origin.PathOf(name);
                var edited = Stamp.Of(path).Time > began || (MetaMatters(name) && Stamp.Of(path + ".meta").Time > began);
                // A file that is moved or unpacked keeps its old time.
                var arrived = Scan.IsSetting(name) && !seen.Contains(name) && build.FoldersChanged(name);
                built[name] = (edited || arrived) && before.GetValueOrDefault(name) != digest ? Unknown : digest;
            }
            var gone = seen.Where(name => Scan.IsSetting(name)).Concat(profiles).Where(name => !now.ContainsKey(name) && build.FoldersChanged(name));
            foreach (var name in missed.Concat(gone)) built[name] = Unknown;
            // An edited response file explains stray options better.
            var explained = built.Any(file => file.Value == Unknown && Paths.Has(file.Key, ".rsp"));
            if (build.Listed == null && !explained && OptionFiles.Deleted(build, origin) is { } deleted) built[deleted] = Unknown;
            Save();
        }

        void Save() => Disk.Publish(store, Json.Object(json =>
        {
            json.WriteString("data", data);
            json.WriteNumber("began", began);
            json.WriteStartArray("files");
            foreach (var (name, digest) in built)
            {
                json.WriteStartObject();
                json.WriteString("name", name);
                json.WriteString("digest", digest);
                json.WriteEndObject();
            }
            json.WriteEndArray();
        }));

        /// <summary>It holds a plug-in's platforms and labels, or the GUID by which a definition is referred to.</summary>
        static bool MetaMatters(string name) => Paths.Has(name, ".dll") || Paths.Has(name, ".asmdef");

        static string DigestOf(string path, byte[] bytes)
        {
            if (Paths.Has(path, ".dll")) return Digest.Text(bytes);
            // Two checkouts may differ in their line endings.
            var text = Encoding.Latin1.GetString(bytes).Replace("\r", "");
            if (Paths.Has(path, ".asset") && text.StartsWith("%YAML"))
                return Paths.Has(path, "/" + PlayerOptions.File) ? PlayerOptions.InSettings(text) : PlayerOptions.InProfile(text);
            return Digest.Text(Encoding.Latin1.GetBytes(text));
        }
    }
}
