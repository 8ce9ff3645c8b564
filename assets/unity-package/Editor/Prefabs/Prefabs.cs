using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>What the prefab commands ask of assets and instances. Each Check rules out a dialog or an exception of Unity's.</summary>
    static class Prefabs
    {
        public const string Help = "The prefab or model, by path or GUID.";

        public static GameObject Asset(string address)
        {
            var path = AssetPaths.Find(address);
            return AssetDatabase.LoadMainAssetAtPath(path) is GameObject root && root ? root
                : throw new Refused("not_a_prefab", $"{path} is not a prefab that Unity can load. `asset search --type Prefab` lists them.");
        }

        /// <summary>The prefab that an instance is made from, or the one that a variant is based on. Null if there is none.</summary>
        public static string SourcePath(GameObject thing) =>
            PrefabUtility.GetCorrespondingObjectFromSource(thing) is var source && source ? AssetDatabase.GetAssetPath(source) : null;

        /// <summary>The prefab whose root this object stands for, however deep it is nested. Null for any other object.</summary>
        public static string NestedPath(GameObject thing) =>
            PrefabUtility.IsAnyPrefabInstanceRoot(thing)
                ? Sources(thing).Where(source => !source.transform.parent).Select(AssetDatabase.GetAssetPath).FirstOrDefault()
                : null;

        public static IEnumerable<GameObject> Family(GameObject root) =>
            root.GetComponentsInChildren<Transform>(true).Select(each => each.gameObject);

        /// <summary>Also one that is nested or of a variant, which FindAllInstancesOfPrefab leaves out.</summary>
        public static bool IsInstanceOf(GameObject thing, GameObject prefab) =>
            PrefabUtility.IsAnyPrefabInstanceRoot(thing) && Sources(thing).Contains(prefab);

        /// <summary>Undo has no part in a prefab's loaded contents.</summary>
        public static InteractionMode ModeFor(GameObject thing) =>
            PrefabContents.IsCopy(thing) ? InteractionMode.AutomatedAction : InteractionMode.UserAction;

        /// <summary>The outermost instance that the object is in, which is the one that holds the overrides.</summary>
        public static GameObject InstanceRoot(GameObject thing)
        {
            var path = ObjectPaths.Of(thing.transform);
            if (!PrefabUtility.IsPartOfPrefabInstance(thing))
                throw new Refused("not_an_instance", $"{path} is not part of a prefab instance. " +
                    (EditorState.InPlayMode ? "Unity keeps no such links in Play Mode." : "`prefab create` makes it one."));
            if (PrefabUtility.IsPrefabAssetMissing(thing))
                throw new Refused("missing_prefab",
                    $"The prefab of {path} is missing. Restore its file and .meta, or `object destroy` the instance.");
            return PrefabUtility.GetOutermostPrefabInstanceRoot(thing);
        }

        /// <summary>Also imports the file, since writing would overwrite an edit of it that Unity has yet to see.</summary>
        public static void PrepareToWrite(string path)
        {
            PrefabContents.CheckChangeable(path);
            AssetDatabase.ImportAsset(path);
        }

        public static void CheckEditMode()
        {
            if (EditorState.InPlayMode)
                throw Refused.NotNow("play_mode", "In Play Mode objects are not linked to prefabs. Run `unity-bridge stop` first.");
        }

        /// <param name="path">The prefab that the objects are about to become part of.</param>
        public static void CheckNoCycle(IEnumerable<GameObject> things, string path)
        {
            if (things.SelectMany(thing => Sources(thing).Prepend(thing)).Any(each => AssetDatabase.GetAssetPath(each) == path))
                throw new Refused("cyclic_prefab", $"{path} would then contain itself, or be a variant of itself. Choose another prefab.");
        }

        public static void CheckNoMissingScript(GameObject root)
        {
            if (Family(root).FirstOrDefault(Components.HasMissingScript) is { } broken)
                throw new Refused("missing_script", $"{ObjectPaths.Of(broken.transform)} has a missing script, which Unity will not save " +
                    $"in a prefab. Get `compile` green, or `component remove` its {Components.MissingScript}.");
        }

        /// <summary>Its counterpart in each prefab that it comes from, the outermost first.</summary>
        public static IEnumerable<T> Sources<T>(T thing) where T : UnityEngine.Object
        {
            while (thing = PrefabUtility.GetCorrespondingObjectFromSource(thing)) yield return thing;
        }
    }
}
