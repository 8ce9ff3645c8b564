using System;

namespace UnityAgentBridge
{
    /// <summary>Types as C# spells them.</summary>
    static class TypeNames
    {
        public static string Short(Type type) => Spell(type, withNamespace: false);

        /// <summary>Type arguments stay short.</summary>
        public static string Full(Type type) => Spell(type, withNamespace: true);

        static string Spell(Type type, bool withNamespace)
        {
            if (type == null) return "?";
            if (type.IsGenericParameter) return type.Name;
            if (type.HasElementType)
                return Spell(type.GetElementType(), withNamespace) +
                    (type.IsArray ? "[" + new string(',', type.GetArrayRank() - 1) + "]" : type.IsPointer ? "*" : "");
            if (!withNamespace && Keyword(type) is { } keyword) return keyword;
            if (Nullable.GetUnderlyingType(type) is { } inner) return Spell(inner, withNamespace) + "?";
            if (type.Name.Contains("AnonymousType")) return "anonymous type";
            var arguments = Array.ConvertAll(type.GetGenericArguments(), Short);
            if (type.Namespace == "System" && type.Name.StartsWith("ValueTuple`", StringComparison.Ordinal) && !type.IsGenericTypeDefinition)
                return "(" + string.Join(", ", arguments) + ")";
            return (withNamespace && type.Namespace != null ? type.Namespace + "." : "") + Nested(type, arguments, arguments.Length);
        }

        /// <summary>A nested type carries its outer types' arguments before its own.</summary>
        static string Nested(Type type, string[] arguments, int end)
        {
            var start = type.IsNested ? Math.Min(end, type.DeclaringType.GetGenericArguments().Length) : 0;
            var own = end > start ? "<" + string.Join(", ", arguments, start, end - start) + ">" : "";
            return (type.IsNested ? Nested(type.DeclaringType, arguments, start) + "." : "") + type.Name.Split('`')[0] + own;
        }

        static string Keyword(Type type) => type.IsEnum ? null : Type.GetTypeCode(type) switch
        {
            TypeCode.Boolean => "bool",
            TypeCode.Char => "char",
            TypeCode.SByte => "sbyte",
            TypeCode.Byte => "byte",
            TypeCode.Int16 => "short",
            TypeCode.UInt16 => "ushort",
            TypeCode.Int32 => "int",
            TypeCode.UInt32 => "uint",
            TypeCode.Int64 => "long",
            TypeCode.UInt64 => "ulong",
            TypeCode.Single => "float",
            TypeCode.Double => "double",
            TypeCode.Decimal => "decimal",
            TypeCode.String => "string",
            _ => type == typeof(void) ? "void" : type == typeof(object) ? "object" : null,
        };
    }
}
