using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace UnityAgentBridge
{
    /// <summary>Declarations as C# writes them.</summary>
    static class Signatures
    {
        static readonly Dictionary<string, string> Operators = new Dictionary<string, string>
        {
            { "op_Addition", "+" }, { "op_Subtraction", "-" }, { "op_Multiply", "*" }, { "op_Division", "/" }, { "op_Modulus", "%" },
            { "op_Equality", "==" }, { "op_Inequality", "!=" }, { "op_LessThan", "<" }, { "op_GreaterThan", ">" },
            { "op_LessThanOrEqual", "<=" }, { "op_GreaterThanOrEqual", ">=" }, { "op_UnaryNegation", "-" }, { "op_UnaryPlus", "+" },
            { "op_BitwiseAnd", "&" }, { "op_BitwiseOr", "|" }, { "op_ExclusiveOr", "^" }, { "op_OnesComplement", "~" },
            { "op_LeftShift", "<<" }, { "op_RightShift", ">>" }, { "op_LogicalNot", "!" }, { "op_Increment", "++" },
            { "op_Decrement", "--" }, { "op_True", "true" }, { "op_False", "false" },
        };

        public static string Of(MemberInfo member) => member switch
        {
            Type type => Declaration(type),
            FieldInfo field => Field(field),
            PropertyInfo property => Modifiers(property) + Property(property),
            EventInfo source => $"{Modifiers(source)}event {Name(source.EventHandlerType)} {source.Name}",
            MethodInfo method => Modifiers(method) + Method(method),
            _ => $"{Modifiers(member)}{member.DeclaringType.Name.Split('`')[0]}({Parameters((MethodBase)member)})",
        };

        static string Name(Type type) => TypeNames.Short(type);

        static string Declaration(Type type)
        {
            var (access, name) = (Reflected.Access(type), TypeNames.Full(type));
            if (type.BaseType == typeof(MulticastDelegate) && type.GetMethod("Invoke") is { } call)
                return $"{access} delegate {Name(call.ReturnType)} {name}({Parameters(call)})";
            if (type.IsEnum) return $"{(type.IsDefined(typeof(FlagsAttribute), false) ? "[Flags] " : "")}{access} enum {name}";
            var kind = type.IsInterface ? "interface" : type.IsValueType ? "struct"
                : (type.IsAbstract && type.IsSealed ? "static " : type.IsAbstract ? "abstract " : type.IsSealed ? "sealed " : "") + "class";
            var parent = type.IsValueType || type.BaseType == typeof(object) ? null : type.BaseType;
            var faces = type.GetInterfaces().Where(face => face.IsVisible && parent?.GetInterfaces().Contains(face) != true);
            var parents = string.Join(", ", faces.Prepend(parent).Where(each => each != null).Select(Name));
            return $"{access} {kind} {name}{(parents == "" ? "" : " : " + parents)}{Constraints(type.GetGenericArguments())}";
        }

        static string Field(FieldInfo field)
        {
            if (field.DeclaringType.IsEnum) return $"{field.Name} = {Literal(field.GetRawConstantValue(), typeof(long))}";
            var start = (field.IsDefined(typeof(UnityEngine.SerializeField), false) ? "[SerializeField] " : "") + Reflected.Access(field);
            return field.IsLiteral
                ? $"{start} const {Name(field.FieldType)} {field.Name} = {Literal(field.GetRawConstantValue(), field.FieldType)}"
                : $"{start} {(field.IsStatic ? "static " : "")}{(field.IsInitOnly ? "readonly " : "")}{Name(field.FieldType)} {field.Name}";
        }

        static string Property(PropertyInfo property)
        {
            var index = property.GetIndexParameters();
            var name = index.Length == 0 ? property.Name : $"this[{string.Join(", ", index.Select(Parameter))}]";
            string Accessor(MethodInfo method, string word) =>
                method == null ? "" : (Reflected.Access(method) == Reflected.Access(property) ? "" : Reflected.Access(method) + " ") + word + "; ";
            return $"{Returned(property.PropertyType)} {name} {{ {Accessor(property.GetMethod, "get")}{Accessor(property.SetMethod, "set")}}}";
        }

        static string Method(MethodInfo method)
        {
            var (returned, parameters) = (Returned(method.ReturnType), Parameters(method));
            if (method.Name is "op_Implicit" or "op_Explicit")
                return $"{method.Name.Substring(3).ToLowerInvariant()} operator {returned}({parameters})";
            if (Operators.TryGetValue(method.Name, out var sign)) return $"{returned} operator {sign}({parameters})";
            var arguments = method.GetGenericArguments();
            var generic = arguments.Length == 0 ? "" : $"<{string.Join(", ", arguments.Select(Name))}>";
            return $"{returned} {method.Name}{generic}({parameters}){Constraints(arguments)}";
        }

        static string Returned(Type type) => (type.IsByRef ? "ref " : "") + Name(type);

        static string Modifiers(MemberInfo member)
        {
            var method = Reflected.MethodOf(member);
            var word = method == null ? "" : method.IsStatic ? "static " : !method.IsVirtual || member.DeclaringType.IsInterface ? ""
                : method.IsAbstract ? "abstract "
                : (method.Attributes & MethodAttributes.NewSlot) == 0 ? "override " : method.IsFinal ? "" : "virtual ";
            return $"{Reflected.Access(member)} {word}";
        }

        static string Parameters(MethodBase method) =>
            (method.IsDefined(typeof(ExtensionAttribute), false) ? "this " : "") + string.Join(", ", method.GetParameters().Select(Parameter));

        static string Parameter(ParameterInfo parameter)
        {
            var type = parameter.ParameterType;
            var word = type.IsByRef ? parameter.IsOut ? "out " : parameter.IsIn ? "in " : "ref "
                : parameter.IsDefined(typeof(ParamArrayAttribute), false) ? "params " : "";
            return $"{word}{Name(type)} {parameter.Name}{(parameter.IsOptional ? " = " + Literal(parameter.RawDefaultValue, type) : "")}";
        }

        static string Literal(object value, Type type)
        {
            if (value is null or DBNull or Missing)
                return (type.IsValueType && Nullable.GetUnderlyingType(type) == null) || type.IsGenericParameter ? "default" : "null";
            if (type.IsEnum) return Enum.GetName(type, Enum.ToObject(type, value)) is { } name ? $"{Name(type)}.{name}" : $"({Name(type)}){value:D}";
            if (value is string text) return Json.Text(Words.Clip(text, 100));
            if (value is char or bool) return value is char ? $"'{value}'" : value.ToString().ToLowerInvariant();
            return Convert.ToString(value, CultureInfo.InvariantCulture) + (value is float single && float.IsFinite(single) ? "f" : "");
        }

        static string Constraints(Type[] arguments) => string.Concat(arguments.Where(argument => argument.IsGenericParameter).Select(argument =>
        {
            bool Has(GenericParameterAttributes flag) => (argument.GenericParameterAttributes & flag) != 0;
            var rules = argument.GetGenericParameterConstraints().Where(type => type != typeof(ValueType)).Select(Name).ToList();
            if (Has(GenericParameterAttributes.ReferenceTypeConstraint)) rules.Insert(0, "class");
            if (Has(GenericParameterAttributes.NotNullableValueTypeConstraint)) rules.Insert(0, "struct");
            else if (Has(GenericParameterAttributes.DefaultConstructorConstraint)) rules.Add("new()");
            return rules.Count == 0 ? "" : $" where {argument.Name} : {string.Join(", ", rules)}";
        }));
    }
}
