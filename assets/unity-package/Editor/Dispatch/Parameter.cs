using System;
using System.Globalization;
using System.Linq;
using System.Reflection;
using Newtonsoft.Json.Linq;

namespace UnityBridge
{
    /// <summary>One [Param] field: how it is described, and how a JSON value becomes its value.</summary>
    sealed class Parameter
    {
        public readonly FieldInfo Field;
        public readonly ParamAttribute Attribute;
        public readonly string Name;
        readonly string kind;

        public Parameter(FieldInfo field, ParamAttribute attribute)
        {
            Field = field;
            Attribute = attribute;
            Name = Words.Split(field.Name, '_');
            kind = Type.IsEnum ? "choice" : Type.GetTypeCode(Type) switch
            {
                TypeCode.String => "string",
                TypeCode.Boolean => "boolean",
                TypeCode.Int32 or TypeCode.Int64 => "integer",
                TypeCode.Single or TypeCode.Double => "number",
                _ => throw new ArgumentException($"its parameter {field.Name} is a {Type.Name}, not a string, bool, number or enum"),
            };
        }

        Type Type => Nullable.GetUnderlyingType(Field.FieldType) ?? Field.FieldType;

        string[] Choices => Enum.GetNames(Type).Select(name => Words.Split(name, '-')).ToArray();

        /// <summary>Version 1 sends every value as a string, so each goes through its text.</summary>
        public object Convert(JToken value)
        {
            var text = Json.Scalar(value);
            var result = text == null ? null : kind == "string" ? text : Parse(text.Trim());
            return result ?? throw new ArgumentException($"'{Name}' must be {Expected()}, not {Words.Clip(Json.Text(value), 60)}.");
        }

        object Parse(string text)
        {
            if (kind == "boolean") return bool.TryParse(text, out var flag) ? flag : null;
            // By name only: Enum.Parse would also take a number.
            if (kind == "choice")
                return Enum.GetNames(Type).FirstOrDefault(n => Words.Loose(n) == Words.Loose(text)) is { } name ? Enum.Parse(Type, name) : null;
            if (!double.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out var number)) return null;
            if (!(number >= Attribute.Min && number <= Attribute.Max) || double.IsInfinity(number)) return null;
            if (kind == "number") return System.Convert.ChangeType(number, Type, CultureInfo.InvariantCulture);
            if (!long.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out var whole)) return null;
            return Type == typeof(long) ? whole : whole == (int)whole ? (object)(int)whole : null;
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
                _ => "a string",
            };
        }

        public JObject Describe(Command defaults)
        {
            var json = new JObject { ["name"] = Name, ["type"] = kind, ["help"] = Attribute.Help };
            if (Attribute.Required) json["required"] = true;
            else if (Field.GetValue(defaults) is { } value) json["default"] = new JValue(kind == "choice" ? Words.Split(value.ToString(), '-') : value);
            if (Attribute.Positional) json["positional"] = true;
            if (kind == "choice") json["choices"] = new JArray(Choices);
            if (!double.IsInfinity(Attribute.Min)) json["min"] = Attribute.Min;
            if (!double.IsInfinity(Attribute.Max)) json["max"] = Attribute.Max;
            return json;
        }
    }
}
