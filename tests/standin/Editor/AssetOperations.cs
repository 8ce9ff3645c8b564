using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using StandIn;

namespace UnityEditor
{
    [Flags]
    public enum ForceReserializeAssetsOptions { ReserializeAssets = 1, ReserializeMetadata = 2, ReserializeAssetsAndMetadata = 3 }

    public class AssetModificationProcessor { }

    public class AssetPostprocessor
    {
        internal static void Tell(string[] imported)
        {
            var none = new string[0];
            foreach (var processor in TypeCache.GetTypesDerivedFrom<AssetPostprocessor>())
                processor.GetMethod("OnPostprocessAllAssets", BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static)
                    ?.Invoke(null, new object[] { imported, none, none, none });
        }
    }

    public sealed partial class AssetDatabase
    {
        public static string CreateFolder(string parentFolder, string newFolderName) =>
            Native.Call("CreateFolder", "assets.folder", parentFolder, newFolderName).Text();

        public static bool DeleteAsset(string path) => Native.Call("DeleteAsset", "assets.delete", path, false).Bool();
        public static bool MoveAssetToTrash(string path) => Native.Call("MoveAssetToTrash", "assets.delete", path, true).Bool();
        public static string MoveAsset(string oldPath, string newPath) => Native.Call("MoveAsset", "assets.move", oldPath, newPath).Text();

        public static bool CopyAsset(string path, string newPath)
        {
            if (Entry.Switch("copy_saves_assets").Bool()) SaveThoseAllowed();
            if (!Native.Call("CopyAsset", "assets.copy", path, newPath).Bool()) return false;
            // The main object takes the new name.
            if (Path.GetExtension(newPath) is ".mat" or ".asset") AssetFile.At(newPath).Save();
            return true;
        }

        /// <summary>Writes what is in memory, unsaved changes included. An open scene's file is rewritten behind its back.</summary>
        public static void ForceReserializeAssets(IEnumerable<string> assetPaths,
            ForceReserializeAssetsOptions options = ForceReserializeAssetsOptions.ReserializeAssetsAndMetadata)
        {
            if (EditorApplication.isPlaying) throw new Exception("AssetDatabase.ForceReserializeAssets cannot be used when in play mode");
            if (Entry.Switch("copy_saves_assets").Bool()) SaveThoseAllowed();
            foreach (var path in assetPaths)
            {
                if (Path.GetExtension(path) != ".unity") AssetFile.At(path)?.Save();
                else
                {
                    var place = Native.Call("ForceReserializeAssets", "asset_file", path).Get("physical").Text();
                    var objects = new DocumentReader().Read(File.ReadAllText(place)).Objects;
                    File.WriteAllText(place, Documents.ForDisk(objects));
                    objects.ForEach(thing => thing.Destroyed = true);
                    ImportAsset(path);
                }
            }
        }

        internal static void SaveThoseAllowed()
        {
            var dirty = AssetFile.Loaded.Where(file => file.IsYaml && file.IsDirty && !IsImmutable(file.Path)).ToList();
            var paths = Allowed(dirty.Select(file => file.Path).ToArray());
            foreach (var file in dirty.Where(file => paths.Contains(file.Path))) file.Save();
        }

        internal static bool MaySaveAlone(string path) => !Entry.Switch("single_saves_ask").Bool() || Allowed(new[] { path }).Contains(path);

        static string[] Allowed(string[] paths)
        {
            if (paths.Length > 0 && EditorPrefs.GetBool("VerifySavingAssets", false) &&
                !EditorUtility.DisplayDialog("Save Assets", "", "Save Selected", "Don't Save")) return new string[0];
            foreach (var processor in TypeCache.GetTypesDerivedFrom<AssetModificationProcessor>())
            {
                var method = processor.GetMethod("OnWillSaveAssets", BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static);
                paths = (string[])method?.Invoke(null, new object[] { paths }) ?? paths;
            }
            return paths;
        }
    }
}
