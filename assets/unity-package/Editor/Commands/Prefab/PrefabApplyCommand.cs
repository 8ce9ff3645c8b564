using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    [BridgeCommand("Write an instance's overrides to its prefab, and so to every instance.", Group = "Author",
        Examples = new[] { "prefab apply Guard", "prefab apply Guard --component Enemy --property strength" })]
    sealed class PrefabApplyCommand : OverridesCommand
    {
        [Param("With --component: write to this prefab, one that is nested or a variant's base, and not to the outermost.")]
        public string To = null;

        // From the outermost to the one that gets the values. Those on the way lose their own overrides of them.
        List<string> files;

        public override bool Undoable => false;

        public override string Validate() => To != null && Component == null ? "--to needs --component." : base.Validate();

        protected override string Prepare(GameObject root, GameObject thing)
        {
            files = To == null ? new List<string> { Prefabs.SourcePath(root) } : WayTo(AssetPaths.Find(To), thing);
            files.ForEach(Prefabs.PrepareToWrite);
            Prefabs.CheckNoMissingScript(root);
            if (Component == null)
                Prefabs.CheckNoCycle(PrefabUtility.GetAddedGameObjects(root)
                    .SelectMany(added => Prefabs.Family(added.instanceGameObject)), files[0]);
            return files.Last();
        }

        List<string> WayTo(string prefab, GameObject thing)
        {
            var target = Components.FindOrOwner(thing, Component);
            var all = Prefabs.Sources(target).Select(source => AssetDatabase.GetAssetPath(source)).ToList();
            return all.Contains(prefab) ? all.GetRange(0, all.IndexOf(prefab) + 1)
                : throw new Refused("not_its_prefab", $"{new Addresses().OfAny(target)} does not come from {prefab}. " +
                    (all.Count == 0 ? "It was added to the instance." : $"Name one of {string.Join(", ", all)}."));
        }

        protected override void Check(SerializedProperty property, string prefab)
        {
            if (property.propertyType != SerializedPropertyType.ObjectReference) return;
            var other = property.objectReferenceValue;
            if (other && !EditorUtility.IsPersistent(other) && RootIn(prefab, other) != RootIn(prefab, property.serializedObject.targetObject))
                throw new Refused("bad_reference", $"{PropertyPaths.Short(property)} refers to {new Addresses().OfAny(other)}, " +
                    "which is not in the prefab, so it can only stay an override.");
        }

        /// <summary>The root of that prefab's instance which the thing is part of. Null for what was added to it.</summary>
        static Transform RootIn(string prefab, UnityEngine.Object thing)
        {
            if (Components.OwnerOf(thing) is not { } owner || !PrefabUtility.GetCorrespondingObjectFromSourceAtPath(thing, prefab)) return null;
            var root = owner.transform;
            for (var source = PrefabUtility.GetCorrespondingObjectFromSourceAtPath(root, prefab); source.parent; source = source.parent)
                root = root.parent;
            return root;
        }

        protected override void Change(EditScope edit, Action calls)
        {
            string Text(string path) => Disk.Read(AssetFiles.OnDisk(path));
            var before = files.Take(files.Count - 1).ToDictionary(path => path, Text);
            SaveFilter.Only(files, calls);
            edit.Wrote(files.Last());
            foreach (var pair in before)
                if (Text(pair.Key) != pair.Value) edit.Wrote(pair.Key);
        }

        protected override void Whole(GameObject root, InteractionMode mode) => PrefabUtility.ApplyPrefabInstance(root, mode);

        protected override void Values(UnityEngine.Object target, string prefab, InteractionMode mode) =>
            PrefabUtility.ApplyObjectOverride(target, prefab, mode);

        protected override void One(SerializedProperty property, string prefab, InteractionMode mode) =>
            PrefabUtility.ApplyPropertyOverride(property, prefab, mode);
    }
}
