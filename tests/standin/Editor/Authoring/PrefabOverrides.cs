using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    /// <summary>Recording, applying and reverting overrides, and unpacking.</summary>
    public sealed partial class PrefabUtility
    {
        public static void RecordPrefabInstancePropertyModifications(Object targetObject) => targetObject.Instance?.Record(targetObject);

        public static void RevertPrefabInstance(GameObject instanceRoot, InteractionMode action)
        {
            var instance = InstanceOf(instanceRoot);
            foreach (var added in Added(instance))
            {
                var back = History.Removal(added)();
                if (action == InteractionMode.UserAction) Undo.Push(instanceRoot, "Revert Prefab Instance", back);
            }
            Revert(instance, action, change => !PrefabInstance.IsDefault(change.Target, change.Path), true);
        }

        public static void RevertObjectOverride(Object instanceComponentOrGameObject, InteractionMode action)
        {
            if (Animating(action)) return;
            Revert(InstanceOf(instanceComponentOrGameObject), action, change =>
                change.Target == instanceComponentOrGameObject.Source && !PrefabInstance.IsDefault(change.Target, change.Path), false);
        }

        public static void RevertPropertyOverride(SerializedProperty instanceProperty, InteractionMode action)
        {
            if (!Animating(action)) Revert(InstanceOf(instanceProperty.serializedObject.targetObject), action, instanceProperty.Covers, false);
        }

        public static void ApplyPrefabInstance(GameObject instanceRoot, InteractionMode action) =>
            Apply(InstanceOf(instanceRoot), null, action, null);

        public static void ApplyObjectOverride(Object instanceComponentOrGameObject, string assetPath, InteractionMode action)
        {
            if (Animating(action)) return;
            Apply(InstanceOf(instanceComponentOrGameObject), assetPath, action, change => change.Target == instanceComponentOrGameObject.Source);
        }

        public static void ApplyPropertyOverride(SerializedProperty instanceProperty, string assetPath, InteractionMode action)
        {
            if (Animating(action)) return;
            var target = instanceProperty.serializedObject.targetObject;
            var asks = action == InteractionMode.UserAction;
            if (asks && new SerializedObject(target.Source).FindProperty(instanceProperty.propertyPath) == null &&
                !EditorUtility.DisplayDialog("Mismatching array size", "", "Apply Array", "Cancel")) return;
            if (asks && instanceProperty.Node.Data is Object { File: null } other && !ReferenceEquals(other.Instance, target.Instance))
                EditorUtility.DisplayDialog("Cannot apply reference to object in scene", "", "OK");
            else Apply(InstanceOf(target), assetPath, action, instanceProperty.Covers);
        }

        public static void UnpackPrefabInstance(GameObject instanceRoot, PrefabUnpackMode unpackMode, InteractionMode action)
        {
            if (!IsOutermostPrefabInstanceRoot(instanceRoot))
                throw new ArgumentException("UnpackPrefabInstance must be called with a root Prefab instance GameObject.");
            Changing(instanceRoot, action, "Unpack Prefab instance");
            var members = instanceRoot.Instance.Members.FindAll(member => member);
            foreach (var nested in members.GroupBy(member => unpackMode == PrefabUnpackMode.Completely ? null : member.Source.Instance)
                .ToList())
            {
                var inner = nested.Key is null ? null : new PrefabInstance { Prefab = nested.Key.Prefab };
                inner?.Recorded.RemovedComponents.AddRange(nested.Key.Recorded.RemovedComponents);
                inner?.Recorded.RemovedObjects.AddRange(nested.Key.Recorded.RemovedObjects);
                foreach (var member in nested) Join(member, inner, inner is null ? null : member.Source.Source);
            }
            members.ForEach(RecordPrefabInstancePropertyModifications);
        }

        /// <summary>The root's place and name, and references to the scene, stay overrides.</summary>
        /// <param name="only">Null for all values, with what was added and removed.</param>
        static void Apply(PrefabInstance instance, string path, InteractionMode action, Predicate<PrefabInstance.Change> only)
        {
            var file = instance.SourceRoot?.File ?? throw new ArgumentException("The Prefab asset is missing.");
            if (path != null && path != file.Path)
            {
                ApplyInside(instance, path, action, only);
                return;
            }
            var added = Added(instance).Where(_ => only == null)
                .SelectMany(thing => (thing as GameObject)?.WithAllInside() ?? new List<Object> { thing }).ToList();
            if (added.Exists(thing => Nests(thing, file))) throw new ArgumentException("Cyclic nesting detected");
            if (action == InteractionMode.UserAction) Undo.Push(instance.Root, "Apply instance to prefab", Written(file, Links(instance.Root)));
            World.SetDirty(instance);

            var inAsset = instance.Members.Where(member => member && member.Source).ToDictionary(member => member, member => member.Source);
            foreach (var thing in added) inAsset[thing] = Classes.BlankLike(thing);
            Cloning.Fill(added, inAsset, target => target.File == null ? null : target);
            foreach (var removed in only == null ? new[] { instance.Recorded.RemovedComponents, instance.Recorded.RemovedObjects }
                : new List<Object>[0])
            {
                foreach (var source in removed.Where(source => source))
                {
                    source.Instance?.RemovedLike(source).Add(source.Source);
                    source.Discard();
                }
                removed.Clear();
            }
            bool Applies(PrefabInstance.Change change) =>
                change.Target && only?.Invoke(change) != false && !PrefabInstance.IsDefault(change.Target, change.Path) &&
                (!change.Reference || change.Reference.File != null || inAsset.ContainsKey(change.Reference));
            foreach (var changes in instance.Recorded.Changes.Where(Applies).GroupBy(change => change.Target))
            {
                var data = Serializer.Capture(changes.Key);
                foreach (var change in changes)
                    DataPaths.Set(data, change.Path, change.Value, change.Reference && inAsset.TryGetValue(change.Reference, out var inner)
                        ? inner : change.Reference);
                Serializer.Apply(changes.Key, data);
                RecordPrefabInstancePropertyModifications(changes.Key);
            }
            instance.Recorded.Changes.RemoveAll(Applies);
            added.RemoveAll(thing => thing is PrefabInstance);
            added.ForEach(thing => Join(thing, instance, inAsset[thing]));
            added.ForEach(instance.Record);
            file.Save();
        }

        /// <summary>To a nested prefab or a variant's base. The prefabs on the way lose their overrides of the same values.</summary>
        static void ApplyInside(PrefabInstance instance, string path, InteractionMode action, Predicate<PrefabInstance.Change> only)
        {
            Object Inside(Object thing) => GetCorrespondingObjectFromSourceAtPath(thing, path);
            var changes = instance.Recorded.Changes.FindAll(change => change.Target && only(change) && Inside(change.Target) &&
                !PrefabInstance.IsDefault(Inside(change.Target), change.Path) &&
                (!change.Reference || change.Reference.File != null || Inside(change.Reference)));
            if (changes.Count == 0) return;
            var (target, between) = (Inside(changes[0].Target), new List<Object>());
            for (var link = changes[0].Target; link != target; link = link.Source) between.Insert(0, link);
            var files = between.Prepend(target).Select(link => link.File).ToList();
            if (action == InteractionMode.UserAction)
                Undo.Push(instance.Root, "Apply instance to prefab", files.Aggregate(Links(instance.Root), (links, file) => Written(file, links)));
            World.SetDirty(instance);
            var data = Serializer.Capture(target);
            foreach (var change in changes)
            {
                DataPaths.Set(data, change.Path, change.Value, change.Reference is { File: null } ? Inside(change.Reference) : change.Reference);
                foreach (var link in between)
                    link.Instance.Recorded.Changes.RemoveAll(other => other.Target == link.Source && other.Path == change.Path);
            }
            Serializer.Apply(target, data);
            RecordPrefabInstancePropertyModifications(target);
            instance.Recorded.Changes.RemoveAll(changes.Contains);
            files.ForEach(file => file.Save());
        }

        static void Revert(PrefabInstance instance, InteractionMode action, Predicate<PrefabInstance.Change> which, bool removalsToo)
        {
            if (action == InteractionMode.UserAction) Undo.Push(instance.Root, "Revert Prefab Instance", Merged(instance));
            World.SetDirty(instance);
            instance.Recorded.Changes.RemoveAll(which);
            if (removalsToo) instance.Recorded = new PrefabInstance.Differences { Changes = instance.Recorded.Changes };
            instance.Refresh();
        }

        static bool Animating(InteractionMode action)
        {
            if (!AnimationMode.InAnimationMode()) return false;
            if (action == InteractionMode.AutomatedAction) throw new InvalidOperationException("Overrides stay as they are in Animation Mode.");
            EditorUtility.DisplayDialog("Cannot apply or revert in Animation Mode", "", "OK");
            return true;
        }

        static void Changing(GameObject root, InteractionMode action, string name)
        {
            if (action == InteractionMode.UserAction) Undo.Push(root, name, Links(root));
            World.SetDirty(root);
        }

        static void Join(Object thing, PrefabInstance instance, Object source)
        {
            thing.Instance?.Members.Remove(thing);
            (thing.Instance, thing.Source) = (instance, source);
            instance?.Members.Add(thing);
        }

        static Reversal Merged(PrefabInstance instance)
        {
            var overrides = History.Values(instance);
            return () =>
            {
                var back = Merged(instance);
                overrides();
                instance.Refresh();
                return back;
            };
        }

        /// <summary>Which instance and source each object has now, with the overrides.</summary>
        static Reversal Links(GameObject root)
        {
            var inside = root.WithAllInside();
            var links = inside.ConvertAll(thing => (thing, thing.Instance, thing.Source));
            var overrides = History.All(inside.OfType<PrefabInstance>().Select(History.Values));
            return () =>
            {
                var back = Links(root);
                links.ForEach(link => Join(link.thing, link.Instance, link.Source));
                overrides();
                return back;
            };
        }

        static Reversal Written(AssetFile file, Reversal links)
        {
            var text = TextOf(file.Path);
            return () =>
            {
                var back = Written(file, links());
                Native.Call("Undo", "write_asset", file.Path, text);
                AssetFile.Changed(file.Guid);
                return back;
            };
        }
    }
}
