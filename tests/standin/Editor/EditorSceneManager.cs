using System;
using System.Linq;
using StandIn;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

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

    public sealed partial class EditorSceneManager : SceneManager
    {
        public delegate void SceneOpenedCallback(Scene scene, OpenSceneMode mode);
        public delegate void SceneSavedCallback(Scene scene);

        public static event SceneOpenedCallback sceneOpened { add => Subscribers.Add("sceneOpened", value); remove => Subscribers.Remove("sceneOpened", value); }
        public static event SceneSavedCallback sceneSaved { add => Subscribers.Add("sceneSaved", value); remove => Subscribers.Remove("sceneSaved", value); }

        public static SceneAsset playModeStartScene
        {
            get => Native.Call("get_playModeStartScene", "get", "start_scene").Text() is { } path
                ? AssetDatabase.LoadAssetAtPath<SceneAsset>(path)
                : null;
            set => Native.Call("set_playModeStartScene", "set", "start_scene", value ? AssetDatabase.GetAssetPath(value) : null);
        }

        public static Scene OpenScene(string scenePath) => OpenScene(scenePath, OpenSceneMode.Single);
        public static bool SaveScene(Scene scene) => SaveScene(scene, "");
        public static bool SaveScene(Scene scene, string dstScenePath) => SaveScene(scene, dstScenePath, false);
        public static bool SaveOpenScenes() => World.Open.ToList().TrueForAll(scene => !scene.Dirty || SaveScene(new Scene { Id = scene.Handle }));
        public static Scene NewScene(NewSceneSetup setup) => NewScene(setup, NewSceneMode.Single);
        public static bool CloseScene(Scene scene, bool removeScene) => Edit("CloseScene", "close_scene", scene.Id, removeScene).Bool();
        public static Scene NewPreviewScene() => new Scene { Id = World.NewPreview().Handle };
        public static bool IsPreviewScene(Scene scene) => World.Find(scene.Id)?.Preview ?? false;
        public static bool IsPreviewSceneObject(Object obj) => (obj as GameObject ?? (obj as Component)?.gameObject) is { } owner && IsPreviewScene(owner.scene);
        public static bool MarkSceneDirty(Scene scene) => Edit("MarkSceneDirty", "dirty_scene", scene.Id).Bool();

        public static bool SaveScene(Scene scene, string dstScenePath, bool saveAsCopy) =>
            AssetDatabase.MaySaveAlone(dstScenePath == "" ? scene.path : dstScenePath) &&
            Edit("SaveScene", "save_scene", scene.Id, dstScenePath, saveAsCopy).Bool();

        public static Scene NewScene(NewSceneSetup setup, NewSceneMode mode)
        {
            if (mode == NewSceneMode.Additive && World.Open.Exists(open => open.Path == ""))
                throw new InvalidOperationException("Cannot create a new scene additively with an untitled scene unsaved.");
            var scene = new Scene { Id = Edit("NewScene", "new_scene", mode == NewSceneMode.Additive).Int() };
            SetActiveScene(scene);
            if (setup == NewSceneSetup.EmptyScene) return scene;
            new GameObject("Main Camera", typeof(Camera)) { tag = "MainCamera" }.transform.position = new Vector3(0, 1, -10);
            new GameObject("Directional Light").AddComponent<Light>().type = LightType.Directional;
            return scene;
        }

        public static Scene OpenScene(string scenePath, OpenSceneMode mode)
        {
            if (!AssetDatabase.IsImmutable(scenePath)) return new Scene { Id = Edit("OpenScene", "open_scene", scenePath, (int)mode).Int() };
            EditorUtility.DisplayDialog("Opening scene in read-only package!", "", "Ok");
            throw new ArgumentException($"Cannot open scene with path \"{scenePath}\".");
        }

        public static bool ClosePreviewScene(Scene scene)
        {
            if (!IsPreviewScene(scene)) return false;
            World.ClosePreview(scene.Id);
            return true;
        }

        public static SceneSetup[] GetSceneManagerSetup()
        {
            var setup = new SceneSetup[sceneCount];
            for (var i = 0; i < setup.Length; i++) setup[i] = new SceneSetup { path = GetSceneAt(i).path, isLoaded = GetSceneAt(i).isLoaded, isActive = GetSceneAt(i) == GetActiveScene() };
            return setup;
        }

        public static void RestoreSceneManagerSetup(SceneSetup[] value)
        {
            var active = Array.Find(value, scene => scene.isActive) ?? throw new ArgumentException("Invalid SceneManagerSetup: no scene is active.");
            Edit("RestoreSceneManagerSetup", "restore_scenes", Array.ConvertAll(value, scene => new object[] { scene.path, scene.isLoaded }),
                active.path);
        }

        internal static void ClearSceneDirtiness(Scene scene) => Native.Call("ClearSceneDirtiness", "clean_scene", scene.Id);
        internal static bool ReloadScene(Scene scene) => Edit("ReloadScene", "reload_scene", scene.Id).Bool();
        internal static void ClearOpenScenesChangedOnDisk() => Native.Call("ClearOpenScenesChangedOnDisk", "forget_changed_scenes");

        static object Edit(string member, string name, params object[] arguments)
        {
            if (Native.Main(member).Playing) throw new InvalidOperationException("This cannot be used during play mode.");
            return Native.Call(member, name, arguments);
        }
    }
}
