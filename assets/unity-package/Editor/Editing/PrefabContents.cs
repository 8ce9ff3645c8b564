using System;
using System.Collections.Generic;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>
    /// Prefab assets, which are read as imported and edited in a hidden copy. While an <see cref="EditScope"/> has the copy loaded,
    /// addresses lead into it.
    /// </summary>
    static class PrefabContents
    {
        static readonly Dictionary<string, GameObject> Loaded = new Dictionary<string, GameObject>();

        public static GameObject Root(string path) => Loaded.TryGetValue(path, out var root) ? root : AssetPaths.Load<GameObject>(path);

        /// <summary>The prefab asset that holds the object; null for an object of a scene.</summary>
        public static string PathOf(GameObject thing)
        {
            if (EditorUtility.IsPersistent(thing)) return AssetDatabase.GetAssetPath(thing);
            foreach (var pair in Loaded)
                if (pair.Value.scene == thing.scene) return pair.Key;
            return null;
        }

        public static bool IsCopy(GameObject thing) => Loaded.Count > 0 && !EditorUtility.IsPersistent(thing) && PathOf(thing) != null;

        public static void Load(string path)
        {
            if (Loaded.ContainsKey(path)) return;
            CheckChangeable(path);
            Loaded[path] = PrefabUtility.LoadPrefabContents(path);
        }

        public static void CheckChangeable(string path)
        {
            if (!path.EndsWith(".prefab", StringComparison.Ordinal))
                throw new Refused("not_a_prefab",
                    $"{path} is not a .prefab file, so its objects cannot be changed. Edit an instance or a variant.");
            AssetPaths.CheckWritable(path);
            // Unity would ask a person which version to keep.
            if (PrefabStageUtility.GetCurrentPrefabStage() is { } stage && stage.assetPath == path && stage.scene.isDirty)
                throw Refused.NotNow("unsaved_changes",
                    $"{path} is open in Prefab Mode with unsaved changes. Have a person save or discard them.");
            AssetPaths.Load<GameObject>(path);
            // The Inspector and scripts edit the imported objects in place.
            if (AssetFiles.IsDirty(path))
                throw Refused.NotNow("unsaved_changes", $"{path} has unsaved changes in Unity. Have a person save the project.");
        }

        /// <summary>Gives the paths that it saved.</summary>
        public static List<string> Save()
        {
            foreach (var pair in Loaded)
            {
                if (!Write(pair.Value, pair.Key))
                    throw new Refused("not_saved", $"Unity could not save {pair.Key}, which may have a missing script. `console` has its reason.");
            }
            return new List<string>(Loaded.Keys);
        }

        /// <summary>That file and no other. False if Unity would not.</summary>
        public static bool Write(GameObject root, string path)
        {
            var saved = false;
            SaveFilter.Only(path, () => PrefabUtility.SaveAsPrefabAsset(root, path, out saved));
            return saved;
        }

        public static void Unload()
        {
            var roots = new List<GameObject>(Loaded.Values);
            Loaded.Clear();
            foreach (var root in roots) PrefabUtility.UnloadPrefabContents(root);
        }
    }
}
