using System.Collections.Generic;
using UnityEditor.SceneManagement;
using UnityEngine.SceneManagement;
using static UnityAgentBridge.SceneList;

namespace UnityAgentBridge
{
    /// <summary>Deals with unsaved scenes and the open prefab before Unity would ask a person about them.</summary>
    static class UnsavedWork
    {
        public const string Help = "What to do with unsaved changes in the open scenes and prefab.";

        /// <summary>Null once nothing is unsaved, and otherwise the command's answer. Call it outside Play Mode.</summary>
        /// <param name="only">Leaves the other scenes and the prefab as they are.</param>
        public static Reply Settle(Dirty dirty, Scene? only = null)
        {
            var scenes = Loaded().FindAll(scene => scene.isDirty && scene == (only ?? scene));
            var prefab = PrefabStageUtility.GetCurrentPrefabStage();
            if (prefab != null && (only != null || !prefab.scene.isDirty)) prefab = null;
            if (scenes.Count == 0 && prefab == null) return null;
            if (dirty == Dirty.Save) return Save(scenes, prefab);
            if (dirty == Dirty.Discard) return Discard(scenes, prefab);

            var names = scenes.ConvertAll(scene => IsUntitled(scene) ? "an untitled scene" : scene.path);
            if (prefab != null) names.Add("the open prefab " + prefab.assetPath);
            return Reply.NotRun("unsaved_changes", $"Unity has unsaved changes in {string.Join(", ", names)}. " +
                "Run again with --dirty save or --dirty discard.");
        }

        /// <summary>Throws if saving the scene would open a dialog or lose someone's work.</summary>
        public static void CheckSavable(Scene scene)
        {
            if (IsUntitled(scene))
                throw Refused.NotNow("unsaved_changes", "An untitled scene has no file to be saved in, so nothing was saved. " +
                    "Give it one with `scene save Untitled --as PATH`, or use --dirty discard.");
            if (OpenScenes.HasChanged(scene))
                throw Refused.NotNow("scene_conflict", $"{scene.path} also changed on disk, so nothing was saved. " +
                    "Keep Unity's version with `scene save --as PATH`, or the file's with `scene open --dirty discard`.");
            AssetPaths.CheckWritable(scene.path);
        }

        static Reply Save(List<Scene> scenes, PrefabStage prefab)
        {
            // Each of these would open a dialog or lose someone's work, so all are ruled out before the first save.
            try
            {
                scenes.ForEach(CheckSavable);
                if (prefab != null) AssetPaths.CheckWritable(prefab.assetPath);
                if (prefab != null) Refused.If(PrefabConflict.Refusal());
            }
            catch (Refused refused)
            {
                return refused.Reply;
            }

            foreach (var scene in scenes)
                if (!SaveFilter.Save(scene)) return Failed("save", scene.path);
            if (prefab == null) return null;
            // Not the stage's own Save, which reports a failure in a dialog.
            var saved = PrefabContents.Write(prefab.prefabContentsRoot, prefab.assetPath);
            if (saved) prefab.ClearDirtiness();
            return saved ? null : Failed("save", prefab.assetPath);
        }

        static Reply Discard(List<Scene> scenes, PrefabStage prefab)
        {
            if (prefab != null && !SceneInternals.ReloadPrefab(prefab)) return Failed("reload", prefab.assetPath);
            foreach (var scene in scenes)
            {
                // Reloading gives the scene a new handle.
                var path = scene.path;
                if (!IsUntitled(scene))
                {
                    if (SceneInternals.Reload?.Invoke(scene) != true) return Failed("reload", path);
                    OpenScenes.Note(path);
                }
                // Unity cannot close its last scene.
                else if (Loaded().Count == 1) EditorSceneManager.NewScene(NewSceneSetup.DefaultGameObjects, NewSceneMode.Single);
                else if (!EditorSceneManager.CloseScene(scene, true)) return Failed("close", "the untitled scene");
            }
            return null;
        }

        static Reply Failed(string verb, string what) =>
            Reply.Failure("unsaved_changes", $"Unity could not {verb} {what}. Have a person do that in Unity, then run this again.");
    }
}
