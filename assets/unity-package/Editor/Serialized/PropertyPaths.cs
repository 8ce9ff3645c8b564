using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>Finds a serialized property by raw path, or with Inspector names and short indices: Materials[0], Stats.Max Health.</summary>
    static class PropertyPaths
    {
        const string Element = ".Array.data[", FontColor = "m_fontColor";
        const BindingFlags Declared = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        // What Unity's own Inspectors call the properties whose raw names differ. They count only where nothing else fits.
        static readonly Dictionary<string, string> Labels = new Dictionary<string, string>
        {
            ["position"] = "m_LocalPosition",
            ["rotation"] = "m_LocalRotation",
            ["scale"] = "m_LocalScale",
            ["tag"] = "m_TagString",
            ["active"] = "m_IsActive",
            ["static"] = "m_StaticEditorFlags",
            ["background"] = "m_BackGroundColor",
            ["sourceimage"] = "m_Sprite",
            ["material"] = "m_Materials.Array.data[0]",
            ["lineardamping"] = "m_Drag",
            ["angulardamping"] = "m_AngularDrag",
            ["drag"] = "m_LinearDamping",
            ["angulardrag"] = "m_AngularDamping",
            ["vertexcolor"] = FontColor,
            ["font"] = "m_FontData.m_Font",
            ["fontsize"] = "m_FontData.m_FontSize",
            ["fontstyle"] = "m_FontData.m_FontStyle",
            ["alignment"] = "m_FontData.m_Alignment",
        };

        /// <summary>The path as replies spell it.</summary>
        public static string Short(SerializedProperty property) => property.propertyPath.Replace(Element, "[");

        /// <summary>m_MaxSpeed, _maxSpeed, "Max Speed" and the field behind a property MaxSpeed are all maxspeed.</summary>
        public static string Loose(string name)
        {
            var bare = name.StartsWith("m_", StringComparison.Ordinal) ? name.Substring(2) : name;
            return Words.Loose(bare.Replace(">k__BackingField", "").TrimStart('<').Replace(" ", ""));
        }

        /// <exception cref="Refused">With the nearest names.</exception>
        public static SerializedProperty Find(SerializedObject owner, string path)
        {
            if (path != "" && owner.FindProperty(path) is { } exact) return exact;
            SerializedProperty property = null;
            foreach (var part in path.Replace(Element, "[").Replace(".Array.size", ".size").Replace("[", ".[").Split('.'))
                property = Child(owner, property, part);
            return property;
        }

        /// <param name="parent">Null for the top level.</param>
        public static SerializedProperty Child(SerializedObject owner, SerializedProperty parent, string name)
        {
            var holder = parent == null ? owner.targetObject.GetType().Name : Short(parent);
            if (parent != null && IsList(parent))
            {
                if (Loose(name) is "size" or "length" or "count") return owner.FindProperty(parent.propertyPath + ".Array.size");
                if (PathStep.IndexAt(name, out var index) == 0 && index < parent.arraySize) return parent.GetArrayElementAtIndex(index);
                throw new Refused("no_such_property", $"{holder} has {Words.Count(parent.arraySize, "item")}, counted from [0], and no " +
                    $"'{Words.Clip(name, 60)}'. Set {holder}.size, or the whole list.");
            }
            var all = Children(owner, parent, hidden: true).ToList();
            var wanted = Loose(name);
            var found = all.FindAll(each => each.name == name);
            if (found.Count == 0) found = all.FindAll(each => Loose(each.name) == wanted || Loose(each.displayName) == wanted);
            // A script's own `name` or `enabled` comes before the hidden one that every script has.
            if (found.Count > 1 && found.FindAll(each => each.name is not ("m_Name" or "m_Enabled" or "m_Script")) is { Count: > 0 } own)
                found = own;
            // TextMeshPro inherits an m_Color that it never uses.
            if (parent == null && found.Count == 1 && found[0].name == "m_Color" && Components.Is(owner.targetObject, "TMP_Text"))
                return owner.FindProperty(FontColor) ?? found[0];
            if (found.Count == 1) return found[0];
            if (found.Count > 1)
                throw new Refused("ambiguous_property",
                    $"'{name}' fits several properties of {holder}: {string.Join(", ", found.Select(Short))}.");
            if (parent == null && Labels.TryGetValue(wanted, out var raw) && owner.FindProperty(raw) is { } labelled) return labelled;
            var near = Spelling.Nearest(wanted, all.Select(each => Loose(each.name))).Select(loose => all.Find(each => Loose(each.name) == loose))
                .Concat(all.Where(each => wanted != "" && Loose(each.name).Contains(wanted)));
            var shown = Words.Clip(string.Join(", ", Children(owner, parent, hidden: false).Select(each => each.name)), 600);
            throw new Refused("no_such_property", $"{holder} has no serialized property '{Words.Clip(name, 100)}'. " +
                (Spelling.Offer(near.Select(Short)) ?? $"It has {(shown == "" ? "none" : shown)}."));
        }

        /// <summary>Unity counts a string as an array too.</summary>
        public static bool IsList(SerializedProperty property) => property.isArray && property.propertyType != SerializedPropertyType.String;

        /// <summary>One level only, so that references which form a cycle cannot trap it.</summary>
        public static IEnumerable<SerializedProperty> Children(SerializedObject owner, SerializedProperty parent, bool hidden)
        {
            // The parts of these are Unity's bookkeeping.
            if (parent?.propertyType is SerializedPropertyType.ObjectReference or SerializedPropertyType.String) yield break;
            var depth = parent?.depth ?? -1;
            var each = parent?.Copy() ?? owner.GetIterator();
            for (var enter = true; (hidden ? each.Next(enter) : each.NextVisible(enter)) && each.depth > depth; enter = false)
                yield return each.Copy();
        }

        /// <summary>Every property at any depth, as one iterator that moves on. Managed references can form a cycle.</summary>
        public static IEnumerable<SerializedProperty> All(UnityEngine.Object target)
        {
            using var owner = new SerializedObject(target);
            var (each, seen) = (owner.GetIterator(), new HashSet<long>());
            for (var enter = true; each.Next(enter);)
            {
                yield return each;
                enter = each.propertyType == SerializedPropertyType.ManagedReference ? seen.Add(each.managedReferenceId)
                    : each.propertyType is not (SerializedPropertyType.String or SerializedPropertyType.ObjectReference);
            }
        }

        /// <summary>The numbers of a vector, a rotation, a rectangle or bounds; null for any other property.</summary>
        public static List<SerializedProperty> Numbers(SerializedProperty property) => property.propertyType
            is SerializedPropertyType.Vector2 or SerializedPropertyType.Vector3 or SerializedPropertyType.Vector4
            or SerializedPropertyType.Vector2Int or SerializedPropertyType.Vector3Int or SerializedPropertyType.Quaternion
            or SerializedPropertyType.Rect or SerializedPropertyType.RectInt or SerializedPropertyType.Bounds or SerializedPropertyType.BoundsInt
            ? Children(property.serializedObject, property, hidden: true)
                .SelectMany(part => Numbers(part) ?? new List<SerializedProperty> { part }).ToList()
            : null;

        /// <summary>The C# field behind a property, or behind its list; null for one that is native.</summary>
        public static FieldInfo FieldOf(SerializedProperty property, out Type type)
        {
            type = property.serializedObject.targetObject.GetType();
            FieldInfo field = null;
            var path = "";
            foreach (var part in property.propertyPath.Replace(Element, ".[").Split('.'))
            {
                if (part.StartsWith("[", StringComparison.Ordinal))
                {
                    type = type.GetElementType() ?? type.GetGenericArguments().FirstOrDefault();
                    path += ".Array.data" + part;
                }
                else
                {
                    if (field != null && field.IsDefined(typeof(SerializeReference), false))
                        type = property.serializedObject.FindProperty(path) is { propertyType: SerializedPropertyType.ManagedReference } held
                            ? held.managedReferenceValue?.GetType() : type;
                    for (field = null; field == null && type != null; type = type.BaseType) field = type.GetField(part, Declared);
                    type = field?.FieldType;
                    path += path == "" ? part : "." + part;
                }
                if (type == null) return null;
            }
            return field;
        }

        /// <summary>The enum that a property holds, or null. Unity's components store many as plain numbers, beside a typed C# property.</summary>
        public static Type EnumOf(SerializedProperty property)
        {
            if (FieldOf(property, out var type) == null && property.depth == 0 && property.propertyType == SerializedPropertyType.Integer)
            {
                var name = Loose(property.name);
                type = Array.Find(property.serializedObject.targetObject.GetType().GetProperties(),
                    each => each.PropertyType.IsEnum && Loose(each.Name) == name)?.PropertyType;
            }
            return type is { IsEnum: true } ? type : null;
        }

        /// <summary>Unity leaves the attribute off a Rigidbody's constraints.</summary>
        public static bool IsFlags(Type type) =>
            type.IsDefined(typeof(FlagsAttribute), false) || type.FullName == "UnityEngine.RigidbodyConstraints";

        /// <summary>All bits of a flags enum. Unity would clamp -1 to 0 in an unsigned field.</summary>
        public static long Everything(Type flags) => Type.GetTypeCode(flags) switch
        {
            TypeCode.Byte => byte.MaxValue,
            TypeCode.UInt16 => ushort.MaxValue,
            TypeCode.UInt32 => uint.MaxValue,
            _ => -1L,
        };

        public static bool IsLayer(SerializedProperty property) =>
            property.serializedObject.targetObject is GameObject && property.propertyPath == "m_Layer";

        public static string Index(int index) => "[" + index.ToString(CultureInfo.InvariantCulture) + "]";
    }
}
