using System;
using System.Collections.Generic;
using Newtonsoft.Json.Linq;
using UnityEditor;
using Object = UnityEngine.Object;

namespace UnityAgentBridge
{
    /// <summary>
    /// Serialized properties as one flat object of path and value, in forms that <see cref="PropertyWriter"/> takes back.
    /// It runs none of the project's getters. A text in angle brackets stands for what was left out.
    /// </summary>
    sealed class PropertyReader
    {
        public const int DefaultLimit = 200;
        const int ShortList = 20, ShortText = 500, LongText = 100_000, MaxDepth = 12;

        readonly JObject json = new JObject();
        readonly HashSet<long> seen = new HashSet<long>();
        readonly Addresses addresses;
        readonly bool hidden, named;
        int room;

        PropertyReader(int limit, bool hidden, bool named, Addresses addresses) =>
            (room, this.hidden, this.named, this.addresses) = (limit, hidden, named, addresses ?? new Addresses());

        /// <param name="only">Paths or Inspector names, whose lists and texts are then given in full. Null or empty for all.</param>
        /// <param name="limit">How many values at most. If there are more, the key "$more" says so.</param>
        /// <param name="hidden">Also those that the Inspector does not show.</param>
        public static JObject Read(Object target, IReadOnlyList<string> only = null, int limit = DefaultLimit, bool hidden = false,
            Addresses addresses = null)
        {
            using var owner = new SerializedObject(target);
            var reader = new PropertyReader(limit, hidden, only?.Count > 0, addresses);
            if (reader.named)
                foreach (var path in only) reader.Add(PropertyPaths.Find(owner, path), 0);
            else
            {
                // The Inspector has it as the checkbox in the title.
                if (owner.FindProperty("m_Enabled") is { } enabled) reader.Add(enabled, 0);
                foreach (var property in PropertyPaths.Children(owner, null, hidden))
                    if ((hidden || property.name != "m_Script") && !reader.Add(property, 0)) break;
            }
            return reader.json;
        }

        /// <summary>False once there is no room.</summary>
        bool Add(SerializedProperty property, int depth)
        {
            var path = PropertyPaths.Short(property);
            if (room <= 0)
            {
                json["$more"] ??= $"<more from {path} on: name a property, or raise --limit>";
                return false;
            }
            if (Value(property) is { } value) return Put(path, value);
            if (depth >= MaxDepth) return Put(path, "<deeper: name this property>");
            if (PropertyPaths.IsList(property)) return AddItems(property, path, depth);
            if (property.propertyType == SerializedPropertyType.ManagedReference)
            {
                if (string.IsNullOrEmpty(property.managedReferenceFullTypename)) return Put(path, JValue.CreateNull());
                if (!seen.Add(property.managedReferenceId)) return Put(path, "<the same instance as above>");
                Put(path + ".$type", property.managedReferenceFullTypename.Substring(property.managedReferenceFullTypename.IndexOf(' ') + 1));
            }
            // Such as a hash, whose parts are hidden.
            else if (property.propertyType != SerializedPropertyType.Generic && !(named && property.hasChildren))
                return Put(path, $"<{property.propertyType}{(property.hasChildren ? ": name this property" : "")}>");
            foreach (var child in PropertyPaths.Children(property.serializedObject, property, hidden || !property.hasVisibleChildren))
                if (!Add(child, depth + 1)) return false;
            return true;
        }

        bool AddItems(SerializedProperty list, string path, int depth)
        {
            var count = list.arraySize;
            if (count == 0) return Put(path, new JArray());
            var shown = named ? count : Math.Min(count, ShortList);
            if (count > Math.Min(shown, room)) Put(path + ".size", count);
            for (var i = 0; i < shown; i++)
                if (!Add(list.GetArrayElementAtIndex(i), depth + 1)) return false;
            return shown == count || Put(path + PropertyPaths.Index(shown), $"<{Words.Count(count - shown, "more item")}: name this property>");
        }

        bool Put(string path, JToken value)
        {
            json[path] = value;
            room--;
            return true;
        }

        /// <summary>Null for a property that is not one value.</summary>
        JToken Value(SerializedProperty property)
        {
            switch (property.propertyType)
            {
                case SerializedPropertyType.Boolean: return property.boolValue;
                case SerializedPropertyType.Float:
                    return property.type == "double" ? Scalars.Number(property.doubleValue) : Scalars.Number(property.floatValue);
                case SerializedPropertyType.String: return Words.Clip(property.stringValue ?? "", named ? LongText : ShortText);
                case SerializedPropertyType.Character: return ((char)property.intValue).ToString();
                case SerializedPropertyType.ArraySize: return property.intValue;
                case SerializedPropertyType.Color: return Typed.ColorJson(property.colorValue);
                case SerializedPropertyType.AnimationCurve: return Curves.ToJson(property.animationCurveValue);
                case SerializedPropertyType.Gradient: return Curves.ToJson(GradientValues.Get(property));
                case SerializedPropertyType.LayerMask: return Typed.MaskJson(property.intValue);
                case SerializedPropertyType.Integer or SerializedPropertyType.Enum: return Whole(property);
                case SerializedPropertyType.ObjectReference:
                    return addresses.OfAny(property.objectReferenceValue) ??
                        (ObjectIds.IsSet(property) ? "<missing>" : (JToken)JValue.CreateNull());
                default: return PropertyPaths.Numbers(property) is { } numbers ? new JArray(numbers.ConvertAll(Value)) : null;
            }
        }

        static JToken Whole(SerializedProperty property)
        {
            if (PropertyPaths.IsLayer(property)) return Typed.LayerName(property.intValue);
            if (PropertyPaths.EnumOf(property) is { } type)
            {
                var flags = PropertyPaths.IsFlags(type);
                var text = Enum.Format(type, Enum.ToObject(type, property.longValue), flags ? "F" : "G");
                if (!flags || Enum.IsDefined(type, Enum.ToObject(type, property.longValue))) return text;
                return property.longValue == 0 ? "Nothing" : property.longValue == PropertyPaths.Everything(type) ? "Everything" : text;
            }
            if (property.propertyType == SerializedPropertyType.Enum && property.enumValueIndex is >= 0 and var index)
                return property.enumNames[index];
            return property.type == "ulong" ? new JValue(unchecked((ulong)property.longValue)) : new JValue(property.longValue);
        }
    }
}
