using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Runtime.Serialization;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>Turns an object into data and back. Data is maps and lists, whose leaves are text, an Object or null.</summary>
    sealed class Serializer
    {
        const int DepthLimit = 10;
        public const string NullId = "-2";

        static readonly CultureInfo Invariant = CultureInfo.InvariantCulture;

        // What [SerializeReference] fields point at lies beside the fields, under `references`.
        readonly Map root;
        Dictionary<string, object> managed;

        public Serializer(Map root) => this.root = root;

        public static Map Capture(Object thing, bool structure = false)
        {
            var data = new Map();
            new Serializer(data).WriteFields(thing, data, structure, 0);
            if (thing is IOpaque opaque)
            {
                foreach (var pair in opaque.Data.Where(pair => !data.ContainsKey(pair.Key) && !Documents.IsStructure(pair.Key)))
                    data[pair.Key] = Copy(pair.Value);
            }
            if (data.TryGetValue("references", out var references) && data.Remove("references"))
            {
                var ordered = new Map();
                foreach (var pair in data) ordered[pair.Key] = pair.Value;
                ordered["references"] = references;
                return ordered;
            }
            return data;
        }

        /// <summary>Sets the fields that the data has.</summary>
        public static void Apply(Object thing, Map data)
        {
            if (thing is IOpaque opaque) opaque.Data = data;
            new Serializer(data).ReadFields(thing, data);
        }

        public static object Copy(object data, Func<Object, Object> swap = null)
        {
            if (data is List<object> list) return list.ConvertAll(item => Copy(item, swap));
            if (data is not Map map) return data is Object target && swap != null ? swap(target) : data;
            var copy = new Map();
            foreach (var pair in map) copy[pair.Key] = Copy(pair.Value, swap);
            return copy;
        }

        public static bool Same(object a, object b) =>
            a is Map map ? b is Map other && map.Count == other.Count && map.All(pair => Same(pair.Value, other.Get(pair.Key)))
            : a is List<object> list ? b is List<object> items && list.Count == items.Count && list.Zip(items, Same).All(same => same)
            : a is Object thing ? b is Object that && thing.Id == that.Id : Equals(a, b);

        public static Type ManagedType(object entry) => entry.Get("type") is Map type
            ? Type.GetType($"{type["ns"]}.{type["class"]}, {type["asm"]}".TrimStart('.').Replace('/', '+')) : null;

        public object Managed(object pointer) => Entries(false).Find(entry => Equals(entry.Get("rid"), pointer.Get("rid")));

        public object Write(object value, Type type, bool byReference = false, int depth = 0)
        {
            if (Field.ItemOf(type) is { } item)
            {
                var items = depth < DepthLimit ? (IEnumerable)value : null;
                return items?.Cast<object>().Select(each => Write(each, item, byReference, depth)).ToList() ?? new List<object>();
            }
            if (byReference) return new Map { ["rid"] = value == null ? NullId : Register(value) };
            if (type == typeof(object)) return Copy(value);
            if (typeof(Object).IsAssignableFrom(type)) return value;
            if (type == typeof(string)) return value ?? "";
            if (type.IsPrimitive || type.IsEnum) return Text(value ?? Activator.CreateInstance(type));
            var data = new Map();
            if (depth < DepthLimit) WriteFields(value ?? Blank(type), data, false, depth + 1);
            return data;
        }

        public object Read(object data, Type type, object old = null, bool byReference = false)
        {
            if (Field.ItemOf(type) is { } item)
            {
                var items = data as List<object> ?? new List<object>();
                var array = Array.CreateInstance(item, items.Count);
                for (var i = 0; i < items.Count; i++) array.SetValue(Read(items[i], item, null, byReference), i);
                return type.IsArray ? array : Activator.CreateInstance(type, array);
            }
            if (byReference) return Revive(data);
            if (type == typeof(object)) return Copy(data);
            if (typeof(Object).IsAssignableFrom(type)) return type.IsInstanceOfType(data) ? data : (data as Object)?.AsMissing(type);
            if (type == typeof(string)) return data as string ?? "";
            if (type.IsPrimitive || type.IsEnum) return Number(data as string, type);
            var value = old ?? Blank(type);
            if (data is Map fields) ReadFields(value, fields);
            return value;
        }

        public static string Text(object value) => value switch
        {
            bool flag => flag ? "1" : "0",
            float number => number == 0 ? "0" : number == 1 ? "1" : number.ToString("R", Invariant),
            double number => number.ToString("R", Invariant),
            ulong number => number.ToString(Invariant),
            _ => Convert.ToInt64(value).ToString(Invariant),
        };

        public static object Number(string text, Type type)
        {
            if (type == typeof(float) || type == typeof(double))
            {
                double.TryParse(text, NumberStyles.Float, Invariant, out var real);
                return type == typeof(float) ? (float)real : (object)real;
            }
            if (type == typeof(ulong)) return ulong.TryParse(text, out var large) ? large : 0;
            long.TryParse(text, NumberStyles.Integer, Invariant, out var whole);
            if (type.IsEnum) return Enum.ToObject(type, Number(text, Enum.GetUnderlyingType(type)));
            if (type == typeof(bool)) return whole != 0;
            if (type == typeof(long)) return whole;
            long Limit(string name) => Convert.ToInt64(type.GetField(name).GetValue(null));
            return Convert.ChangeType(whole is >= 0 and < 128 ? whole : Math.Max(Limit("MinValue"), Math.Min(Limit("MaxValue"), whole)), type);
        }

        static object Blank(Type type) =>
            type.IsValueType || type.GetConstructor((System.Reflection.BindingFlags)52, null, Type.EmptyTypes, null) != null
                ? Activator.CreateInstance(type, true) : FormatterServices.GetUninitializedObject(type);

        void WriteFields(object owner, Map data, bool structure, int depth)
        {
            (owner as ISerializationCallbackReceiver)?.OnBeforeSerialize();
            foreach (var field in Field.Of(owner.GetType()))
            {
                if (structure || !field.Structure) data[field.Name] = Write(field.Get(owner), field.Type, field.ByReference, depth);
            }
        }

        void ReadFields(object owner, Map data)
        {
            foreach (var field in Field.Of(owner.GetType()))
            {
                if (field.Structure || !data.TryGetValue(field.Name, out var value)) continue;
                field.Set(owner, Read(value, field.Type, value is Map ? field.Get(owner) : null, field.ByReference));
            }
            (owner as ISerializationCallbackReceiver)?.OnAfterDeserialize();
        }

        List<object> Entries(bool make)
        {
            if (make && !root.ContainsKey("references")) root["references"] = new Map { ["version"] = "2", ["RefIds"] = new List<object>() };
            return root.Get("references").Get("RefIds").Items();
        }

        string Register(object value)
        {
            managed ??= new Dictionary<string, object>();
            if (managed.FirstOrDefault(pair => ReferenceEquals(pair.Value, value)).Key is { } known) return known;
            var (type, data, id) = (value.GetType(), new Map(), Text(1000 + Entries(true).Count));
            var name = type.FullName.Substring(type.Namespace?.Length + 1 ?? 0).Replace('+', '/');
            var described = new Map { ["class"] = name, ["ns"] = type.Namespace ?? "", ["asm"] = type.Assembly.GetName().Name };
            managed[id] = value;
            Entries(true).Add(new Map { ["rid"] = id, ["type"] = described, ["data"] = data });
            WriteFields(value, data, false, 0);
            return id;
        }

        object Revive(object pointer)
        {
            managed ??= new Dictionary<string, object>();
            if (Managed(pointer) is not Map entry || ManagedType(entry) is not { } type) return null;
            if (managed.TryGetValue(entry["rid"].Text(), out var value)) return value;
            managed[entry["rid"].Text()] = value = Blank(type);
            ReadFields(value, entry.Get("data") as Map ?? new Map());
            return value;
        }
    }

    /// <summary>An object whose class is not loaded. Its data is kept, and written back.</summary>
    interface IOpaque
    {
        Map Data { get; set; }
        Document Origin { get; }
    }
}
