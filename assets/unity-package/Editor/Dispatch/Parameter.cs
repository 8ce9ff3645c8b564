using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    /// <summary>One [Param] field: how it is described, and how a JSON value becomes its value.</summary>
    sealed class Parameter
    {
        public readonly FieldInfo Field;
        public readonly ParamAttribute Attribute;
        public readonly string Name;
        public readonly bool IsList;
        readonly string kind;

        // Of the value, or of each item of a list.
        readonly Type type;

        public Parameter(FieldInfo field, ParamAttribute attribute)
        {
            Field = field;
            Attribute = attribute;
            Name = NameOf(field.Name);
            var declared = field.FieldType;
            IsList = declared.IsArray || (declared.IsGenericType && declared.GetGenericTypeDefinition() == typeof(List<>));
            type = IsList ? declared.GetElementType() ?? declared.GetGenericArguments()[0] : Nullable.GetUnderlyingType(declared) ?? declared;
            kind = type.IsEnum ? "choice" : typeof(JToken).IsAssignableFrom(declared) ? "json" : Type.GetTypeCode(type) switch
            {
                TypeCode.String => "string",
                TypeCode.Boolean => "boolean",
                TypeCode.Int32 or TypeCode.Int64 => "integer",
                TypeCode.Single or TypeCode.Double => "number",
                _ => throw new ArgumentException($"its parameter {field.Name} is a {TypeNames.Short(declared)}, " +
                    "not a string, bool, int, long, float, double, enum, list of those, or JToken"),
            };
        }

        /// <summary>MaxCount, _maxCount and m_MaxCount are all max_count.</summary>
        public static string NameOf(string field) =>
            Words.Split(field.Substring(field.StartsWith("m_", StringComparison.Ordinal) ? 2 : 0).Trim('_'), '_').Replace("__", "_");

        string[] Choices => Enum.GetNames(type).Select(Spell).ToArray();

        string Spell(string choice) => type.IsDefined(typeof(KeepsSpellingAttribute), false) ? choice : Words.Split(choice, '-');

        public object Convert(JToken value) => IsList ? ConvertAll(value as JArray ?? new JArray(value)) : ConvertOne(value);

        object ConvertAll(JArray values)
        {
            if (values.Count == 0 && Attribute.Required) throw new ArgumentException($"'{Name}' needs at least one value.");
            var items = Array.CreateInstance(type, values.Count);
            for (var index = 0; index < items.Length; index++) items.SetValue(ConvertOne(values[index]), index);
            return Field.FieldType.IsArray ? items : Activator.CreateInstance(Field.FieldType, new object[] { items });
        }

        /// <summary>Version 1 sends every value as a string, so each goes through its text.</summary>
        object ConvertOne(JToken value)
        {
            if (kind == "json" && type.IsInstanceOfType(value)) return value;
            var text = kind == "json" ? null : Json.Scalar(value);
            var result = text == null ? null : kind == "string" ? text : Parse(text.Trim());
            return result ?? throw new ArgumentException($"'{Name}' must be {Expected()}, not {Words.Clip(Json.Text(value), 60)}.");
        }

        object Parse(string text)
        {
            if (kind == "boolean") return bool.TryParse(text, out var flag) ? flag : null;
            // By name only: Enum.Parse would also take a number.
            if (kind == "choice")
                return Enum.GetNames(type).FirstOrDefault(n => Words.Loose(n) == Words.Loose(text)) is { } name ? Enum.Parse(type, name) : null;
            if (!double.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out var number)) return null;
            if (!(number >= Attribute.Min && number <= Attribute.Max) || double.IsInfinity(number)) return null;
            if (type == typeof(float) && Math.Abs(number) > float.MaxValue) return null;
            if (kind == "number") return System.Convert.ChangeType(number, type, CultureInfo.InvariantCulture);
            if (!long.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out var whole)) return null;
            return type == typeof(long) ? whole : whole == (int)whole ? (object)(int)whole : null;
        }

        string Expected()
        {
            var range = (double.IsInfinity(Attribute.Min) ? "" : FormattableString.Invariant($" from {Attribute.Min}")) +
                (double.IsInfinity(Attribute.Max) ? "" : FormattableString.Invariant($" up to {Attribute.Max}"));
            return kind switch
            {
                "choice" => "one of " + string.Join(", ", Choices),
                "boolean" => "true or false",
                "integer" => "a whole number" + range,
                "number" => "a number" + range,
                "json" => type == typeof(JArray) ? "a JSON list" : "a JSON object",
                _ => "a string",
            };
        }

        public JObject Describe(Command defaults)
        {
            var json = new JObject { ["name"] = Name, ["type"] = kind, ["help"] = Attribute.Help ?? "" };
            if (Attribute.Required) json["required"] = true;
            else if (Field.GetValue(defaults) is { } value) json["default"] = IsList ? DescribeAll((IEnumerable)value) : DescribeOne(value);
            if (IsList) json["multiple"] = true;
            if (Attribute.Positional) json["positional"] = true;
            if (kind == "choice") json["choices"] = new JArray(Choices);
            if (!double.IsInfinity(Attribute.Min)) json["min"] = Attribute.Min;
            if (!double.IsInfinity(Attribute.Max)) json["max"] = Attribute.Max;
            return json;
        }

        JToken DescribeAll(IEnumerable values) => new JArray(values.Cast<object>().Select(DescribeOne));

        JToken DescribeOne(object value) => value as JToken ?? new JValue(kind == "choice" ? Spell(value.ToString()) : value);
    }
}
