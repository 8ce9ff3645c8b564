using System.Collections.Generic;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine.SceneManagement;

namespace UnityAgentBridge
{
    /// <summary>A refresh that finds an open scene changed on disk raises a dialog, so we deal with such scenes first.</summary>
    static class OpenScenes
    {
        const string Key = "UnityAgentBridge.Scene.";

        public static void Watch()
        {
            EditorSceneManager.sceneOpened += OnOpened;
            EditorSceneManager.sceneSaved += Note;
            PrefabStage.prefabStageOpened += OnOpened;
        }

        public static void Stop()
        {
            EditorSceneManager.sceneOpened -= OnOpened;
            EditorSceneManager.sceneSaved -= Note;
            PrefabStage.prefabStageOpened -= OnOpened;
        }

        /// <summary>For scenes that were opened before we watched.</summary>
        public static void NoteNew()
        {
            foreach (var scene in Loaded())
                if (!IsNoted(scene.path)) Note(scene);
            if (PrefabStageUtility.GetCurrentPrefabStage() is { } stage && !IsNoted(stage.assetPath)) Note(stage.assetPath);
        }

        /// <summary>Reloads the clean scenes whose files changed. Gives a refusal, with nothing touched, if one cannot be.</summary>
        public static Reply ReloadChanged(out bool reloaded)
        {
            reloaded = false;
            var changed = Loaded().FindAll(HasChanged);
            if (changed.Count == 0) return null;
            var dirty = changed.FindAll(scene => scene.isDirty);
            if (dirty.Count > 0)
                return Reply.NotRun("scene_conflict", $"{Paths(dirty)} changed on disk and also has unsaved changes in Unity. " +
                    "Neither version was touched. Have a person save or reopen it in Unity, or put the file back.");
            if (EditorState.InPlayMode)
                return Reply.NotRun("scene_conflict", $"{Paths(changed)} changed on disk and is being played. Run again with --stop-play.");
            foreach (var scene in changed)
            {
                // Reloading gives the scene a new handle.
                var path = scene.path;
                if (SceneInternals.Reload?.Invoke(scene) != true)
                    return Reply.NotRun("scene_changed", $"{path} changed on disk and cannot be reloaded from here. Have a person reopen it in Unity.");
                Note(path);
                reloaded = true;
            }
            return null;
        }

        public static bool HasChanged(Scene scene) => HasChanged(scene.path);

        public static bool HasChanged(string path)
        {
            if (Noted(path) is not { } noted || Stamp.Read(path, noted) is not { } now) return false;
            if (!noted.SameContent(now)) return true;
            // Keeps a large scene that was only touched from being read again.
            if (now != noted) SessionState.SetString(Key + path, now.ToString());
            return false;
        }

        static List<Scene> Loaded()
        {
            var scenes = new List<Scene>();
            for (var i = 0; i < SceneManager.sceneCount; i++)
                if (SceneManager.GetSceneAt(i) is { isLoaded: true } scene && !string.IsNullOrEmpty(scene.path)) scenes.Add(scene);
            return scenes;
        }

        static string Paths(List<Scene> scenes) => string.Join(", ", scenes.ConvertAll(scene => scene.path));

        public static bool IsNoted(string path) => SessionState.GetString(Key + path, "") != "";

        static Stamp Noted(string path) => SessionState.GetString(Key + path, "") is { Length: > 0 } text ? Stamp.Parse(text) : null;

        static void OnOpened(Scene scene, OpenSceneMode mode) => Note(scene);

        static void OnOpened(PrefabStage stage) => Note(stage.assetPath);

        static void Note(Scene scene) => Note(scene.path);

        public static void Note(string path)
        {
            if (!string.IsNullOrEmpty(path)) SessionState.SetString(Key + path, Stamp.Read(path, null)?.ToString() ?? "");
        }
    }
}
