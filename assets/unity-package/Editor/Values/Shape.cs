using System;
using System.Collections;
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace UnityAgentBridge
{
    /// <summary>What can be read from a type's instances without running any of its code.</summary>
    sealed class Shape
    {
        const BindingFlags Declared = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        static readonly Dictionary<Type, Shape> Known = new Dictionary<Type, Shape>();

        public readonly List<(string Name, FieldInfo Field)> Fields = new List<(string, FieldInfo)>();

        /// <summary>An anonymous type, a tuple or a pair: only a way to return several things.</summary>
        public readonly bool IsBundle;

        /// <summary>Its fields mean nothing to the reader: a class of .NET's, or an iterator.</summary>
        public readonly bool IsOpaque;

        /// <summary>A struct of numbers, such as Vector3, which is shown at any depth.</summary>
        public readonly bool IsFlat;

        /// <summary>It holds its items, so enumerating it computes and consumes nothing.</summary>
        public readonly bool IsCollection;

        readonly Type type;

        public string Name => TypeNames.Short(type);

        public static Shape Of(Type type)
        {
            lock (Known) return Known.TryGetValue(type, out var shape) ? shape : Known[type] = new Shape(type);
        }

        Shape(Type type)
        {
            this.type = type;
            var generated = type.Name[0] == '<';
            IsBundle = generated ? type.Name.Contains("AnonymousType") : IsPairOrTuple(type);
            Collect(type);
            IsOpaque = !IsBundle && (generated || (IsIn(type, "System") && Fields.Count == 0));
            var sequence = typeof(IEnumerable).IsAssignableFrom(type);
            IsFlat = type.IsValueType && !sequence && Fields.TrueForAll(pair => pair.Field.FieldType.IsPrimitive || pair.Field.FieldType.IsEnum);
            IsCollection = sequence &&
                Array.Exists(type.GetInterfaces(), face => face.Name is "ICollection" or "ICollection`1" or "IReadOnlyCollection`1");
        }

        static bool IsPairOrTuple(Type type) =>
            typeof(ITuple).IsAssignableFrom(type) || type == typeof(DictionaryEntry) ||
            (type.IsGenericType && type.GetGenericTypeDefinition() == typeof(KeyValuePair<,>));

        static bool IsIn(Type type, string root) =>
            type.Namespace is { } space && (space == root || space.StartsWith(root + ".", StringComparison.Ordinal));

        void Collect(Type level)
        {
            if (level == null || level == typeof(UnityEngine.Object)) return;
            Collect(level.BaseType);
            var system = IsIn(level, "System");
            var library = system || IsIn(level, "UnityEngine") || IsIn(level, "UnityEditor");
            foreach (var field in level.GetFields(Declared))
            {
                var kind = field.FieldType;
                if (kind.IsPointer || (library && kind == typeof(IntPtr)) || typeof(Delegate).IsAssignableFrom(kind)) continue;
                // A game keeps its state in private fields. Of a library's classes, only what the Inspector would show is of use.
                var shown = !library || field.IsPublic || IsBundle ||
                    (!system && (level.IsValueType || field.Name[0] == '<' || field.IsDefined(typeof(UnityEngine.SerializeField), false)));
                if (shown) Fields.Add((NameOf(field.Name, library), field));
            }
        }

        static string NameOf(string field, bool library)
        {
            // The compiler names the field behind an auto-property after it, in angle brackets.
            if (field[0] == '<' && field.IndexOf('>') is > 1 and var end) return field.Substring(1, end - 1);
            var prefixed = library && field.Length > 2 && field.StartsWith("m_", StringComparison.Ordinal);
            return prefixed ? char.ToLowerInvariant(field[2]) + field.Substring(3) : field;
        }

        /// <summary>The public properties that no field stands for, or null. Those that every Unity object has are not news.</summary>
        public string Unread()
        {
            if (IsBundle || (type.IsValueType && (IsIn(type, "UnityEngine") || IsIn(type, "System")))) return null;
            var names = new List<string>();
            foreach (var property in type.GetProperties(BindingFlags.Instance | BindingFlags.Public))
            {
                var name = Words.Loose(property.Name);
                if (property.CanRead && property.GetIndexParameters().Length == 0 && !EngineValues.IsCommonOrShown(property) &&
                    !property.IsDefined(typeof(ObsoleteAttribute), false) && !Fields.Exists(pair => Words.Loose(pair.Name) == name))
                    names.Add(property.Name);
            }
            return names.Count == 0 ? null : Words.Clip(string.Join(", ", names), 300);
        }
    }
}
