using System;
using System.Collections.Generic;
using System.Globalization;
using System.Reflection;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    /// <summary>Copies an object's [Saved] fields to JSON and back.</summary>
    static class SavedFields
    {
        static readonly Dictionary<Type, List<FieldInfo>> Known = new Dictionary<Type, List<FieldInfo>>();

        public static JObject Read(object owner)
        {
            var json = new JObject();
            foreach (var field in Of(owner.GetType()))
                if (field.GetValue(owner) is { } value)
                    json[field.Name] = IsPlain(field.FieldType) ? new JValue(field.FieldType.IsEnum ? value.ToString() : value) : (JToken)Read(value);
            return json;
        }

        public static void Write(object owner, JObject json)
        {
            foreach (var field in Of(owner.GetType()))
            {
                var type = field.FieldType;
                if (json[field.Name] is JObject inner) Write(field.GetValue(owner), inner);
                else if (json[field.Name] is JValue { Value: var value })
                    field.SetValue(owner, type.IsEnum ? Enum.Parse(type, (string)value) : Convert.ChangeType(value, type, CultureInfo.InvariantCulture));
            }
        }

        static bool IsPlain(Type type) => type.IsPrimitive || type.IsEnum || type == typeof(string);

        static List<FieldInfo> Of(Type type)
        {
            if (Known.TryGetValue(type, out var fields)) return fields;
            fields = new List<FieldInfo>();
            const BindingFlags declared = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
            for (var level = type; level != null; level = level.BaseType)
                foreach (var field in level.GetFields(declared))
                {
                    if (!field.IsDefined(typeof(SavedAttribute), false)) continue;
                    if (!IsPlain(field.FieldType) && Of(field.FieldType).Count == 0)
                        throw new InvalidOperationException($"{type.Name}.{field.Name} cannot be [Saved]: a {field.FieldType.Name} would be lost in a reload.");
                    fields.Add(field);
                }
            return Known[type] = fields;
        }
    }
}
