using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public enum AssetPathToGUIDOptions { IncludeRecentlyDeletedAssets, OnlyExistingAssets }

    public sealed partial class AssetDatabase
    {
        static readonly Dictionary<string, string> kinds = new Dictionary<string, string>
        {
            [".mat"] = "material",
            [".prefab"] = "prefab gameobject",
            [".unity"] = "scene sceneasset",
            [".cs"] = "script monoscript textasset",
            [".shader"] = "shader",
            [".compute"] = "computeshader",
            [".png"] = "texture texture2d",
            [".txt"] = "textasset",
        };

        public static string AssetPathToGUID(string path, AssetPathToGUIDOptions options) => AssetPathToGUID(path);
        public static bool IsNativeAsset(Object obj) => obj.File is { IsYaml: true, Main: not GameObject };
        public static bool IsMainAssetAtPathLoaded(string assetPath) => AssetFile.GuidOf(assetPath) is { } guid && AssetFile.IsLoaded(guid);

        /// <summary>Folders too, and some files that are not assets.</summary>
        public static string[] GetAllAssetPaths()
        {
            using var own = Native.Own();
            return Native.Call("GetAllAssetPaths", "assets.paths").Texts()
                .Concat(Directory.GetFiles("ProjectSettings", "*.asset")).Append("Library/unity default resources").Reverse().ToArray();
        }

        public static string[] GetAllAssetBundleNames() => Bundles().Select(entry => entry.At(0).Text()).Distinct().ToArray();

        public static string[] GetAssetPathsFromAssetBundle(string assetBundleName) =>
            Bundles().Where(entry => entry.At(0).Text() == assetBundleName).Select(entry => entry.At(1).Text()).ToArray();

        /// <summary>From the files as they were imported. A recursive answer holds the asset itself.</summary>
        public static string[] GetDependencies(string pathName, bool recursive)
        {
            string[] Direct(string path) => Native.Call("GetDependencies", "assets.dependencies", path).Texts();
            if (!recursive) return Direct(pathName);
            var (found, seen) = (new List<string> { pathName }, new HashSet<string> { pathName });
            for (var i = 0; i < found.Count; i++) found.AddRange(Direct(found[i]).Where(seen.Add).ToList());
            return found.ToArray();
        }

        public static string[] FindAssets(string filter) => FindAssets(filter, null);

        /// <summary>Every word must be in the name, and one of the types and one of the labels must fit.</summary>
        public static string[] FindAssets(string filter, string[] searchInFolders)
        {
            using var own = Native.Own();
            var terms = filter.Split(" \t,*?".ToCharArray(), StringSplitOptions.RemoveEmptyEntries)
                .ToLookup(term => term.Length > 2 && term[1] == ':' ? term[0] : ' ', term => term.Length > 2 && term[1] == ':' ? term.Substring(2) : term);
            var types = terms['t'].Select(type => type.ToLowerInvariant()).ToList();
            return Native.Call("FindAssets", "assets.find", terms[' '].ToArray(), terms['l'].ToArray(), searchInFolders ?? new string[0]).Items()
                .Where(asset => types.Count == 0 || KindsOf(asset.At(1).Text(), asset.At(2).Bool()).Any(types.Contains))
                .Select(asset => asset.At(0).Text()).Reverse().ToArray();
        }

        static IEnumerable<string> KindsOf(string path, bool isFolder)
        {
            yield return "object";
            var extension = Path.GetExtension(path).ToLowerInvariant();
            foreach (var kind in (isFolder ? "folder" : kinds.TryGetValue(extension, out var known) ? known : "").Split(' ')) yield return kind;
            for (var type = extension == ".asset" ? GetMainAssetTypeAtPath(path) : null; type != null; type = type.BaseType)
                yield return type.Name.ToLowerInvariant();
        }

        static List<object> Bundles() => Native.Call("GetAllAssetBundleNames", "assets.bundles").Items();
    }

    public partial class EditorUtility
    {
        public static Object[] CollectDependencies(Object[] roots)
        {
            var (found, seen) = (new List<Object>(), new HashSet<Object>());
            void Add(object data)
            {
                if (data is Object thing && thing && seen.Add(thing)) found.Add(thing);
                foreach (var inner in (data as Map)?.Values ?? (IEnumerable<object>)(data as List<object>) ?? new object[0]) Add(inner);
            }
            Array.ForEach(roots, Add);
            for (var i = 0; i < found.Count; i++) Add(Serializer.Capture(found[i], true));
            return found.ToArray();
        }
    }
}
