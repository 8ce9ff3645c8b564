using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;
using UnityEditor;

namespace UnityAgentBridge
{
    /// <summary>How often each message in Unity's Console is already in our log. Rows have no lasting identity, so we count.</summary>
    sealed class CapturedCounts
    {
        const string SavedKey = "UnityAgentBridge.Captured";
        const int MaxKeys = 20_000, KeyLength = 200;

        readonly object gate = new object();
        Dictionary<int, int> counts = new Dictionary<int, int>();

        /// <summary>The last domain's counts are still to be added. Most domains need them late or never.</summary>
        public bool Inherits;

        public bool Overfull => counts.Count > MaxKeys;

        /// <summary>From the start of the first line, which a row and a callback agree on. Negative for the compiler's.</summary>
        public static int Key(string message)
        {
            var hash = 17;
            for (var i = 0; i < message.Length && i < KeyLength && message[i] != '\n' && message[i] != '\r'; i++)
                hash = unchecked(hash * 1_000_003 + message[i]);
            return Diagnostic.IsCompilerLine(message) ? hash | int.MinValue : hash & int.MaxValue;
        }

        public void Add(int key, int count)
        {
            lock (gate) counts[key] = CountIn(counts, key) + count;
        }

        public Dictionary<int, int> Take()
        {
            if (Inherits) Load();
            lock (gate)
            {
                var taken = counts;
                counts = new Dictionary<int, int>();
                return taken;
            }
        }

        public void ForgetCompilerLines()
        {
            foreach (var pair in Take())
                if (pair.Key >= 0) Add(pair.Key, pair.Value);
        }

        /// <summary>The rows beyond those counted in <paramref name="before"/> or since. All the rows count as captured afterwards.</summary>
        public List<ConsoleRow> Unseen(List<ConsoleRow> rows, Dictionary<int, int> before)
        {
            var unseen = new List<ConsoleRow>();
            var present = new Dictionary<int, int>();
            lock (gate)
            {
                foreach (var row in rows)
                {
                    var key = Key(row.Message);
                    present[key] = CountIn(present, key) + 1;
                    if (present[key] > CountIn(before, key) + CountIn(counts, key)) unseen.Add(row);
                }
                foreach (var pair in present) Add(pair.Key, pair.Value);
            }
            return unseen;
        }

        public void Save()
        {
            var text = new StringBuilder();
            lock (gate)
                foreach (var pair in counts) text.Append(pair.Key.ToString("x")).Append(' ').Append(pair.Value.ToString("x")).Append(' ');
            SessionState.SetString(SavedKey, text.ToString());
        }

        void Load()
        {
            Inherits = false;
            var numbers = SessionState.GetString(SavedKey, "").Split(new[] { ' ' }, StringSplitOptions.RemoveEmptyEntries);
            for (var i = 0; i + 1 < numbers.Length; i += 2) Add(Hex(numbers[i]), Hex(numbers[i + 1]));
        }

        static int Hex(string text) => int.Parse(text, NumberStyles.HexNumber, CultureInfo.InvariantCulture);

        static int CountIn(Dictionary<int, int> table, int key) => table.TryGetValue(key, out var count) ? count : 0;
    }
}
