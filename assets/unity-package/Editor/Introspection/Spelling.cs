using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityAgentBridge
{
    /// <summary>Names as people mistype them. Letter case never counts.</summary>
    static class Spelling
    {
        public static bool Same(string a, string b) => string.Equals(a, b, StringComparison.OrdinalIgnoreCase);

        public static bool Contains(string text, string part) => text.IndexOf(part, StringComparison.OrdinalIgnoreCase) >= 0;

        /// <summary>The names within a few edits of the wanted one, closest first.</summary>
        public static IEnumerable<string> Nearest(string wanted, IEnumerable<string> names)
        {
            var allowed = Math.Min(3, 1 + wanted.Length / 5);
            return names.Where(name => Math.Abs(name.Length - wanted.Length) <= allowed).Distinct()
                .Select(name => (Name: name, Edits: Edits(wanted.ToLowerInvariant(), name.ToLowerInvariant())))
                .Where(pair => pair.Edits <= allowed).OrderBy(pair => pair.Edits).Select(pair => pair.Name);
        }

        /// <summary>A question that offers the first few names, or null.</summary>
        public static string Offer(IEnumerable<string> names) =>
            names.Distinct().Take(4).ToArray() is { Length: > 0 } few ? $"Did you mean {string.Join(" or ", few)}?" : null;

        /// <summary>Levenshtein distance.</summary>
        static int Edits(string a, string b)
        {
            var row = new int[b.Length + 1];
            for (var j = 0; j <= b.Length; j++) row[j] = j;
            foreach (var letter in a)
            {
                var diagonal = row[0]++;
                for (var j = 1; j <= b.Length; j++)
                    (diagonal, row[j]) = (row[j], Math.Min(Math.Min(row[j], row[j - 1]) + 1, diagonal + (letter == b[j - 1] ? 0 : 1)));
            }
            return row[b.Length];
        }
    }
}
