using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityAgentBridge
{
    /// <summary>Writes serialized properties, all or none. Commands reach it through <see cref="EditScope.Set"/>.</summary>
    static class PropertyWriter
    {
        const int MaxItems = 100_000, MaxEchoed = 40;

        // These tie objects to each other, and a scene is corrupt when one side changes alone.
        static readonly HashSet<string> Structural = new HashSet<string>
        {
            "m_Script", "m_GameObject", "m_Component", "m_Father", "m_Children", "m_RootOrder", "m_ObjectHideFlags",
            "m_CorrespondingSourceObject", "m_PrefabInstance", "m_PrefabAsset",
        };

        /// <summary>The values of a command that takes PROPERTY VALUE, --values JSON, or both.</summary>
        public static JObject Merge(string property, string value, JObject values)
        {
            var all = (JObject)values?.DeepClone() ?? new JObject();
            if (property != null) all[property] = value;
            return all;
        }

        /// <summary>For the <see cref="Command.Validate"/> of such a command.</summary>
        public static string Problem(string property, string value, JObject values) =>
            (property == null) != (value == null) || (property == null && values is not { Count: > 0 })
                ? "Give a property and its value, or --values with a JSON object. In a shell, put quotes around a value such as '#ff8800'."
                    : null;

        /// <summary>Gives the values as read back, since OnValidate or Unity may have changed them.</summary>
        /// <exception cref="Refused">Before anything was applied.</exception>
        public static JObject Write(Object target, JObject values, Action<SerializedObject> apply)
        {
            var paths = new List<string>();
            using (var owner = new SerializedObject(target))
            {
                var place = UiPlace(owner);
                var rect = target is RectTransform ? UiRect.Serialized(owner) : null;
                foreach (var pair in values)
                {
                    var property = PropertyPaths.Find(owner, pair.Key);
                    if (Structural.Contains(property.propertyPath.Split('.')[0]))
                        throw new Refused("read_only",
                            $"{property.propertyPath} is Unity's own. The `object` and `component` commands change it.");
                    paths.Add(property.propertyPath);
                    Set(property, pair.Value);
                }
                if (UiPlace(owner) != place)
                    throw new Refused("driven", "A RectTransform takes its x and y from m_AnchoredPosition. Set that, or use `ui rect`.");
                if (rect != null) UiRect.CheckNotDriven((RectTransform)target, rect, UiRect.Serialized(owner));
                apply(owner);
                owner.Update();
                paths.RemoveAll(path => owner.FindProperty(path) == null);
            }
            return paths.Count == 0 ? new JObject() : PropertyReader.Read(target, paths, Math.Max(MaxEchoed, paths.Count));
        }

        static Vector2 UiPlace(SerializedObject owner) =>
            owner.targetObject is RectTransform ? (Vector2)owner.FindProperty("m_LocalPosition").vector3Value : Vector2.zero;

        /// <summary>Changes the SerializedObject only. The caller applies it.</summary>
        public static void Set(SerializedProperty property, JToken value)
        {
            var what = PropertyPaths.Short(property);
            switch (property.propertyType)
            {
                case SerializedPropertyType.Boolean: property.boolValue = Typed.Bool(value, what); break;
                case SerializedPropertyType.Float: SetNumber(property, value, what); break;
                case SerializedPropertyType.Integer or SerializedPropertyType.Enum: SetWhole(property, value, what); break;
                case SerializedPropertyType.ArraySize: property.intValue = Size(Typed.Whole(value, what), what); break;
                case SerializedPropertyType.Color: property.colorValue = Typed.Color(value, what); break;
                case SerializedPropertyType.Gradient:
                    GradientValues.Set(property, Curves.WithKeys(GradientValues.Get(property), value, what));
                    break;
                case SerializedPropertyType.AnimationCurve:
                    property.animationCurveValue = Curves.WithKeys(property.animationCurveValue, value, what);
                    break;
                case SerializedPropertyType.LayerMask: property.intValue = Typed.Mask(value, what); break;
                case SerializedPropertyType.ObjectReference: References.Set(property, value, what); break;
                case SerializedPropertyType.ManagedReference: SetInstance(property, Typed.Structured(value, what), what); break;
                case SerializedPropertyType.Character:
                    property.intValue = Json.Scalar(value) is { Length: 1 } letter ? letter[0] : throw Typed.Wrong(what, "one character", value);
                    break;
                case SerializedPropertyType.String:
                    property.stringValue = property.propertyPath == "m_TagString" ? Typed.Tag(value, what)
                        : value.Type == JTokenType.Boolean ? Json.Text(value) : Json.Scalar(value) ?? throw Typed.Wrong(what, "text", value);
                    break;
                default: SetParts(property, Typed.Structured(value, what), what); break;
            }
        }

        static void SetNumber(SerializedProperty property, JToken value, string what)
        {
            var number = InRange(property, Typed.Number(value, what), value, what);
            if (property.type == "double") property.doubleValue = number;
            else if (Math.Abs(number) > float.MaxValue && !double.IsInfinity(number))
                throw Typed.Wrong(what, "a number that fits a float", value);
            else property.floatValue = (float)number;
        }

        static void SetWhole(SerializedProperty property, JToken value, string what)
        {
            if (PropertyPaths.IsLayer(property)) property.intValue = Typed.Layer(value, what);
            else if (PropertyPaths.EnumOf(property) is { } type)
            {
                var flags = PropertyPaths.IsFlags(type);
                var names = Enum.GetNames(type).ToList();
                var numbers = names.ConvertAll(name => Convert.ToInt64(Enum.Parse(type, name), CultureInfo.InvariantCulture));
                if (flags)
                {
                    names.AddRange(new[] { "Nothing", "Everything" });
                    numbers.AddRange(new[] { 0, PropertyPaths.Everything(type) });
                }
                var items = flags ? Typed.Items(value, what) : new List<JToken> { value };
                property.longValue = items.Aggregate(0L, (all, item) => all | numbers[Typed.Choice(item, what, names)]);
            }
            else if (property.propertyType == SerializedPropertyType.Enum)
                property.enumValueIndex = Typed.Choice(value, what, property.enumNames);
            else
            {
                var number = Typed.Whole(value, what);
                InRange(property, number, value, what);
                property.longValue = number;
                // Unity cuts a number down to the field's size without a word.
                if (property.longValue != number || (number < 0 && property.type == "ulong"))
                    throw Typed.Wrong(what, $"a number that fits its type, {property.type}", value);
            }
        }

        /// <summary>Only the Inspector heeds these attributes, and the script may rely on them.</summary>
        static double InRange(SerializedProperty property, double number, JToken value, string what)
        {
            var field = PropertyPaths.FieldOf(property, out _);
            if (field?.GetCustomAttribute<RangeAttribute>() is { } range && ((float)number < range.min || (float)number > range.max))
                throw Typed.Wrong(what, FormattableString.Invariant($"a number from {range.min} to {range.max}"), value);
            if (field?.GetCustomAttribute<MinAttribute>() is { } least && (float)number < least.min)
                throw Typed.Wrong(what, FormattableString.Invariant($"a number from {least.min}"), value);
            return number;
        }

        static int Size(long size, string what) =>
            size is >= 0 and <= MaxItems ? (int)size : throw Typed.Wrong(what, $"0 to {MaxItems} items", size);

        static void SetParts(SerializedProperty property, JToken value, string what)
        {
            if (PropertyPaths.IsList(property))
            {
                var items = Typed.Items(value, what);
                property.arraySize = Size(items.Count, what);
                for (var i = 0; i < items.Count; i++) Set(property.GetArrayElementAtIndex(i), items[i]);
            }
            else if (value is JObject members) SetMembers(property, members);
            else if (property.propertyType == SerializedPropertyType.Quaternion)
                SetRotation(property, Typed.Numbers(value, what, 3, 4), value, what);
            else if (PropertyPaths.Numbers(property) is { } parts)
            {
                var numbers = Typed.Numbers(value, what, parts.Count);
                for (var i = 0; i < numbers.Length; i++) Set(parts[i], numbers[i]);
            }
            else
            {
                var names = PropertyPaths.Children(property.serializedObject, property, !property.hasVisibleChildren).Select(child => child.name);
                throw Typed.Wrong(what, $"a JSON object with some of {Words.Clip(string.Join(", ", names), 400)}", value);
            }
        }

        static void SetMembers(SerializedProperty property, JObject members)
        {
            foreach (var pair in members)
                if (pair.Key != "$type" || property.propertyType != SerializedPropertyType.ManagedReference)
                    Set(PropertyPaths.Child(property.serializedObject, property, pair.Key), pair.Value);
        }

        /// <summary>Three numbers are degrees, as in the Inspector.</summary>
        static void SetRotation(SerializedProperty property, double[] numbers, JToken value, string what)
        {
            var n = Array.ConvertAll(numbers, number => (float)number);
            if (n.Length == 4 && Math.Abs(numbers.Sum(number => number * number) - 1) > 0.01)
                throw Typed.Wrong(what, "three angles in degrees, or a quaternion of length 1", value);
            property.quaternionValue = n.Length == 3 ? Quaternion.Euler(n[0], n[1], n[2]) : new Quaternion(n[0], n[1], n[2], n[3]);
            // The Inspector then shows the angles as they were typed.
            if (n.Length == 3 && property.propertyPath == "m_LocalRotation" &&
                property.serializedObject.FindProperty("m_LocalEulerAnglesHint") is { } hint)
                hint.vector3Value = new Vector3(n[0], n[1], n[2]);
        }

        /// <summary>A [SerializeReference] field: null, or an object whose "$type" makes a new instance.</summary>
        static void SetInstance(SerializedProperty property, JToken value, string what)
        {
            if (References.IsNone(value))
            {
                property.managedReferenceValue = null;
                return;
            }
            if (value is not JObject members) throw Typed.Wrong(what, "null, or a JSON object with a \"$type\" and fields", value);
            if (members["$type"] is { } name && PropertyPaths.FieldOf(property, out var declared) != null)
            {
                var types = TypeCache.GetTypesDerivedFrom(declared).Append(declared)
                    .Where(type => !type.IsAbstract && type.IsSerializable && !type.ContainsGenericParameters &&
                        !typeof(Object).IsAssignableFrom(type))
                    .ToList();
                var full = Json.Scalar(name)?.Replace('/', '.') ?? "";
                var chosen = types.Find(type => TypeNames.Full(type) == full) ??
                    types[Typed.Choice(name, what + ".$type", types.ConvertAll(type => type.Name))];
                property.managedReferenceValue = Activator.CreateInstance(chosen, nonPublic: true);
            }
            SetMembers(property, members);
        }
    }
}
