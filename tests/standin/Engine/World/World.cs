using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>A scene in this domain. Its objects are made from the host's text when first asked for.</summary>
    sealed class LoadedScene
    {
        List<Transform> roots;
        List<Object> settings = new List<Object>();

        // What a text that the driver gave looks like when written. Until the objects differ from that, the text itself is saved.
        string untouched;

        public int Handle, Revision, Edits, EditsOnHost;
        public string Path = "";
        public bool Dirty, Loaded = true, Preview;

        public bool OnHost => Handle > 0;
        public bool Built => roots != null;
        public IEnumerable<Object> Contents => settings.Concat(Roots.SelectMany(root => root.Owner.WithAllInside()));

        public List<Transform> Roots
        {
            get
            {
                if (Built) return roots;
                roots = new List<Transform>();
                if (!OnHost) return roots;
                using var own = Native.Own();
                var text = Native.Call("GetRootGameObjects", "scene_text", Handle);
                Fill(text.At(0).Text());
                untouched = text.At(1).Bool() ? Documents.ForDisk(Contents) : null;
                return roots;
            }
        }

        public string Text() => Documents.ForDisk(Contents);
        public bool IsUntouched() => !Built || untouched != null && untouched == Text();

        public void Fill(string text)
        {
            var read = new DocumentReader().Read(text);
            settings = read.Objects.FindAll(thing => thing is UnknownObject);
            read.Roots.ForEach(root => root.Put(null, Handle, null));
        }

        public void Keep()
        {
            if (OnHost && !IsUntouched()) Native.Call("Keep", "keep_scene", Handle, Documents.ForMemory(Contents), Edits);
        }

        public void Clear()
        {
            if (!Built) return;
            if (World.Live) Contents.OfType<MonoBehaviour>().ToList().ForEach(script => script.End());
            foreach (var thing in Contents.ToList()) thing.Destroyed = true;
            roots = null;
            World.Cleared(Handle);
        }
    }

    /// <summary>The open scenes and their objects.</summary>
    static class World
    {
        public const int KeptScene = -1;

        static readonly Dictionary<int, LoadedScene> scenes = new Dictionary<int, LoadedScene>
        {
            [KeptScene] = new LoadedScene { Handle = KeptScene },
        };

        static List<LoadedScene> open;
        static int active, lastPreview = KeptScene;

        public static readonly Queue<(string path, int mode)> Requested = new Queue<(string, int)>();

        /// <summary>Scripts are getting their messages.</summary>
        public static bool Live;

        /// <summary>Called with the handle of a scene whose objects are gone.</summary>
        public static Action<int> Cleared = _ => { };

        /// <summary>The scenes in the Hierarchy, in order.</summary>
        public static List<LoadedScene> Open => open ?? Sync();
        public static int Active => Open.Exists(scene => scene.Handle == active) ? active : 0;

        public static List<GameObject> Objects
        {
            get
            {
                var found = new List<GameObject>();
                foreach (var root in Open.Append(scenes[KeptScene]).SelectMany(scene => scene.Roots)) root.Owner.Family(true, found);
                return found;
            }
        }

        /// <summary>Every component of this type, on inactive objects too.</summary>
        public static List<T> All<T>() => Objects.SelectMany(thing => thing.Components).Where(part => part is not IOpaque).OfType<T>().ToList();

        public static IEnumerable<Object> Previewed() =>
            scenes.Values.Where(scene => scene.Preview).ToList().SelectMany(scene => scene.Contents);
        public static LoadedScene Find(int handle) => Open != null && scenes.TryGetValue(handle, out var scene) ? scene : null;
        public static List<Transform> RootsOf(int handle) => (handle == 0 ? null : Find(handle)?.Roots) ?? new List<Transform>();
        public static bool IsPlayed(GameObject thing) => Find(thing.scene.Id) is { Preview: false };
        public static void Move(GameObject root, int scene) => root.transform.Put(null, scene, null);
        public static void BuildAll() => Open.Concat(scenes.Values).ToList().ForEach(scene => _ = scene.Roots);
        public static LoadedScene NewPreview() => scenes[--lastPreview] = new LoadedScene { Handle = lastPreview, Preview = true };

        public static void ClosePreview(int handle)
        {
            scenes[handle].Clear();
            scenes.Remove(handle);
        }

        /// <summary>Marks what holds the object as unsaved. Nothing that happens in Play Mode does that to a scene.</summary>
        public static void SetDirty(Object thing)
        {
            if (thing == null) return;
            thing.Dirty = true;
            var owner = thing as GameObject ?? (thing as Component)?.Owner ?? (thing as PrefabInstance)?.Root;
            if (owner != null) SetDirty(owner.scene.Id);
        }

        public static void SetDirty(int handle)
        {
            if (Native.State.Playing || Find(handle) is not { OnHost: true } scene) return;
            scene.Edits++;
            if (!scene.Dirty) Native.Call("MarkSceneDirty", "dirty_scene", handle);
        }

        /// <summary>Hands the host what must outlast a reload or Play Mode.</summary>
        public static void Keep()
        {
            AssetFile.KeepAll();
            if (!Live) scenes.Values.ToList().ForEach(scene => scene.Keep());
        }

        /// <param name="resumed">After a reload in Play Mode, when scripts get OnEnable but neither Awake nor Start.</param>
        public static void Begin(bool resumed)
        {
            Clear();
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
                All<MonoBehaviour>().ForEach(script => script.Refresh());
                SceneManager.AnnounceLoad(replaced, (LoadSceneMode)mode);
            }
        }

        /// <summary>Follows the host, which says when its scenes have changed.</summary>
        public static List<LoadedScene> Sync()
        {
            var state = Native.Call("GetSceneAt", "scenes");
            var described = state.Get("scenes").Items().ToDictionary(facts => facts.Get("handle").Int());
            foreach (var scene in scenes.Values.Where(scene => scene.OnHost).ToList())
            {
                var closed = !described.TryGetValue(scene.Handle, out var facts);
                if (closed || facts.Get("revision").Int() != scene.Revision) scene.Clear();
                if (closed) scenes.Remove(scene.Handle);
            }
            foreach (var (handle, facts) in described.Select(pair => (pair.Key, pair.Value)))
            {
                if (!scenes.TryGetValue(handle, out var scene))
                    scenes[handle] = scene = new LoadedScene { Handle = handle, Edits = facts.Get("kept_edits").Int() };
                (scene.Path, scene.Revision, scene.Preview) =
                    (facts.Get("path").Text(), facts.Get("revision").Int(), facts.Get("stage").Bool());
                (scene.Dirty, scene.Loaded, scene.EditsOnHost) =
                    (facts.Get("dirty").Bool(), facts.Get("loaded").Bool(), facts.Get("edits").Int());
            }
            active = state.Get("active").Int();
            return open = described.Keys.Select(handle => scenes[handle]).Where(scene => !scene.Preview).ToList();
        }

        static void Clear() => Open.Append(scenes[KeptScene]).ToList().ForEach(scene => scene.Clear());
    }
}
