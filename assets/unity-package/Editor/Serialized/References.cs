using System;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityAgentBridge
{
    /// <summary>The value of a reference: an asset, an object, Player#Rigidbody for one of its components, an id, or null.</summary>
    static class References
    {
        public static bool IsNone(JToken value) => value.Type == JTokenType.Null || Json.Scalar(value) is "null" or "none";

        public static void Set(SerializedProperty property, JToken value, string what)
        {
            if (IsNone(value))
            {
                property.objectReferenceValue = null;
                return;
            }
            var kind = KindOf(property);
            var address = Json.Scalar(value) is { Length: > 0 } text ? text : throw Typed.Wrong(what, $"the path of a {kind}, or null", value);
            var thing = Find(address, kind, property.serializedObject.targetObject);
            property.objectReferenceValue = thing;
            // Unity stores null in place of an object of the wrong type.
            if (property.objectReferenceValue != thing) throw Typed.Wrong(what, $"a {kind}", value);
        }

        /// <summary>Of an object, it gives the component of that kind.</summary>
        /// <param name="kind">The name of a class.</param>
        /// <param name="holder">What is to hold the reference. Unity cannot save one that leads into another scene.</param>
        public static Object Find(string address, string kind, Object holder)
        {
            var home = Components.OwnerOf(holder);
            var thing = Resolve(address, kind, home && PrefabContents.PathOf(home) != null ? home.transform.root : null);
            if (thing is GameObject whole && !Components.Is(whole, kind)) thing = Components.Find(whole, kind);
            if (!Components.Is(thing, kind))
                throw new Refused("wrong_type", $"{Words.Clip(address, 200)} is a {thing.GetType().Name}, where a {kind} is needed.");
            if (Components.OwnerOf(thing) is { } owner && !EditorUtility.IsPersistent(owner) &&
                (!home || (home.scene != owner.scene && (!EditorApplication.isPlaying || PrefabContents.IsCopy(home)))))
                throw new Refused("bad_reference",
                    $"Unity cannot save a reference to {ObjectPaths.Of(owner.transform)} from outside its scene. " +
                    "Name an asset, or an object beside the one that holds the reference.");
            return thing;
        }

        /// <summary>Before an object leaves its scene. The next save would drop each reference between it and the rest.</summary>
        public static void CheckNoneCross(Transform leaving)
        {
            var parts = leaving.gameObject.scene.GetRootGameObjects().SelectMany(root => root.GetComponentsInChildren<Component>(true));
            foreach (var part in parts.Where(part => part && part is not Transform))
                foreach (var property in PropertyPaths.All(part))
                    if (property.propertyType == SerializedPropertyType.ObjectReference && property.objectReferenceValue is var other &&
                        other && Components.OwnerOf(other) is { } owner && owner.scene == part.gameObject.scene &&
                        owner.transform.IsChildOf(leaving) != part.transform.IsChildOf(leaving))
                        throw new Refused("bad_reference", $"{new Addresses().OfAny(part)}.{PropertyPaths.Short(property)} refers to " +
                            $"{ObjectPaths.Of(owner.transform)}, and Unity saves no reference between scenes. Set it to null first.");
        }

        static Object Resolve(string address, string kind, Transform prefab)
        {
            if (ObjectIds.IsId(address)) return ObjectIds.Find(address);
            var (owner, component) = PathStep.SplitComponent(address);
            if (AssetPaths.LooksLikeOne(address) && !owner.Contains(":") && !owner.EndsWith(".prefab", StringComparison.OrdinalIgnoreCase))
                return AssetPaths.Load(address, each => Components.Is(each, kind), kind);
            var found = ObjectPaths.Find(owner, prefab);
            return component == null ? found : Components.FindOrOwner(found, component);
        }

        /// <summary>Unity spells a native field's type PPtr&lt;Material&gt;, and a script's PPtr&lt;$Material&gt;.</summary>
        static string KindOf(SerializedProperty property)
        {
            var name = PropertyPaths.FieldOf(property, out var type) != null ? type.Name : property.type.Split('<').Last().Trim('$', '>');
            return name is "EditorExtension" or "NamedObject" ? nameof(Object) : name;
        }
    }
}
