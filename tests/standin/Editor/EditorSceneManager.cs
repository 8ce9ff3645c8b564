using System;
using StandIn;
using UnityEngine.SceneManagement;

namespace UnityEditor.SceneManagement
{
    public enum OpenSceneMode { Single, Additive, AdditiveWithoutLoading }
    public enum NewSceneSetup { EmptyScene, DefaultGameObjects }
    public enum NewSceneMode { Single, Additive }

    public class SceneSetup
    {
        public string path { get; set; }
        public bool isLoaded { get; set; }
        public bool isActive { get; set; }
    }

    public sealed class EditorSceneManager : SceneManager
    {
        public delegate void SceneOpenedCallback(Scene scene, OpenSceneMode mode);
        public delegate void SceneSavedCallback(Scene scene);

        public static event SceneOpenedCallback sceneOpened { add => Subscribers.Add("sceneOpened", value); remove => Subscribers.Remove("sceneOpened", value); }
        public static event SceneSavedCallback sceneSaved { add => Subscribers.Add("sceneSaved", value); remove => Subscribers.Remove("sceneSaved", value); }

        public static Scene OpenScene(string scenePath) => OpenScene(scenePath, OpenSceneMode.Single);
        public static Scene OpenScene(string scenePath, OpenSceneMode mode) => new Scene { Id = Edit("OpenScene", "open_scene", scenePath, (int)mode).Int() };
        public static bool SaveScene(Scene scene) => SaveScene(scene, "");
        public static bool SaveScene(Scene scene, string dstScenePath) => Edit("SaveScene", "save_scene", scene.Id, dstScenePath).Bool();
        public static Scene NewScene(NewSceneSetup setup, NewSceneMode mode) => new Scene { Id = Edit("NewScene", "new_scene", mode == NewSceneMode.Additive).Int() };
        public static bool CloseScene(Scene scene, bool removeScene) => Edit("CloseScene", "close_scene", scene.Id).Bool();
        public static bool IsPreviewScene(Scene scene) => false;
        public static bool MarkSceneDirty(Scene scene) => Edit("MarkSceneDirty", "dirty_scene", scene.Id).Bool();

        public static SceneSetup[] GetSceneManagerSetup()
        {
            var setup = new SceneSetup[sceneCount];
            for (var i = 0; i < setup.Length; i++) setup[i] = new SceneSetup { path = GetSceneAt(i).path, isLoaded = GetSceneAt(i).isLoaded, isActive = i == 0 };
            return setup;
        }

        public static void RestoreSceneManagerSetup(SceneSetup[] value)
        {
            var active = Array.Find(value, scene => scene.isActive) ?? throw new ArgumentException("Invalid SceneManagerSetup: no scene is active.");
            OpenScene(active.path);
            foreach (var scene in value) OpenScene(scene.path, scene.isLoaded ? OpenSceneMode.Additive : OpenSceneMode.AdditiveWithoutLoading);
        }

        internal static bool ReloadScene(Scene scene) => Edit("ReloadScene", "reload_scene", scene.Id).Bool();
        internal static void ClearOpenScenesChangedOnDisk() => Native.Call("ClearOpenScenesChangedOnDisk", "forget_changed_scenes");

        static object Edit(string member, string name, params object[] arguments)
        {
            if (Native.Main(member).Playing) throw new InvalidOperationException("This cannot be used during play mode.");
            return Native.Call(member, name, arguments);
        }
    }
}
