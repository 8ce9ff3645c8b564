using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public partial class Undo
    {
        // RecordObject only takes a copy. The step, and the dirty mark, come at the next flush, and only if something changed.
        static readonly List<(Object target, string name, Map before, Reversal reverse)> recorded = new List<(Object, string, Map, Reversal)>();

        public static int GetCurrentGroup() => History.Group;
        public static string GetCurrentGroupName() => History.CurrentName;
        public static void SetCurrentGroupName(string name) => History.CurrentName = name;
        public static void IncrementCurrentGroup() => Flushed(() => History.Group++);
        public static void CollapseUndoOperations(int groupIndex) => History.Collapse(groupIndex);
        public static void PerformUndo() => Flushed(History.Undo);
        public static void PerformRedo() => Flushed(History.Redo);
        public static void RevertAllDownToGroup(int group) => Flushed(() => History.Revert(group));
        public static void RevertAllInCurrentGroup() => RevertAllDownToGroup(History.Group);
        public static void ClearAll() => Flushed(() => History.Forget((_, _) => true));
        public static void ClearUndo(Object identifier) => Flushed(() => History.Forget((target, _) => ReferenceEquals(target, identifier)));

        public static void RecordObjects(Object[] objectsToUndo, string name) => Array.ForEach(objectsToUndo, each => RecordObject(each, name));

        public static void RecordObject(Object objectToUndo, string name)
        {
            if (objectToUndo == null) throw new ArgumentNullException(nameof(objectToUndo));
            recorded.Add((objectToUndo, name, Serializer.Capture(objectToUndo), History.Values(objectToUndo)));
        }

        public static void FlushUndoRecordObjects()
        {
            if (recorded.Count == 0) return;
            var due = recorded.ToArray();
            recorded.Clear();
            foreach (var (target, name, before, reverse) in due)
            {
                if (target && !Serializer.Same(before, Serializer.Capture(target))) History.Push(target, name, reverse);
            }
        }

        public static void RegisterCompleteObjectUndo(Object objectToUndo, string name) =>
            Push(objectToUndo, name, History.Values(objectToUndo));
        public static void RegisterCreatedObjectUndo(Object objectToUndo, string name)
        {
            if (objectToUndo is Transform) throw new ArgumentException("A Transform cannot be created apart from its GameObject.");
            Push(objectToUndo, name, History.Removal(objectToUndo));
        }

        public static void RegisterCompleteObjectUndo(Object[] objectsToUndo, string name) =>
            Array.ForEach(objectsToUndo, each => RegisterCompleteObjectUndo(each, name));

        public static void RegisterFullObjectHierarchyUndo(Object objectToUndo, string name)
        {
            var inside = OwnerOf(objectToUndo)?.WithAllInside() ?? new List<Object> { objectToUndo };
            Push(objectToUndo, name, History.All(inside.OfType<Transform>().Select(History.Place).Concat(inside.Select(History.Values))));
        }

        public static void RegisterChildrenOrderUndo(Object objectToUndo, string name) =>
            Push(objectToUndo, name, History.All(OwnerOf(objectToUndo).transform.Children.Select(History.Place)));

        public static T AddComponent<T>(GameObject gameObject) where T : Component => (T)AddComponent(gameObject, typeof(T));

        public static Component AddComponent(GameObject gameObject, Type type)
        {
            FlushUndoRecordObjects();
            var before = gameObject.Components.ToList();
            var made = gameObject.AddComponent(type);
            if (!made) EditorUtility.DisplayDialog("Can't add component", "", "Ok");
            foreach (var part in gameObject.Components.Except(before))
                Push(gameObject, "Add " + type.Name, part is Transform place ? History.Swap(place, (Transform)before[0])
                    : History.Removal(part));
            return made;
        }

        public static void DestroyObjectImmediate(Object objectToUndo)
        {
            if (objectToUndo == null) throw new ArgumentNullException(nameof(objectToUndo));
            if (!objectToUndo.MayBeDestroyed(true)) return;
            Reversal back = null;
            if (objectToUndo.Instance is { } instance && instance.Root != objectToUndo)
            {
                Push(objectToUndo, "Destroy Object", History.Values(instance));
                instance.RemovedLike(objectToUndo).Add(objectToUndo.Source);
            }
            Push(objectToUndo, "Destroy Object", () => back());
            back = History.Removal(objectToUndo)();
        }

        public static void SetTransformParent(Transform transform, Transform newParent, string name) =>
            SetTransformParent(transform, newParent, true, name);

        public static void SetTransformParent(Transform transform, Transform newParent, bool worldPositionStays, string name)
        {
            Moving(transform, name, () => transform.SetParent(newParent, worldPositionStays));
            PrefabUtility.RecordPrefabInstancePropertyModifications(transform);
        }

        public static void MoveGameObjectToScene(GameObject go, Scene scene, string name) =>
            Moving(go.transform, name, () => SceneManager.MoveGameObjectToScene(go, scene));

#if UNITY_2022_1_OR_NEWER
        public static void SetSiblingIndex(Transform transform, int siblingIndex, string name) =>
            Moving(transform, name, () => transform.SetSiblingIndex(siblingIndex));
#endif

        internal static void Push(Object target, string name, Reversal reverse) => Flushed(() => History.Push(target, name, reverse));

        static GameObject OwnerOf(Object thing) => thing as GameObject ?? (thing as Component)?.gameObject;

        static void Moving(Transform place, string name, Action move)
        {
            Push(place, name, History.All(new[] { History.Place(place), History.Values(place) }));
            move();
            World.SetDirty(place);
        }

        static void Flushed(Action next)
        {
            FlushUndoRecordObjects();
            next();
        }
    }
}
