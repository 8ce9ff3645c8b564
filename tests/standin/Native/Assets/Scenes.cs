using System;
using System.Collections.Generic;

namespace StandIn
{
    /// <summary>An open scene is the text that was last loaded or saved. Its objects live in the script domain.</summary>
    sealed class OpenScene
    {
        // The objects as they were before the last reload or Play Mode.
        string memory;
        bool typed;

        public int Handle, Revision, Edits, KeptEdits;
        public string Path = "", Content = "", SavedHash;
        public bool Dirty, Loaded = true, ChangedOnDisk;

        public string Physical => AssetIndex.Find(Path)?.Physical ?? Path;

        /// <summary>What to make the objects from, and whether the driver gave that text.</summary>
        public object[] Text() => new object[] { memory ?? Content, typed };
        public void Keep(string objects, int edits) => (memory, typed, KeptEdits) = (objects, false, edits);
        public string TextToSave() => typed && Scenes.Tell("untouched", Handle).Bool(true) ? Content : Scenes.Tell("text", Handle).Text() ?? Content;

        public bool Edit(string content)
        {
            if (content != null) Replace(content, true);
            (Dirty, Edits) = (true, Edits + 1);
            Scenes.Tell("sync");
            return true;
        }

        public void Load()
        {
            Replace(Loaded ? Files.Read(Physical) : "", false);
            SavedHash = Files.HashFile(Physical);
            Clean();
        }

        public void Clean()
        {
            Dirty = false;
            Scenes.Tell("sync");
        }

        void Replace(string content, bool byDriver) => (Content, memory, typed, Revision) = (content, null, byDriver, Revision + 1);

        public Map Describe() => new Map { ["path"] = Path, ["dirty"] = Dirty, ["loaded"] = Loaded };
    }

    static class Scenes
    {
        const int Single = 0, AdditiveWithoutLoading = 2;
        const string ChangedTitle = "The open scene(s) have been modified externally";

        static int lastHandle;
        static OpenScene chosen;

        public static volatile OpenScene[] All = { new OpenScene { Handle = ++lastHandle } };

        /// <summary>The prefab open in Prefab Mode, whose scene is not among the others.</summary>
        public static OpenScene Prefab;

        public static OpenScene Find(int handle) => Prefab?.Handle == handle ? Prefab : Array.Find(All, scene => scene.Handle == handle);

        public static OpenScene Active => Array.Find(All, scene => scene == chosen && scene.Loaded) ?? Array.Find(All, scene => scene.Loaded);

        /// <summary>Calls on the half that lives in the script domain, if there is one.</summary>
        public static object Tell(string what, object about = null) => ScriptDomain.Exists ? ScriptDomain.Call("world", what, about) : null;

        public static Map Describe() => new Map
        {
            ["active"] = Active?.Handle,
            ["scenes"] = new List<OpenScene>(All) { Prefab }.FindAll(scene => scene != null).ConvertAll(scene =>
            {
                var facts = scene.Describe();
                (facts["handle"], facts["revision"], facts["stage"]) = (scene.Handle, scene.Revision, scene == Prefab);
                (facts["edits"], facts["kept_edits"]) = (scene.Edits, scene.KeptEdits);
                return facts;
            }),
        };

        public static void Show(OpenScene[] open)
        {
            All = open;
            Tell("sync");
        }

        public static bool Activate(OpenScene scene)
        {
            var before = Active;
            chosen = scene;
            Tell("sync");
            return Active != before;
        }

        public static void OpenPrefab(string path, string edited)
        {
            Prefab = path == null ? null : new OpenScene { Handle = ++lastHandle, Path = path };
            Prefab?.Load();
            if (Prefab != null) ScriptDomain.Raise("prefabStageOpened");
            if (edited != null) Prefab.Edit(edited);
            Tell("sync");
        }

        public static int New(bool additive)
        {
            var scene = new OpenScene { Handle = ++lastHandle };
            Show(new List<OpenScene>(additive ? All : new OpenScene[0]) { scene }.ToArray());
            return scene.Handle;
        }

        public static bool Close(OpenScene scene, bool remove)
        {
            if (scene == null || !Array.Exists(All, other => other != scene && other.Loaded)) return false;
            scene.Loaded = false;
            scene.Load();
            if (remove) Show(Array.FindAll(All, other => other != scene));
            return true;
        }

        public static OpenScene Named(string path) =>
            Array.Find(All, scene => path == null || scene.Path == path) ?? throw new ArgumentException($"'{path}' is not open.");

        public static void OpenFirst()
        {
            var scenes = AssetIndex.Where(asset => asset.Is(".unity"));
            if (scenes.Count > 0) Open(scenes[0].Path, Single);
        }

        public static int Open(string path, int mode)
        {
            var scene = new OpenScene { Handle = ++lastHandle, Path = AssetIndex.Logical(path), Loaded = mode != AdditiveWithoutLoading };
            if (!System.IO.File.Exists(scene.Physical)) throw new ArgumentException($"Scene file not found: '{path}'.");
            var open = mode == Single ? new List<OpenScene>() : new List<OpenScene>(All);
            if (open.Find(other => other.Path == scene.Path) is OpenScene already)
            {
                if (already.Loaded || !scene.Loaded) return already.Handle;
                already.Loaded = true;
                already.Load();
                return already.Handle;
            }
            scene.Load();
            open.Add(scene);
            Show(open.ToArray());
            ScriptDomain.Raise("sceneOpened", scene.Handle, mode);
            return scene.Handle;
        }

        /// <param name="setup">Each scene's path, and whether to load it.</param>
        public static void Restore(List<object> setup, string active)
        {
            var open = setup.ConvertAll(each => new OpenScene { Handle = ++lastHandle, Path = each.At(0).Text(), Loaded = each.At(1).Bool() });
            open.ForEach(scene => scene.Load());
            chosen = open.Find(scene => scene.Path == active);
            Show(open.ToArray());
            if (!Switches.On("restore_raises_opened")) return;
            foreach (var scene in open.FindAll(scene => scene.Loaded)) ScriptDomain.Raise("sceneOpened", scene.Handle, Single);
        }

        public static bool Save(OpenScene scene, string path, bool asCopy)
        {
            if (scene == null) return false;
            path = string.IsNullOrEmpty(path) ? scene.Path : path;
            if (path == "")
            {
                Dialogs.Show("Save Scene");
                return false;
            }
            var text = scene.TextToSave();
            if (SavedAssets.Write(path, text) == null) return false;
            if (asCopy) return true;
            (scene.Path, scene.Content, scene.ChangedOnDisk) = (path, text, false);
            scene.SavedHash = Files.HashFile(scene.Physical);
            scene.Clean();
            ScriptDomain.Raise("sceneSaved", scene.Handle);
            return true;
        }

        public static bool Reload(OpenScene scene)
        {
            if (scene == null || !System.IO.File.Exists(scene.Physical)) return false;
            scene.Load();
            if (Switches.On("reload_scene_raises_opened")) ScriptDomain.Raise("sceneOpened", scene.Handle, Single);
            return true;
        }

        public static void Imported(List<Asset> changed)
        {
            if (changed.Count > 0) Tell("imported", changed.ConvertAll(asset => AssetIndex.Find(asset.Path)?.Guid ?? asset.Guid));
            var later = Switches.Is("scene_dialog", "later");
            foreach (var scene in All)
            {
                var asset = AssetIndex.Find(scene.Path);
                if (scene.Loaded && changed.Contains(asset) && (later || asset.Hash != scene.SavedHash)) scene.ChangedOnDisk = true;
            }
            Postprocess(changed.ConvertAll(asset => asset.Path).FindAll(path => AssetIndex.Find(path) != null));
            if (Prefab != null && changed.Exists(asset => asset.Path == Prefab.Path) && AssetIndex.Find(Prefab.Path) is { } file &&
                file.Hash != Prefab.SavedHash && (!Prefab.Dirty || !Dialogs.Show("Prefab Has Been Changed on Disk"))) Prefab.Load();
            if (!later) Tick();
        }

        public static void Postprocess(List<string> paths)
        {
            if (paths.Count > 0) ScriptDomain.Raise("postprocess", paths);
        }

        public static void ForgetChanges() => Array.ForEach(All, scene => scene.ChangedOnDisk = false);

        public static void Tick()
        {
            if (Host.State.Playing || !Array.Exists(All, scene => scene.ChangedOnDisk)) return;
            var changed = Array.FindAll(All, scene => scene.ChangedOnDisk);
            ForgetChanges();
            if (Dialogs.Show(ChangedTitle)) Array.ForEach(changed, scene => Reload(scene));
        }

        public static object Report() => Array.ConvertAll(All, scene =>
        {
            var report = scene.Describe();
            report["content"] = scene.Content;
            report["active"] = scene == Active;
            return report;
        });
    }
}
