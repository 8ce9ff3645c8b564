using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>The loaded objects of one asset. They keep their identity when it is imported again, and their ids through a reload.</summary>
    sealed class AssetFile
    {
        public const string DefaultResources = "0000000000000000e000000000000000", BuiltInExtra = "0000000000000000f000000000000000";
        public const long PrefabId = 100100000;

        static readonly Dictionary<string, AssetFile> loaded = new Dictionary<string, AssetFile>();

        /// <summary>Makes the object for an asset that is not Unity's YAML, from its path. The Editor sets it.</summary>
        public static Func<string, Object> Import;

        /// <summary>Unity's own assets, by GUID and file id.</summary>
        public static readonly Dictionary<(string, long), Func<Object>> BuiltIn = new Dictionary<(string, long), Func<Object>>
        {
            [(DefaultResources, 10202)] = () => new Mesh { name = "Cube" },
            [(DefaultResources, 10206)] = () => new Mesh { name = "Cylinder" },
            [(DefaultResources, 10207)] = () => new Mesh { name = "Sphere" },
            [(DefaultResources, 10208)] = () => new Mesh { name = "Capsule" },
            [(DefaultResources, 10209)] = () => new Mesh { name = "Plane" },
            [(DefaultResources, 10210)] = () => new Mesh { name = "Quad" },
            [(DefaultResources, Resources.FontId)] = Resources.MakeFont,
            [(BuiltInExtra, 10303)] = () => new Material(Shader.Find("Standard")) { name = "Default-Material" },
        };

        readonly Dictionary<long, Object> byId = new Dictionary<long, Object>();
        string hash;
        Object handle;

        public string Guid;
        public Object Main;
        public bool IsYaml;

        public static IEnumerable<AssetFile> Loaded => loaded.Values.ToArray();

        public static bool IsLoaded(string guid) => loaded.ContainsKey(guid);

        public bool IsBuiltIn => Guid is DefaultResources or BuiltInExtra;
        public string Path => Guid == DefaultResources ? "Library/unity default resources" : IsBuiltIn ? "Resources/unity_builtin_extra" : PathOf(Guid);
        public string PointerType => IsBuiltIn ? "0" : IsYaml && Main is not GameObject ? "2" : "3";
        public bool IsDirty => Objects.Any(thing => thing.Dirty);
        public List<Object> Objects => Main is GameObject root && root ? root.WithAllInside() : byId.Values.Where(thing => thing).ToList();

        public static string PathOf(string guid) => Native.CallFromAnyThread("path_of_guid", guid).Text();
        public static string GuidOf(string path) => Native.CallFromAnyThread("asset_file", path ?? "").Get("guid").Text();
        public static AssetFile At(string path) => GuidOf(path) is { } guid ? WithGuid(guid)?.Update() : null;

        public static AssetFile WithGuid(string guid)
        {
            if (loaded.TryGetValue(guid, out var file)) return file;
            file = new AssetFile { Guid = guid };
            if (file.Path == null) return null;
            loaded[guid] = file;
            return file.Update();
        }

        public static Object WithInstanceId(int id) =>
            Native.CallFromAnyThread("get", "asset_of:" + id) is string guid && WithGuid(guid) != null ? Object.Registered(id) : null;

        /// <summary>Follows an import, a move or a deletion.</summary>
        public static void Changed(string guid)
        {
            if (guid != null && loaded.TryGetValue(guid, out var file)) file.Update();
        }

        /// <summary>Writes a new file for an object, which becomes its main asset.</summary>
        public static void Create(Object main, string path)
        {
            main.FileId = Classes.IdOf(main) * 100000L;
            main.name = System.IO.Path.GetFileNameWithoutExtension(path);
            var written = Native.Call("CreateAsset", "write_asset", path, Documents.ForDisk(new[] { main }));
            var file = new AssetFile { Guid = written.Get("guid").Text(), hash = written.Get("hash").Text(), Main = main, IsYaml = true };
            if (loaded.TryGetValue(file.Guid, out var replaced)) replaced.Unload();
            loaded[file.Guid] = file;
            file.Adopt(main.FileId, main, false);
        }

        /// <summary>Unsaved changes to assets outlast a reload.</summary>
        public static void KeepAll()
        {
            foreach (var file in loaded.Values.Where(file => file.IsYaml && file.IsDirty).ToArray())
                Native.CallFromAnyThread("set", $"unsaved:{file.Guid}{file.hash}", Documents.ForDisk(file.Objects));
        }

        public Object Find(long id)
        {
            if (id == PrefabId && Main is GameObject) return handle ??= new Object { File = this, FileId = id };
            if (byId.TryGetValue(id, out var thing)) return thing;
            if (Guid == BuiltInExtra && ShaderLab.BuiltIn.TryGetValue(id, out var source)) return Adopt(id, new Shader(source));
            return BuiltIn.TryGetValue((Guid, id), out var make) ? Adopt(id, make()) : IsYaml || IsBuiltIn ? null : Main;
        }

        public Object Adopt(long id, Object thing, bool renumber = true)
        {
            var key = $"id_of:{Guid}:{id}";
            if (renumber) thing.Id = Native.CallFromAnyThread("get", key) is string known ? int.Parse(known) : Math.Abs(thing.Id);
            Native.CallFromAnyThread("set", key, Serializer.Text(thing.Id));
            Native.CallFromAnyThread("set", "asset_of:" + thing.Id, Guid);
            (thing.File, thing.FileId) = (this, id);
            return byId[id] = thing;
        }

        public void Save()
        {
            if (!IsYaml) return;
            using var own = Native.Own();
            var objects = Objects;
            hash = Native.Call("SaveAssets", "write_asset", Path, Documents.ForDisk(objects)).Get("hash").Text();
            foreach (var thing in objects)
            {
                thing.Dirty = false;
                if (thing.File == null) Adopt(thing.LocalId, thing, false);
            }
            if (Main is GameObject) PrefabInstance.SourceChanged(this);
        }

        AssetFile Update()
        {
            if (IsBuiltIn) return this;
            using var own = Native.Own();
            if (Path is not { } path) return Unload();
            var facts = Native.CallFromAnyThread("asset_file", path);
            var (current, first) = (facts.Get("hash").Text() ?? "", hash == null);
            if (hash != current)
            {
                hash = current;
                var unsaved = Native.CallFromAnyThread("get", $"unsaved:{Guid}{hash}").Text();
                if (unsaved != null) Native.CallFromAnyThread("set", $"unsaved:{Guid}{hash}", null);
                var isText = System.IO.Path.GetExtension(path) is ".asset" or ".mat" or ".prefab" && System.IO.File.Exists(facts.Get("physical").Text());
                IsYaml = isText;
                if (isText) Read(unsaved ?? System.IO.File.ReadAllText(facts.Get("physical").Text()), unsaved != null);
                else if (first && Import(path) is { } imported) Main = Adopt(Classes.IdOf(imported) * 100000L, imported);
                if (!first && Main is GameObject) PrefabInstance.SourceChanged(this);
            }
            if (Main && Main is not Shader) Main.name = System.IO.Path.GetFileNameWithoutExtension(path);
            return this;
        }

        void Read(string text, bool dirty)
        {
            var old = new Dictionary<long, Object>(byId);
            byId.Clear();
            var reader = new DocumentReader
            {
                Make = (id, type, origin) =>
                {
                    if (!old.TryGetValue(id, out var thing) || thing.GetType() != type) return Adopt(id, Classes.Blank(type, origin));
                    old.Remove(id);
                    thing.Detach();
                    return byId[id] = thing;
                },
            }.Read(text);
            foreach (var gone in old.Where(pair => !byId.ContainsKey(pair.Key)).ToList()) byId[gone.Key] = gone.Value;
            foreach (var gone in old.Values) gone.Destroyed = true;
            foreach (var thing in reader.Objects) thing.Dirty = dirty;
            var candidates = reader.Objects.FindAll(thing => thing is not (IOpaque or Component or PrefabInstance));
            Main = reader.Roots.FirstOrDefault()?.Owner ?? candidates.Find(thing => thing.FileId % 100000 == 0) ?? candidates.FirstOrDefault();
        }

        AssetFile Unload()
        {
            foreach (var thing in byId.Values) thing.Destroyed = true;
            loaded.Remove(Guid);
            return null;
        }
    }
}
