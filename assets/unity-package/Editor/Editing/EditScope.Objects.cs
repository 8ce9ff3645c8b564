using System;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace UnityAgentBridge
{
    /// <summary>Changes of structure. Each first rules out what Unity would answer with a dialog, or by doing nothing.</summary>
    sealed partial class EditScope
    {
        /// <summary>The start of a result: the object's address, and its id if that will still hold afterwards.</summary>
        public static JObject Identify(GameObject thing)
        {
            var json = new JObject { ["path"] = ObjectPaths.Of(thing.transform) };
            if (!PrefabContents.IsCopy(thing)) json["id"] = ObjectIds.Of(thing);
            return json;
        }

        /// <summary>Makes an object and puts it under the parent, keeping its local placement, or else at the top of the scene.</summary>
        /// <param name="make">Gives the new object, with no Undo recorded. It is passed the scene that the object is for.</param>
        /// <param name="scene">The name of a loaded scene; null for the active one.</param>
        public GameObject Create(Func<Scene, GameObject> make, GameObject parent, string scene = null)
        {
            var home = parent ? parent.scene : SceneList.Find(scene);
            if (parent && scene != null && SceneList.Find(scene) != home)
                throw new Refused("bad_parent", $"{ObjectPaths.Of(parent.transform)} is not in {scene}. Leave out --scene.");
            if (!parent) Enter(home);
            var undo = !parent || Enter(parent);
            var active = SceneManager.GetActiveScene();
            var activeWasClean = !active.isDirty;
            var thing = make(home);
            try
            {
                if (thing.scene != home) SceneManager.MoveGameObjectToScene(thing, home);
                if (parent && thing.transform.parent != parent.transform) thing.transform.SetParent(parent.transform, false);
            }
            catch
            {
                Object.DestroyImmediate(thing);
                throw;
            }
            // A new object starts in the active scene, which it has now left.
            if (activeWasClean && active != home && active.isDirty) SceneInternals.MarkClean(active);
            if (undo) Undo.RegisterCreatedObjectUndo(thing, name);
            return thing;
        }

        public Component Add(GameObject owner, Type type)
        {
            if (type.IsAbstract || type.ContainsGenericParameters || type == typeof(MonoBehaviour) || type == typeof(Behaviour))
                throw new Refused("cannot_add", $"{type.Name} is only a base class. Name one that derives from it.");
            for (var level = type; level != null; level = level.BaseType)
            {
                var single = level == typeof(Transform) ? type : level.IsDefined(typeof(DisallowMultipleComponent), false) ? level : null;
                if (single != null && owner.GetComponent(single))
                    throw new Refused("cannot_add", $"{ObjectPaths.Of(owner.transform)} has a {single.Name} already, and can have only one.");
            }
            var undo = Enter(owner);
            if (owner.transform is not RectTransform && Components.Needs(type, typeof(RectTransform)))
            {
                if (PrefabUtility.IsPartOfPrefabInstance(owner))
                    throw new Refused("prefab_instance", $"{ObjectPaths.Of(owner.transform)} is part of a prefab instance, whose " +
                        "Transform cannot become a RectTransform. Do that in its prefab.");
                // Only this call can take back the exchange of the Transform.
                if (undo && Undo.AddComponent<RectTransform>(owner) is var area && type == typeof(RectTransform)) return area;
            }
            // Not Undo.AddComponent, which may report a conflict, such as that of 2D with 3D physics, in a dialog.
            var before = owner.GetComponents<Component>();
            var part = owner.AddComponent(type);
            // The script's Reset may have exchanged the Transform, which Undo throws for.
            foreach (var added in owner.GetComponents<Component>())
                if (undo && added && added is not Transform && !before.Contains(added)) Undo.RegisterCreatedObjectUndo(added, name);
            return part ? part : throw new Refused("cannot_add", $"Unity would not add a {type.Name} to {ObjectPaths.Of(owner.transform)}, " +
                $"which has {string.Join(", ", Components.Names(owner))}. `console` has its reason.");
        }

        /// <summary>An object with its children, or a component.</summary>
        public void Destroy(Object thing)
        {
            if (thing is Component part) CheckRemovable(part);
            else if (thing is GameObject owner)
            {
                CheckNotPrefabRoot(owner, "destroyed");
                if (!PrefabRules.CanRemoveChildren) CheckNotInsideInstance(owner, "destroyed");
            }
            if (Enter(thing)) Undo.DestroyObjectImmediate(thing);
            else Object.DestroyImmediate(thing);
            if (thing) throw new Refused("cannot_remove", $"Unity would not remove {new Addresses().OfAny(thing)}. `console` has its reason.");
        }

        public void RemoveMissingScripts(GameObject owner)
        {
            var path = ObjectPaths.Of(owner.transform);
            if (!Components.HasMissingScript(owner))
                throw new Refused("no_such_component", $"{path} has no missing script.");
            if (PrefabUtility.IsPartOfPrefabInstance(owner))
                throw new Refused("prefab_instance", $"{path} is part of a prefab instance. Remove the missing script in its prefab.");
            if (Enter(owner)) Undo.RegisterCompleteObjectUndo(owner, name);
            GameObjectUtility.RemoveMonoBehavioursWithMissingScript(owner);
        }

        /// <param name="parent">Null for the top of its scene.</param>
        public void SetParent(GameObject thing, GameObject parent, bool keepWorld)
        {
            var (child, above) = (thing.transform, parent ? parent.transform : null);
            if (child.parent == above) return;
            CheckNotPrefabRoot(thing, "given a parent");
            CheckNotInsideInstance(thing, "given another parent");
            if (above && above.IsChildOf(child))
                throw new Refused("bad_parent", $"{ObjectPaths.Of(child)} cannot go under itself or one of its children.");
            if (PrefabContents.PathOf(thing) != (parent ? PrefabContents.PathOf(parent) : null))
                throw new Refused("bad_parent", "An object cannot move into or out of a prefab asset. Name a parent in the same place.");
            if (parent && parent.scene != thing.scene && !EditorState.InPlayMode) References.CheckNoneCross(child);
            if (parent) Enter(parent);
            if (Enter(thing)) Undo.SetTransformParent(child, above, keepWorld, name);
            else child.SetParent(above, keepWorld);
            if (child.parent != above)
                throw new Refused("bad_parent", $"Unity would not move {ObjectPaths.Of(child)}. `console` has its reason.");
            changed.Add(child);
        }

        public static void CheckNotPrefabRoot(GameObject thing, string done)
        {
            if (!thing.transform.parent && PrefabContents.PathOf(thing) is { } path)
                throw new Refused("prefab_root", $"The root of {path} cannot be {done}. `asset move`, `copy` and `delete` work on the file.");
        }

        static void CheckNotInsideInstance(GameObject thing, string done)
        {
            if (PrefabUtility.IsPartOfPrefabInstance(thing) && PrefabUtility.GetOutermostPrefabInstanceRoot(thing) != thing)
                throw new Refused("prefab_instance",
                    $"{ObjectPaths.Of(thing.transform)} is part of a prefab instance, where it cannot be {done}. " +
                    $"Do that in {PrefabUtility.GetPrefabAssetPathOfNearestInstanceRoot(thing.transform.parent.gameObject)}, or deactivate it.");
        }

        static void CheckRemovable(Component part)
        {
            if (part is Transform)
                throw new Refused("cannot_remove", $"Every object keeps its {part.GetType().Name}. `object destroy` removes both.");
            var others = part.GetComponents<Component>().Where(other => other && other != part).ToList();
            foreach (var other in others)
                if (Components.Required(other.GetType()).Any(type => type.IsInstanceOfType(part) && !others.Exists(type.IsInstanceOfType)))
                    throw new Refused("cannot_remove", $"{Components.NameOf(other)} requires {new Addresses().OfAny(part)}. Remove that first.");
        }
    }
}
