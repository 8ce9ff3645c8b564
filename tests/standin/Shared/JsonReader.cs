using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace StandIn
{
    sealed class JsonReader
    {
        readonly string text;
        int at;

        public JsonReader(string text) => this.text = text;

        public object ReadAll()
        {
            var value = ReadValue();
            SkipSpace();
            if (at < text.Length) throw Invalid();
            return value;
        }

        object ReadValue()
        {
            if (Take('"')) return ReadString();
            if (Take('{'))
            {
                var map = new Map();
                if (Take('}')) return map;
                do
                {
                    Expect('"');
                    var key = ReadString();
                    Expect(':');
                    map[key] = ReadValue();
                } while (Take(','));
                Expect('}');
                return map;
            }
            if (Take('['))
            {
                var list = new List<object>();
                if (Take(']')) return list;
                do list.Add(ReadValue()); while (Take(','));
                Expect(']');
                return list;
            }
            var start = at;
            while (at < text.Length && (char.IsLetterOrDigit(text[at]) || "+-.".IndexOf(text[at]) >= 0)) at++;
            var word = text.Substring(start, at - start);
            if (word == "null") return null;
            if (word == "true" || word == "false") return word == "true";
            return double.TryParse(word, NumberStyles.Float, CultureInfo.InvariantCulture, out var number) ? number : throw Invalid();
        }

        string ReadString()
        {
            var result = new StringBuilder();
            for (var c = Next(); c != '"'; c = Next())
            {
                if (c == '\\')
                {
                    var escape = Next();
                    var index = "\"\\/bfnrt".IndexOf(escape);
                    if (index >= 0) c = "\"\\/\b\f\n\r\t"[index];
                    else if (escape == 'u') c = (char)Convert.ToInt32(new string(new[] { Next(), Next(), Next(), Next() }), 16);
                    else throw Invalid();
                }
                result.Append(c);
            }
            return result.ToString();
        }

        char Next() => at < text.Length ? text[at++] : throw Invalid();

        void SkipSpace()
        {
            while (at < text.Length && char.IsWhiteSpace(text[at])) at++;
        }

        bool Take(char c)
        {
            SkipSpace();
            if (at >= text.Length || text[at] != c) return false;
            at++;
            return true;
        }

        void Expect(char c)
        {
            if (!Take(c)) throw Invalid();
        }

        static FormatException Invalid() => new FormatException("JSON parse error: Invalid value.");
    }
}
