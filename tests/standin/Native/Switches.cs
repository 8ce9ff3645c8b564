using System;

namespace StandIn
{
    /// <summary>The driver sends every switch at launch; switches.py holds the defaults.</summary>
    static class Switches
    {
        static readonly object gate = new object();
        static volatile Map values = new Map();

        public static volatile bool Changed;

        public static Map All => values;
        public static object Value(string name) => values[name];
        public static bool On(string name) => values[name].Bool();
        public static bool Is(string name, string value) => values[name].Text() == value;
        public static int Number(string name) => values[name].Int();
        public static bool Lists(string name, string item) => Array.IndexOf(values[name].Texts(), item) >= 0;

        public static void Set(Map changes)
        {
            lock (gate)
            {
                var merged = new Map();
                foreach (var pair in values) merged[pair.Key] = pair.Value;
                foreach (var pair in changes) merged[pair.Key] = pair.Value;
                values = merged;
                Changed = true;
            }
        }
    }
}
