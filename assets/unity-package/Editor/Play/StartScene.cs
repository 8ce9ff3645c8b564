using UnityEditor;
using UnityEditor.SceneManagement;

namespace UnityAgentBridge
{
    /// <summary>A project's Play Mode start scene would be played in place of the scene that was asked for, or of the tests' own.</summary>
    static class StartScene
    {
        const string Key = "UnityAgentBridge.Play.StartScene";

        static string wanted;

        /// <param name="scene">The open scene that is to be played, if its path is known.</param>
        public static void Suspend(string scene = null)
        {
            wanted = scene;
            Clear();
            // Projects also set it on the way into Play Mode, so we look again after their subscribers.
            EditorApplication.playModeStateChanged -= OnPlayMode;
            EditorApplication.playModeStateChanged += OnPlayMode;
        }

        /// <summary>One that the project has set meanwhile stays.</summary>
        public static void Restore()
        {
            EditorApplication.playModeStateChanged -= OnPlayMode;
            if (SessionState.GetString(Key, "") is { Length: > 0 } path && EditorSceneManager.playModeStartScene == null)
                EditorSceneManager.playModeStartScene = AssetDatabase.LoadAssetAtPath<SceneAsset>(path);
            SessionState.EraseString(Key);
        }

        static void OnPlayMode(PlayModeStateChange change)
        {
            if (change != PlayModeStateChange.ExitingEditMode) return;
            Clear();
            // Other projects open their first scene at this point.
            if (wanted != null && !SceneList.Loaded().Exists(scene => Spelling.Same(scene.path, wanted)))
                EditorSceneManager.OpenScene(wanted, OpenSceneMode.Single);
        }

        static void Clear()
        {
            if (EditorSceneManager.playModeStartScene == null) return;
            SessionState.SetString(Key, AssetDatabase.GetAssetPath(EditorSceneManager.playModeStartScene));
            EditorSceneManager.playModeStartScene = null;
        }
    }
}
