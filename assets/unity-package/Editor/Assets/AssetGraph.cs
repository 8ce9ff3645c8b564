using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor;

namespace UnityAgentBridge
{
    /// <summary>
    /// What refers to what, as Unity last imported it. The walks are lazy and ask about one asset at a time,
    /// so that a caller can pause between any two.
    /// </summary>
    static class AssetGraph
    {
        const int MaxNamed = 5;
        const string SettingsFolder = "ProjectSettings", BuildSettings = SettingsFolder + "/EditorBuildSettings.asset";

        public static IEnumerable<string> Settings =>
            Directory.GetFiles(SettingsFolder, "*.asset").Select(file => SettingsFolder + "/" + Path.GetFileName(file));

        public static SortedSet<string> NewSet() => new SortedSet<string>(StringComparer.Ordinal);

        public static bool Within(string path, string folder) =>
            path.StartsWith(folder, StringComparison.Ordinal) && (path.Length == folder.Length || path[folder.Length] == '/');

        public static bool IsAsset(string path) => Within(path, "Assets") || Within(path, "Packages");

        /// <summary>The asset, or the folder with all that it holds.</summary>
        public static IEnumerable<string> Contents(string path) =>
            AssetDatabase.IsValidFolder(path) ? AssetDatabase.GetAllAssetPaths().Where(each => Within(each, path)) : new[] { path };

        public static IEnumerable<string> Direct(string path)
        {
            var direct = AssetDatabase.GetDependencies(path, false);
            return (Within(path, SettingsFolder) ? direct.Union(OfSettings(path)) : direct).Where(each => each != path && IsAsset(each));
        }

        /// <summary>Settings are not imported, so the database need not know what they refer to.</summary>
        static IEnumerable<string> OfSettings(string path)
        {
            var named = Regex.Matches(Disk.Read(path) ?? "", @"guid: ([0-9a-f]{32}),\s+type").Cast<Match>()
                .Select(match => AssetDatabase.GUIDToAssetPath(match.Groups[1].Value));
            return (path == BuildSettings ? named.Concat(BuildScenes) : named).Where(AssetFiles.IsImported);
        }

        public static IEnumerable<string> BuildScenes => EditorBuildSettings.scenes.Where(scene => scene.enabled).Select(scene => scene.path);

        /// <summary>Breadth first, the starts included: each asset once, with the one that led to it and how many links away it is.</summary>
        public static IEnumerable<(string Path, string From, int Depth)> Reach(IEnumerable<string> starts, int maxDepth = int.MaxValue)
        {
            var seen = new HashSet<string>();
            var queue = new Queue<(string Path, string From, int Depth)>();
            using var start = starts.GetEnumerator();
            // The starts go first, one at a time: there may be thousands.
            for (bool more; (more = start.MoveNext()) || queue.Count > 0;)
            {
                var next = more ? (start.Current, null, 0) : queue.Dequeue();
                if (!seen.Add(next.Path)) continue;
                yield return next;
                if (next.Depth == maxDepth) continue;
                foreach (var dependency in Direct(next.Path))
                    if (!seen.Contains(dependency)) queue.Enqueue((dependency, next.Path, next.Depth + 1));
            }
        }

        /// <summary>
        /// What the scenes and assets with unsaved changes use, directly or not. Most items have no path, and only offer a pause.
        /// </summary>
        public static IEnumerable<(string User, string Path)> UsedByUnsaved()
        {
            var scenes = AssetFiles.Open().Where(open => open.Scene.isLoaded && open.Scene.isDirty)
                .Select(open => (open.Path, (UnityEngine.Object[])open.Scene.GetRootGameObjects()));
            var assets = UnsavedAssets.All().Select(asset => (AssetDatabase.GetAssetPath(asset), new[] { asset }));
            foreach (var (user, roots) in scenes.Concat(assets).ToList())
                foreach (var used in EditorUtility.CollectDependencies(roots))
                    yield return (user, used && AssetDatabase.GetAssetPath(used) is var path && path != user ? path : "");
        }

        /// <summary>Refuses if something would lose its reference were the target gone. Yields where a pause is possible.</summary>
        public static IEnumerable<Reply> CheckUnused(string target, string advice)
        {
            var users = NewSet();
            foreach (var pause in FindReferrers(target, false, users)) yield return pause;
            foreach (var (user, path) in UsedByUnsaved())
            {
                if (Within(path, target)) users.Add(user);
                yield return null;
            }
            if (users.Count == 0) yield break;
            throw Refused.NotNow("asset_in_use",
                $"{target} is used by {Words.Some(users, users.Count, MaxNamed)}, so nothing was changed. {advice}");
        }

        /// <summary>
        /// Adds whatever lies outside the target and refers to it, or to something in it. Yields where a pause is possible.
        /// </summary>
        public static IEnumerable<Reply> FindReferrers(string target, bool inAllPackages, ISet<string> found)
        {
            var own = new ProjectLayout().AssetFolders;
            foreach (var path in AssetDatabase.GetAllAssetPaths().Where(IsAsset).Concat(Settings))
            {
                var searched = inAllPackages || !IsAsset(path) || Array.Exists(own, folder => Within(path, folder));
                if (searched && !Within(path, target) && Direct(path).Any(each => Within(each, target))) found.Add(path);
                yield return null;
            }
        }
    }
}
