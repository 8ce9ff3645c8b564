using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    /// <summary>One conversion of a value to JSON, and what is left of its limits.</summary>
    sealed class ValueWalker
    {
        public const int MaxCharacters = 1_000_000;
        const int MaxItems = 10_000, MaxValues = 100_000, MaxDepth = 24, ShortText = 40;
        const double MaxSeconds = 2;

        readonly int depth;
        readonly double deadline = Clock.Now + MaxSeconds;
        readonly List<object> path = new List<object>();
        int values = MaxValues, characters = MaxCharacters;

        public ValueWalker(int depth) => this.depth = Math.Min(depth, MaxDepth);

        bool Spent => values <= 0 || characters <= 0 || Clock.Now > deadline;

        /// <param name="mayRun">The caller put this value here, so a lazy sequence is a query that they want run.</param>
        public JToken Read(object value, bool mayRun)
        {
            values--;
            if (value is JValue token) value = token.Value;
            if (value == null) return JValue.CreateNull();
            try
            {
                return Scalars.Number(value) ?? (Scalars.Text(value) is { } text ? Text(text) : Compound(value, mayRun));
            }
            catch (Exception error)
            {
                return Threw(error);
            }
        }

        JToken Compound(object value, bool mayRun)
        {
            var shape = Shape.Of(value.GetType());
            var identity = EngineValues.Identity(value);
            if (identity?["destroyed"] != null) return identity;
            // Transform and Animation are sequences too, and are wanted as objects.
            var listed = identity == null && value is IEnumerable && (mayRun || shape.IsCollection);
            if (!listed && identity == null && shape.IsOpaque) return Text(Opaque(value, shape));
            foreach (var outer in path)
                if (ReferenceEquals(outer, value)) return identity ?? Text($"<cycle: {shape.Name}>");
            if (path.Count >= depth && !shape.IsFlat) return identity ?? Text($"<{shape.Name}: beyond depth {depth}>");
            path.Add(value);
            try
            {
                if (!listed) return Members(value, shape, identity ?? new JObject(), mayRun && shape.IsBundle);
                return value is IDictionary or JObject ? Entries((IEnumerable)value, mayRun) : Items((IEnumerable)value, mayRun);
            }
            finally
            {
                path.RemoveAt(path.Count - 1);
            }
        }

        /// <summary>The ToString of a wrapper such as Lazy would run the code of what it wraps.</summary>
        static string Opaque(object value, Shape shape) =>
            value is IEnumerable ? $"<{shape.Name}: not enumerated>"
            : value.GetType().IsGenericType ? $"<{shape.Name}: not opened>"
            : Convert.ToString(value, CultureInfo.InvariantCulture);

        JToken Members(object value, Shape shape, JObject json, bool mayRun)
        {
            foreach (var pair in EngineValues.SafeProperties(value)) json[pair.Key] = Read(pair.Value, false);
            foreach (var (name, field) in shape.Fields)
            {
                if (Spent && !shape.IsFlat)
                {
                    json["$more"] = "<more fields>";
                    break;
                }
                characters -= name.Length;
                // A script's own `id` or `name`, or a field that hides an inherited one, must not replace the first.
                json[json.ContainsKey(name) ? field.DeclaringType.Name + "." + name : name] = Read(field.GetValue(value), mayRun);
            }
            if (path.Count == 1 && shape.Unread() is { } unread) json["$unread"] = $"<properties not run: {unread}>";
            return json;
        }

        JToken Items(IEnumerable sequence, bool mayRun)
        {
            var json = new JArray();
            if (Each(sequence, item => json.Add(Read(item, mayRun))) is { } rest) json.Add(rest);
            return json;
        }

        /// <summary>An object if the keys can be told apart as text; otherwise a list of pairs.</summary>
        JToken Entries(IEnumerable map, bool mayRun)
        {
            var entries = new List<(JToken Key, JToken Value)>();
            var rest = Each(map, item =>
            {
                var entry = item is JProperty property ? new DictionaryEntry(property.Name, property.Value) : (DictionaryEntry)item;
                entries.Add((Read(entry.Key, false), Read(entry.Value, mayRun)));
            });
            var names = new HashSet<string>();
            if (entries.TrueForAll(entry => Json.Scalar(entry.Key) is { } name && names.Add(name)))
            {
                var json = new JObject();
                foreach (var (key, value) in entries) json[Json.Scalar(key)] = value;
                if (rest != null) json["$more"] = rest;
                return json;
            }
            var pairs = new JArray();
            foreach (var (key, value) in entries) pairs.Add(new JObject { ["key"] = key, ["value"] = value });
            if (rest != null) pairs.Add(rest);
            return pairs;
        }

        /// <summary>Null if it reached the end; otherwise a note of why it did not.</summary>
        JToken Each(IEnumerable sequence, Action<object> take)
        {
            try
            {
                var items = sequence is IDictionary map ? map.GetEnumerator() : sequence.GetEnumerator();
                using (items as IDisposable)
                    for (var taken = 0; items.MoveNext(); taken++)
                    {
                        if (taken == MaxItems || Spent)
                            return sequence is ICollection all ? $"<{Words.Count(all.Count - taken, "more item")}>" : "<more items>";
                        take(items.Current);
                    }
                return null;
            }
            catch (Exception error)
            {
                return Threw(error);
            }
        }

        JToken Text(string text)
        {
            text = Words.Clip(text ?? "", Math.Max(characters, ShortText));
            characters -= text.Length;
            return text;
        }

        JToken Threw(Exception error)
        {
            var cause = error.GetBaseException();
            return Text($"<threw {cause.GetType().Name}: {Words.Clip(cause.Message ?? "", 200)}>");
        }
    }
}
