using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>The objects of the open scenes, made from each scene's text when first asked for.</summary>
    static class World
    {
        public const int KeptScene = -1;

        static readonly List<GameObject> objects = new List<GameObject>();
        static readonly Dictionary<int, string> built = new Dictionary<int, string>();

        public static readonly Queue<(string path, int mode)> Requested = new Queue<(string, int)>();

        /// <summary>Scripts are getting their messages.</summary>
        public static bool Live;

        public static List<GameObject> Objects
        {
            get
            {
                if (!Live) Sync();
                return objects;
            }
        }

        /// <summary>Every component of this type, on inactive objects too.</summary>
        public static List<T> All<T>()
        {
            var found = new List<T>();
            foreach (var thing in Objects) found.AddRange(thing.GetComponents<T>());
            return found;
        }

        public static void Add(GameObject thing)
        {
            if (thing.SceneId != 0) objects.Add(thing);
        }

        public static void Remove(GameObject thing) => objects.Remove(thing);

        /// <param name="resumed">After a reload in Play Mode, when scripts get OnEnable but neither Awake nor Start.</param>
        public static void Begin(bool resumed)
        {
            Clear();
            Sync();
            Live = true;
            var scripts = All<MonoBehaviour>();
            scripts.ForEach(script => script.Awoken = script.Started = resumed);
            scripts.ForEach(script => script.Refresh());
        }

        public static void End()
        {
            All<MonoBehaviour>().FindAll(script => script.Awoken).ForEach(script => script.Send("OnApplicationQuit"));
            Clear();
            Live = false;
            Requested.Clear();
            (Time.timeScale, Time.captureDeltaTime) = (1, 0);
        }

        public static void LoadRequested()
        {
            while (Requested.Count > 0)
            {
                var (path, mode) = Requested.Dequeue();
                var replaced = SceneManager.GetActiveScene();
                Native.CallFromAnyThread("load_scene", path, mode);
                Sync();
                All<MonoBehaviour>().ForEach(script => script.Refresh());
                SceneManager.AnnounceLoad(replaced, (LoadSceneMode)mode);
            }
        }

        static void Clear()
        {
            Destroy(_ => true);
            built.Clear();
        }

        static void Sync()
        {
            var open = new Dictionary<int, string>();
            foreach (var scene in Native.Call("GetRootGameObjects", "scene_texts").Items()) open[scene.At(0).Int()] = scene.At(1).Text();
            bool Outdated(int id) => !open.ContainsKey(id) || built.TryGetValue(id, out var text) && text != open[id];
            Destroy(id => id != KeptScene && Outdated(id));
            foreach (var scene in open)
            {
                if (built.ContainsKey(scene.Key) && !Outdated(scene.Key)) continue;
                built[scene.Key] = scene.Value;
                SceneFile.Build(scene.Value ?? "", scene.Key);
            }
        }

        static void Destroy(Predicate<int> inScene) =>
            objects.FindAll(thing => thing.transform.parent == null && inScene(thing.SceneId)).ForEach(Object.DestroyImmediate);
    }
}
