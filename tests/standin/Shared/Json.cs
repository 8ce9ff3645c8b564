using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace StandIn
{
    sealed class Map : Dictionary<string, object> { }

    /// <summary>JSON as maps, lists and scalars. Newtonsoft stays out, so that only a project can load it.</summary>
    static class Json
    {
        public static object Parse(string text) => new JsonReader(text).ReadAll();

        public static object Get(this object map, string key) => map is Map m && m.TryGetValue(key, out var value) ? value : null;
        public static object At(this object list, int index) => list.Items()[index];
        public static List<object> Items(this object list) => (List<object>)list ?? new List<object>();
        public static Map Fields(this object map) => (Map)map ?? new Map();
        public static string Text(this object value) => (string)value;
        public static int Int(this object value, int fallback = 0) => value == null ? fallback : (int)(double)value;
        public static bool Bool(this object value, bool fallback = false) => value == null ? fallback : (bool)value;
        public static string[] Texts(this object list) => list.Items().ConvertAll(item => (string)item).ToArray();

        public static string Write(object value)
        {
            var text = new StringBuilder();
            Write(text, value);
            return text.ToString();
        }

        static void Write(StringBuilder text, object value)
        {
            var separator = "";
            switch (value)
            {
                case null:
                    text.Append("null");
                    break;
                case bool flag:
                    text.Append(flag ? "true" : "false");
                    break;
                case string words:
                    Quote(text, words);
                    break;
                case Map map:
                    text.Append('{');
                    foreach (var pair in map)
                    {
                        Quote(text.Append(separator), pair.Key);
                        Write(text.Append(':'), pair.Value);
                        separator = ",";
                    }
                    text.Append('}');
                    break;
                case IEnumerable items:
                    text.Append('[');
                    foreach (var item in items)
                    {
                        Write(text.Append(separator), item);
                        separator = ",";
                    }
                    text.Append(']');
                    break;
                default:
                    text.Append(((IFormattable)value).ToString(null, CultureInfo.InvariantCulture));
                    break;
            }
        }

        static void Quote(StringBuilder text, string words)
        {
            text.Append('"');
            foreach (var c in words)
            {
                if (c == '"' || c == '\\') text.Append('\\').Append(c);
                else if (c < ' ' || c > '~') text.Append("\\u").Append(((int)c).ToString("x4"));
                else text.Append(c);
            }
            text.Append('"');
        }
    }
}
