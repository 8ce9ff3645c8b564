using System;
using System.IO;
using StandIn;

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

        object Field(string key) => Native.Call("Scene", "scene", Id).Get(key);
    }

    public class SceneManager
    {
        public static int sceneCount => Native.Call("get_sceneCount", "scene_handles").Items().Count;

        public static Scene GetActiveScene() => GetSceneAt(0);

        public static Scene GetSceneAt(int index)
        {
            var handles = Native.Call("GetSceneAt", "scene_handles").Items();
            if (index < 0 || index >= handles.Count) throw new IndexOutOfRangeException($"Scene index \"{index}\" is out of range.");
            return new Scene { Id = handles[index].Int() };
        }
    }
}
