using System;
using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>The scenes that `play --scene` closed, until they are open again.</summary>
    static class EditedScenes
    {
        const string Key = "UnityAgentBridge.Play.Scenes", PlayedKey = Key + ".Played";

        /// <summary>The scene that took their place; empty if none did.</summary>
        public static string Played => SessionState.GetString(PlayedKey, "");

        /// <summary>Why the last ones were not reopened, or null.</summary>
        public static string Problem { get; set; }

        /// <summary>Drops unsaved changes, so settle those first.</summary>
        public static void Replace(string path)
        {
            var setup = Describe();
            EditorSceneManager.OpenScene(path, OpenSceneMode.Single);
            SessionState.SetString(Key, Json.Text(setup));
            SessionState.SetString(PlayedKey, path);
        }

        /// <summary>The open scenes, each as its path and whether it is loaded and active.</summary>
        public static JArray Describe() =>
            new JArray(EditorSceneManager.GetSceneManagerSetup().Select(scene => new JArray(scene.path, scene.isLoaded, scene.isActive)));

        public static void Restore()
        {
            if (Played == "") return;
            var saved = Json.Parse(SessionState.GetString(Key, "[]"));
            Forget();
            Restore(saved);
        }

        public static void Restore(JToken saved)
        {
            try
            {
                Reopen(saved.Select(scene =>
                    new SceneSetup { path = (string)scene[0], isLoaded = (bool)scene[1], isActive = (bool)scene[2] }).ToArray());
            }
            catch (Exception error)
            {
                Problem = $"The scenes that were open before Play Mode were not reopened. {error.Message}";
                Debug.LogWarning("Unity Bridge: " + Problem);
            }
        }

        public static void Forget() => SessionState.EraseString(PlayedKey);

        static void Reopen(SceneSetup[] setup)
        {
            foreach (var scene in SceneList.Open())
                if (scene.isDirty) throw new InvalidOperationException($"{SceneList.Label(scene)} has unsaved changes.");
            // Unity refuses a set-up with an untitled or deleted scene, or without an active one.
            setup = Array.FindAll(setup, scene => !string.IsNullOrEmpty(scene.path) && File.Exists(Path.GetFullPath(scene.path)));
            if ((Array.Find(setup, scene => scene.isActive) ?? Array.Find(setup, scene => scene.isLoaded)) is { } active)
            {
                active.isActive = true;
                EditorSceneManager.RestoreSceneManagerSetup(setup);
                // It need not raise sceneOpened.
                foreach (var scene in setup) OpenScenes.Note(scene.path);
            }
            else EditorSceneManager.NewScene(NewSceneSetup.DefaultGameObjects, NewSceneMode.Single);
        }
    }
}
