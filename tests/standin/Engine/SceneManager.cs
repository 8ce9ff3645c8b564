using System;
using System.IO;
using StandIn;
using UnityEngine.Events;

namespace UnityEngine.SceneManagement
{
    public struct Scene
    {
        internal int Id;

        public string path => Field("path").Text();
        public string name => Path.GetFileNameWithoutExtension(path);
        public bool isDirty => Field("dirty").Bool();
        public bool isLoaded => Field("loaded").Bool();

        public bool IsValid() => path != null;

        public GameObject[] GetRootGameObjects()
        {
            var id = Id;
            return World.Objects.FindAll(thing => thing.SceneId == id && thing.transform.parent == null).ToArray();
        }

        object Field(string key) => Native.Call("Scene", "scene", Id).Get(key);
    }

    public enum LoadSceneMode { Single, Additive }

    public class SceneManager
    {
        public static event UnityAction<Scene, LoadSceneMode> sceneLoaded;
        public static event UnityAction<Scene> sceneUnloaded;

        public static int sceneCount => Native.Call("get_sceneCount", "scene_handles").Items().Count;

        public static Scene GetActiveScene() => GetSceneAt(0);
        public static void LoadScene(string sceneName) => LoadScene(sceneName, LoadSceneMode.Single);

        /// <summary>The scene arrives at the start of the next frame.</summary>
        public static void LoadScene(string sceneName, LoadSceneMode mode)
        {
            if (!Application.isPlaying) throw new InvalidOperationException("This can only be used during play mode.");
            if (Native.Call("LoadScene", "scene_called", sceneName) is string path) World.Requested.Enqueue((path, (int)mode));
            else Debug.LogError($"Scene '{sceneName}' couldn't be loaded because it has not been added to the build settings.");
        }

        internal static void AnnounceLoad(Scene replaced, LoadSceneMode mode) => Native.RunScripts(() =>
        {
            if (mode == LoadSceneMode.Single) sceneUnloaded?.Invoke(replaced);
            sceneLoaded?.Invoke(GetSceneAt(sceneCount - 1), mode);
        });

        public static Scene GetSceneAt(int index)
        {
            var handles = Native.Call("GetSceneAt", "scene_handles").Items();
            if (index < 0 || index >= handles.Count) throw new IndexOutOfRangeException($"Scene index \"{index}\" is out of range.");
            return new Scene { Id = handles[index].Int() };
        }
    }
}
