using System;
using System.Collections.Generic;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>Applies or reverts an instance's overrides: all of them, one component's values, or single properties.</summary>
    abstract class OverridesCommand : ObjectCommand
    {
        [Param("Only the values of this component of the object, or of GameObject for the object's own.")]
        public string Component = null;

        [Param("Only this property of the component.")]
        public string[] Property = { };

        public override string Validate() => Property.Length > 0 && Component == null ? "--property needs --component." : null;

        /// <summary>Gives the prefab to compare with. Throws if that or the instance is not ready.</summary>
        protected virtual string Prepare(GameObject root, GameObject thing) => Prefabs.SourcePath(root);

        /// <summary>Throws if Unity would answer this one property with a dialog.</summary>
        protected virtual void Check(SerializedProperty property, string prefab) { }

        protected virtual void Change(EditScope edit, Action calls) => calls();

        protected abstract void Whole(GameObject root, InteractionMode mode);
        protected abstract void Values(UnityEngine.Object target, string prefab, InteractionMode mode);
        protected abstract void One(SerializedProperty property, string prefab, InteractionMode mode);

        protected override JObject Edit(EditScope edit, GameObject thing)
        {
            Prefabs.CheckEditMode();
            AnimationPreview.CheckOff();
            var root = Prefabs.InstanceRoot(thing);
            // Unity would widen the request to the whole instance without a word.
            if (Component == null && root != thing)
                throw new Refused("not_the_root",
                    $"{ObjectPaths.Of(thing.transform)} is inside the instance {ObjectPaths.Of(root.transform)}. " +
                    "Name that for all its overrides, or add --component for one component's.");
            var prefab = Prepare(root, thing);
            var target = Component == null ? null : Components.FindOrOwner(thing, Component);
            if (target is UnityEngine.Component && PrefabUtility.IsAddedComponentOverride(target))
                throw new Refused("added_component", $"{Component} was added to the instance, so the prefab has no values for it. " +
                    "Leave out --component, or use `component remove`.");

            var paths = Array.ConvertAll(Property, name => PathOf(target, name, prefab));
            var chosen = Chosen(root, target, paths);
            var result = EditScope.Identify(root);
            (result["prefab"], result["overrides"]) = (prefab, Overrides.Describe(chosen));
            if (chosen.Count == 0) return result;
            var mode = Prefabs.ModeFor(root);
            Change(edit, () =>
            {
                if (!target) Whole(root, mode);
                else if (paths.Length == 0) Values(target, prefab, mode);
                foreach (var path in paths)
                    using (var values = new SerializedObject(target)) One(values.FindProperty(path), prefab, mode);
            });

            var left = Chosen(root, target, paths);
            if (left.Count >= chosen.Count && left.Exists(each => !IsReference(each)))
                throw new Refused("not_saved", $"Unity left the overrides of {result["path"]} as they were. `console` has its reason.");
            if (left.Count > 0) result["kept"] = Overrides.Describe(left);
            return result;
        }

        string PathOf(UnityEngine.Object target, string name, string prefab)
        {
            using var values = new SerializedObject(target);
            var property = PropertyPaths.Find(values, name);
            if (property.isDefaultOverride)
                throw new Refused("default_override",
                    $"{property.displayName} of an instance's root is always its own. Use `object move` or `rename`.");
            for (var path = property.propertyPath; path != ""; path = path.Substring(0, Math.Max(0, path.LastIndexOf('.'))))
                if (values.FindProperty(path)?.propertyType == SerializedPropertyType.ManagedReference)
                    throw new Refused("not_alone", $"{name} is held by [SerializeReference], so it cannot go alone. Leave out --property.");
            using var source = new SerializedObject(PrefabUtility.GetCorrespondingObjectFromSourceAtPath(target, prefab));
            if (source.FindProperty(property.propertyPath) == null)
                throw new Refused("not_alone", $"The prefab's list is too short to have {name}. Name the whole list.");
            Check(property, prefab);
            // Overrides are listed by whole vectors and colours.
            return Overrides.Whole(values, property.propertyPath) is var whole && whole == property.propertyPath ? whole
                : throw new Refused("no_such_property", $"{name} is only a part of {whole}. Name that.");
        }

        static bool IsReference(Override one)
        {
            if (one.Kind != Override.Value) return false;
            if (one.Unreachable != null) return one.Unreachable.objectReference;
            using var values = new SerializedObject(one.Target);
            return values.FindProperty(one.Property).propertyType == SerializedPropertyType.ObjectReference;
        }

        static List<Override> Chosen(GameObject root, UnityEngine.Object target, string[] paths) => Overrides.Of(root).FindAll(each =>
            !target || (each.Kind == Override.Value && each.Target == target &&
                (paths.Length == 0 || Array.Exists(paths, path => (each.Property + ".").StartsWith(path + ".", StringComparison.Ordinal)))));
    }
}
