using System;
using UnityEngine.SceneManagement;

namespace UnityBridge
{
    static class SceneInternals
    {
        /// <summary>What the Hierarchy's "Discard changes" calls. It leaves the other open scenes as they are.</summary>
        public static readonly Func<Scene, bool> Reload =
            Reflect.Static<Func<Scene, bool>>("UnityEditor.SceneManagement.EditorSceneManager::ReloadScene");

        public static readonly Action ForgetChangesOnDisk =
            Reflect.Static<Action>("UnityEditor.SceneManagement.EditorSceneManager::ClearOpenScenesChangedOnDisk");
    }
}
