using System;
using System.IO;
using System.Linq;
using UnityEditor;
using Object = UnityEngine.Object;

namespace UnityAgentBridge
{
    /// <summary>Assets by path or GUID, and what is in one as Assets/Sheet.png#Name. Each method throws <see cref="Refused"/>.</summary>
    static class AssetPaths
    {
        public const string Help = "Its path from the project's folder, or its GUID.";

        const int GuidLength = 32;

        static readonly string[] BuiltIn = { "Library/unity default resources", "Resources/unity_builtin_extra" };

        public static bool IsGuid(string text) => text.Length == GuidLength && text.All(Uri.IsHexDigit);

        public static bool LooksLikeOne(string text) => (text.Length >= GuidLength && IsGuid(text.Split('#')[0])) || InProject(Tidy(text)) ||
            Array.Exists(BuiltIn, file => text.StartsWith(file, StringComparison.Ordinal));

        /// <summary>The path of an asset or folder that exists, as Unity spells it.</summary>
        public static string Find(string pathOrGuid)
        {
            var wanted = Tidy(pathOrGuid);
            if (Known(wanted) is { } path) return path;
            if (IsGuid(wanted)) throw new Refused("no_such_asset", $"No asset has the GUID {wanted}. `asset search` finds one by name.");
            if (wanted.EndsWith(".meta", StringComparison.OrdinalIgnoreCase))
                throw new Refused("no_such_asset", "A .meta file is not an asset. Name its asset, and it goes along.");
            if (InProject(wanted) && !Climbs(wanted) && Exists(wanted))
                throw Refused.NotNow("not_imported", $"Unity has not imported {wanted}. Run `unity-bridge refresh`, then this again.");

            var name = NameOf(wanted);
            var byName = AssetDatabase.GetAllAssetPaths().Where(InProject).ToLookup(NameOf, StringComparer.OrdinalIgnoreCase);
            var near = Spelling.Nearest(name, byName.Select(same => same.Key)).SelectMany(each => byName[each]);
            throw new Refused("no_such_asset",
                $"There is no asset '{Words.Clip(pathOrGuid, 200)}'. {Spelling.Offer(near) ?? "`asset search` finds one by name."}");
        }

        /// <summary>The main asset if it fits, or else the one part of the file that does.</summary>
        /// <param name="kind">What fits, for the message.</param>
        public static Object Load(string address, Predicate<Object> fits = null, string kind = "asset")
        {
            var (file, name) = (address, (string)null);
            // A file's name may hold a # too.
            for (var mark = address.Length; Known(Tidy(file)) == null && mark > 0 && (mark = address.LastIndexOf('#', mark - 1)) > 0;)
                (file, name) = (address.Substring(0, mark), address.Substring(mark + 1));
            var path = Find(file);
            var main = name == null ? AssetDatabase.LoadMainAssetAtPath(path) : null;
            if (main && (fits == null || fits(main))) return main;
            // Unity cannot load a scene's objects this way, and logs an error.
            var parts = AssetFiles.IsScene(path) ? Array.Empty<Object>() : AssetDatabase.LoadAllAssetsAtPath(path);
            var fitting = parts.Where(part => part && (fits == null || fits(part))).ToList();
            var found = fitting.FindAll(part => name == null || part.name == name);
            if (found.Count == 1) return found[0];
            var offer = Spelling.Offer(fitting.OrderBy(part => !Spelling.Contains(part.name, name ?? ""))
                .Select(part => path + "#" + part.name));
            if (found.Count > 1) throw new Refused("ambiguous_asset", $"{path} holds {found.Count} that fit. {offer}");
            throw name != null ? new Refused("no_such_asset", $"{path} holds no {kind} '{Words.Clip(name, 100)}'. {offer}".TrimEnd())
                : main ? new Refused("wrong_type", $"{path} is a {main.GetType().Name}, and holds no {kind}.")
                : new Refused("unreadable_asset", $"Unity cannot load {path}. Its script may be missing; `asset validate` tells.");
        }

        public static T Load<T>(string address) where T : Object => (T)Load(address, thing => thing is T, typeof(T).Name);

        /// <summary>In a package from a registry, Git or an archive, or in one that comes with Unity.</summary>
        public static bool IsImmutable(string path) => path.StartsWith("Packages/", StringComparison.Ordinal) &&
            UnityEditor.PackageManager.PackageInfo.FindForAssetPath(path)?.source
                is not (UnityEditor.PackageManager.PackageSource.Embedded or UnityEditor.PackageManager.PackageSource.Local);

        /// <summary>Rules out what would make Unity ask a person, or write to a package's cache.</summary>
        public static void CheckWritable(string path)
        {
            if (!InProject(path)) throw Refused.NotNow("read_only", $"{path} is built into Unity, and cannot be changed.");
            if (IsImmutable(path))
                throw Refused.NotNow("read_only",
                    $"{path} is not in a package that can be changed. Work on a copy in Assets/, or `package embed` it.");
            var place = AssetFiles.OnDisk(path);
            if (Path.IsPathRooted(place) || Climbs("/" + place))
                throw Refused.NotNow("outside_project",
                    $"{path} lies outside the project, where the bridge writes nothing. Work on a copy in Assets/.");
            for (var part = place; part != ""; part = Path.GetDirectoryName(part))
                if (Disk.IsLink(new FileInfo(part)))
                    throw Refused.NotNow("outside_project",
                        $"{part} is a link, which may lead out of the project, so the bridge writes nothing through it.");
            if (new FileInfo(place) is { Exists: true, IsReadOnly: true })
                throw Refused.NotNow("read_only", $"{path} is read-only, so nothing was saved. Check it out, then run this again.");
        }

        /// <summary>Unity remembers the GUID of a deleted asset until it restarts, so the file must be there too.</summary>
        public static string Known(string wanted)
        {
            if (Array.IndexOf(BuiltIn, wanted) >= 0) return wanted;
            var guid = IsGuid(wanted) ? wanted.ToLowerInvariant()
                : InProject(wanted) || wanted == "Assets" ? AssetDatabase.AssetPathToGUID(wanted) : "";
            return !string.IsNullOrEmpty(guid) && AssetDatabase.GUIDToAssetPath(guid) is { Length: > 0 } path && Exists(path) ? path : null;
        }

        public static bool Exists(string path) => !path.Any(IsForbidden) && AssetFiles.IsOnDisk(path);

        public static string Tidy(string typed)
        {
            var path = typed.Replace('\\', '/').TrimEnd('/');
            return path.StartsWith("./", StringComparison.Ordinal) ? path.Substring(2) : path;
        }

        static string NameOf(string path)
        {
            var file = path.Substring(path.LastIndexOf('/') + 1);
            return file.LastIndexOf('.') is > 0 and var dot ? file.Substring(0, dot) : file;
        }

        public static bool InProject(string path) =>
            path.StartsWith("Assets/", StringComparison.Ordinal) || path.StartsWith("Packages/", StringComparison.Ordinal);

        public static bool Climbs(string path) => (path + "/").Contains("/../");

        public static bool IsForbidden(char letter) => char.IsControl(letter) || "<>:\"|?*".IndexOf(letter) >= 0;
    }
}
