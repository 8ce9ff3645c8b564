using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine.SceneManagement;
using PackageInfo = UnityEditor.PackageManager.PackageInfo;

namespace UnityAgentBridge
{
    /// <summary>Assets as files, and what stands in the way of changing them. Each Check throws <see cref="Refused"/>.</summary>
    static class AssetFiles
    {
        public const string Help = "The asset or folder, by path or GUID.";
        public const string PackagesHelp = "Look in every package. Embedded and local ones are always included.";
        public const string OverwriteHelp = "Replace the asset if there is one.";

        static readonly string[] Code = { ".cs", ".asmdef", ".asmref", ".rsp", ".dll" };

        public static bool IsImported(string path) =>
            !string.IsNullOrEmpty(path) && AssetDatabase.AssetPathToGUID(path, AssetPathToGUIDOptions.OnlyExistingAssets) != "";

        public static bool IsOnDisk(string path) => OnDisk(path) is var place && (File.Exists(place) || Directory.Exists(place));

        public static bool IsCode(string path) =>
            Array.Exists(Code, extension => path.EndsWith(extension, StringComparison.OrdinalIgnoreCase));

        public static bool IsScene(string path) => path.EndsWith(".unity", StringComparison.OrdinalIgnoreCase);

        /// <summary>Relative to the project. Packages/NAME is only the database's name for a package's folder.</summary>
        public static string OnDisk(string path) => AssetGraph.Within(path, "Packages") && PackageInfo.FindForAssetPath(path) is { } package
            ? ProjectLayout.Relative(package.resolvedPath).TrimEnd('/') + path.Substring(package.assetPath.Length)
            : path;

        /// <summary>The scenes in the Hierarchy and the prefab in Prefab Mode, each with its asset's path.</summary>
        public static List<(string Path, Scene Scene)> Open()
        {
            var open = SceneList.Open().ConvertAll(scene => (SceneList.Label(scene), scene));
            if (PrefabStageUtility.GetCurrentPrefabStage() is { } stage && stage != null) open.Add((stage.assetPath, stage.scene));
            return open;
        }

        /// <summary>The open scenes and prefab whose files are behind what Unity holds, as any answer from those files then is.</summary>
        public static JArray Unsaved(string within = null) => new JArray(Open()
            .Where(open => open.Scene.isDirty && (within == null || AssetGraph.Within(open.Path, within))).Select(open => open.Path));

        public static bool IsDirty(string path) => !IsScene(path) && AssetDatabase.IsMainAssetAtPathLoaded(path) &&
            Array.Exists(AssetDatabase.LoadAllAssetsAtPath(path), UnsavedAssets.IsUnsaved);

        public static void CheckMovable(string path)
        {
            if (path.Count(letter => letter == '/') < (AssetGraph.Within(path, "Packages") ? 2 : 1))
                throw new Refused("bad_path", $"{path} is a root folder, which stays. `unity-bridge package remove` removes a package.");
            CheckWritable(path);
        }

        /// <summary>For a change that reaches the .meta file too.</summary>
        public static void CheckWritable(string path)
        {
            AssetPaths.CheckWritable(path);
            AssetPaths.CheckWritable(path + ".meta");
        }

        /// <summary>Removing or replacing the file must neither raise a dialog nor lose someone's work.</summary>
        public static void CheckNotInUse(string path)
        {
            if (Open().Exists(open => open.Path == path))
                throw Refused.NotNow("asset_open", $"{path} is open in Unity, so nothing was changed. Close it, then run this again.");
            CheckSaved(path);
        }

        /// <summary>An import would drop the changes, and a save would write them unasked.</summary>
        public static void CheckSaved(string path)
        {
            if (IsDirty(path))
                throw Refused.NotNow("unsaved_changes", $"{path} has unsaved changes in Unity, so nothing was changed. " +
                    "`asset reserialize --save` writes them.");
        }

        /// <summary>Call it before changing an asset or its importer, so that saving it loses nobody's work.</summary>
        /// <param name="save">Earlier unsaved changes may be written along.</param>
        public static void PrepareToEdit(string path, bool save, bool importerIsDirty = false)
        {
            var dirty = IsDirty(path);
            if (dirty) UnseenEdits.CheckNone(path);
            if (importerIsDirty) UnseenEdits.CheckNone(path + ".meta");
            if (!dirty && !importerIsDirty) AssetDatabase.ImportAsset(path);
            else if (!save)
                throw Refused.NotNow("unsaved_changes", $"{path} has unsaved changes in Unity. Run again with --save to write those too.");
        }

        /// <summary>An asset whose values are its own, and not those of objects in it.</summary>
        public static UnityEngine.Object LoadPlain(string address)
        {
            var asset = AssetPaths.Load(address);
            return asset is not (UnityEngine.GameObject or SceneAsset) ? asset : throw new Refused("wrong_type",
                $"{AssetDatabase.GetAssetPath(asset)} holds objects. `asset dump` reads them, and `object` and `component` change them.");
        }

        public static void CheckNoCompileInGame(string path)
        {
            if (IsCode(path) && EditorState.InPlayMode)
                throw Refused.NotNow("play_mode", $"Unity is in Play Mode, and this would compile {path}. Run `unity-bridge stop` first.");
        }

        /// <summary>Importing an open scene that changed on disk raises a dialog, so it is reloaded first.</summary>
        public static void ReloadOpenScenes(string within)
        {
            if (SceneList.Loaded().Exists(scene => AssetGraph.Within(scene.path ?? "", within) && OpenScenes.HasChanged(scene)))
                Refused.If(OpenScenes.ReloadChanged(out _));
        }

        /// <summary>Writes a new asset, and no other.</summary>
        public static void WriteInFolders(string path, Action write) => NewPath.InFolders(path, () => SaveFilter.Only(path, write));

        public static Refused Failed(string deed, string reason = null) => new Refused("asset_failed",
            $"Unity could not {deed}. {(string.IsNullOrEmpty(reason) ? "`unity-bridge console` may say why." : reason)}");
    }
}
