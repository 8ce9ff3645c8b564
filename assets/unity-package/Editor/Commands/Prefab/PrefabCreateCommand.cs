using System;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace UnityAgentBridge
{
    [BridgeCommand("Save an object as a prefab, of which it becomes an instance, or make a variant of a prefab.", Group = "Author",
        Examples = new[]
        {
            "prefab create Goblin Assets/Prefabs/Grunt.prefab",
            "prefab create Assets/Prefabs/Goblin.prefab Assets/Prefabs/Chief.prefab --variant",
        })]
    sealed class PrefabCreateCommand : EditCommand
    {
        [Param("The object, by path or id. With --variant, also a prefab or model.", Positional = true, Required = true)]
        public string Object = null;

        [Param("The new prefab. Missing folders are made.", Positional = true, Required = true)]
        public string Path = null;

        [Param("For an instance or a prefab: make a variant, which goes on following its base.")]
        public bool Variant = false;

        [Param("For an instance: cut its link first, so that the new prefab stands alone.")]
        public bool Unpack = false;

        [Param(AssetFiles.OverwriteHelp)]
        public bool Overwrite = false;

        public override bool Undoable => false;

        public override string Validate() => Variant && Unpack ? "Give --variant or --unpack, not both." : null;

        protected override JObject Edit(EditScope edit)
        {
            Prefabs.CheckEditMode();
            var path = NewPath.CheckImported(NewPath.Check(Path, ".prefab", Overwrite));
            var replaces = AssetPaths.Exists(path);
            if (replaces) Prefabs.PrepareToWrite(path);

            var found = ObjectPaths.Find(Object);
            var result = EditorUtility.IsPersistent(found) && !found.transform.parent ? Derive(found, path)
                : Connect(edit, edit.Find(Object), path);
            edit.Wrote(path);
            (result["prefab"], result["guid"], result["replaced"]) = (path, AssetDatabase.AssetPathToGUID(path), replaces);
            if (Prefabs.SourcePath(Prefabs.Asset(path)) is { } basis) result["base"] = basis;
            return result;
        }

        JObject Derive(GameObject basis, string path)
        {
            if (!Variant) throw new Refused("is_a_prefab", $"{Object} is a prefab already. Add --variant, or use `asset copy`.");
            Prefabs.CheckNoCycle(Prefabs.Family(basis), path);
            Prefabs.CheckNoMissingScript(basis);
            var scene = EditorSceneManager.NewPreviewScene();
            try
            {
                Write(path, () => PrefabUtility.SaveAsPrefabAsset((GameObject)PrefabUtility.InstantiatePrefab(basis, scene), path));
                return new JObject();
            }
            finally
            {
                EditorSceneManager.ClosePreviewScene(scene);
            }
        }

        JObject Connect(EditScope edit, GameObject thing, string path)
        {
            var address = ObjectPaths.Of(thing.transform);
            var mode = Prefabs.ModeFor(thing);
            var linked = PrefabUtility.IsPartOfPrefabInstance(thing);
            if (linked) CheckInstance(thing, address);
            else if (Variant)
                throw new Refused("not_an_instance", $"{address} is not a prefab instance, so it has no base. Leave out --variant.");
            if (PrefabContents.PathOf(thing) == path) throw new Refused("cyclic_prefab", $"{address} is inside {path}. Choose another path.");
            Prefabs.CheckNoMissingScript(thing);
            if (linked && Unpack) PrefabUtility.UnpackPrefabInstance(thing, PrefabUnpackMode.OutermostRoot, mode);
            Prefabs.CheckNoCycle(Prefabs.Family(thing), path);

            var name = thing.name;
            Write(path, () => PrefabUtility.SaveAsPrefabAssetAndConnect(thing, path, mode));
            // The prefab's root is named after its file, and the object's address should not change with it.
            if (thing.name != name) edit.Change(thing).name = name;
            var result = EditScope.Identify(thing);
            result["unpacked"] = linked && Unpack;
            if (Overrides.Of(thing) is { Count: > 0 } left) result["kept"] = Overrides.Describe(left);
            return result;
        }

        void CheckInstance(GameObject thing, string address)
        {
            var root = Prefabs.InstanceRoot(thing);
            if (root != thing)
                throw new Refused("prefab_instance", $"{address} is inside the instance {ObjectPaths.Of(root.transform)}. " +
                    $"Name that, or the same object in {Prefabs.SourcePath(root)}.");
            // Unity would make a variant without a word.
            if (!Variant && !Unpack)
                throw new Refused("prefab_instance", $"{address} is an instance of {Prefabs.SourcePath(root)}. Add --variant to base the new " +
                    "prefab on that, or --unpack for one that stands alone. `prefab apply` updates the existing one.");
        }

        static void Write(string path, Func<GameObject> save) => AssetFiles.WriteInFolders(path, () =>
        {
            if (!save()) throw AssetFiles.Failed($"save {path}");
        });
    }
}
