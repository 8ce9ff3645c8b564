using System;
using System.Collections.Generic;

namespace StandIn
{
    /// <summary>An open scene is the text that was loaded, which shows whose version survived.</summary>
    sealed class OpenScene
    {
        public int Handle;
        public string Path = "", Content = "", SavedHash;
        public bool Dirty, Loaded = true, ChangedOnDisk;

        public string Physical => AssetIndex.Find(Path)?.Physical ?? Path;

        public bool Edit(string content)
        {
            Content = content ?? Content;
            return Dirty = true;
        }

        public void Load()
        {
            Content = Loaded ? Files.Read(Physical) : "";
            SavedHash = Files.HashFile(Physical);
            Dirty = false;
        }

        public Map Describe() => new Map { ["path"] = Path, ["dirty"] = Dirty, ["loaded"] = Loaded };
    }

    static class Scenes
    {
        const int Single = 0, AdditiveWithoutLoading = 2;
        const string ChangedTitle = "The open scene(s) have been modified externally";

        static int lastHandle;

        public static volatile OpenScene[] All = { new OpenScene { Handle = ++lastHandle } };

        /// <summary>The prefab open in Prefab Mode, whose scene is not among the others.</summary>
        public static OpenScene Prefab;

        public static OpenScene Find(int handle) => Prefab?.Handle == handle ? Prefab : Array.Find(All, scene => scene.Handle == handle);

        public static void OpenPrefab(string path, string edited)
        {
            Prefab = path == null ? null : new OpenScene { Handle = ++lastHandle, Path = path };
            Prefab?.Load();
            if (edited != null) Prefab.Edit(edited);
        }

        public static int New(bool additive)
        {
            var scene = new OpenScene { Handle = ++lastHandle };
            All = new List<OpenScene>(additive ? All : new OpenScene[0]) { scene }.ToArray();
            return scene.Handle;
        }

        public static bool Close(OpenScene scene)
        {
            if (scene == null || !Array.Exists(All, other => other != scene && other.Loaded)) return false;
            All = Array.FindAll(All, other => other != scene);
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
            if (open.Find(other => other.Path == scene.Path) is OpenScene already) return already.Handle;
            scene.Load();
            open.Add(scene);
            All = open.ToArray();
            ScriptDomain.Raise("sceneOpened", scene.Handle, mode);
            return scene.Handle;
        }

        public static bool Save(OpenScene scene, string path)
        {
            if (scene == null) return false;
            if (!string.IsNullOrEmpty(path)) scene.Path = path;
            if (scene.Path == "")
            {
                Dialogs.Show("Save Scene");
                return false;
            }
            Files.Write(scene.Physical, scene.Content);
            scene.Load();
            scene.ChangedOnDisk = false;
            AssetImporter.NoteSaved(scene.Path);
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
            var later = Switches.Is("scene_dialog", "later");
            foreach (var scene in All)
            {
                var asset = AssetIndex.Find(scene.Path);
                if (scene.Loaded && changed.Contains(asset) && (later || asset.Hash != scene.SavedHash)) scene.ChangedOnDisk = true;
            }
            if (!later) Tick();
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
            return report;
        });
    }
}
