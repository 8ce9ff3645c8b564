using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace UnityAgentBridge
{
    /// <summary>Keeps the game's frame, time and scenes in the status, and allocates only when the scenes change.</summary>
    static class GameStatus
    {
        static bool watching, outdated;

        public static void Update(EditorStatus status)
        {
            if (!EditorApplication.isPlaying)
            {
                status.Scenes = null;
                return;
            }
            if (!watching)
            {
                watching = true;
                SceneManager.sceneLoaded += (_, _) => outdated = true;
                SceneManager.sceneUnloaded += _ => outdated = true;
            }
            (status.Frame, status.GameTime) = (Time.frameCount, Time.time);
            if (outdated || status.Scenes == null) (status.Scenes, outdated) = (PlayState.Scenes(), false);
        }
    }
}
