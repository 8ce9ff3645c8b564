using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace UnityAgentBridge.Compiler
{
    /// <summary>Unity's define constraints and version ranges. Null is "either way".</summary>
    static class Conditions
    {
        public static bool? Hold(IEnumerable<string> constraints, Func<string, bool?> isDefined) =>
            constraints.Aggregate((bool?)true, (all, constraint) => all & Holds(constraint, isDefined));

        static bool? Holds(string constraint, Func<string, bool?> isDefined)
        {
            var terms = constraint.Split("||", StringSplitOptions.RemoveEmptyEntries | StringSplitOptions.TrimEntries).ToLookup(term => term[0] == '!');
            bool? Any(IEnumerable<string> symbols) => symbols.Aggregate((bool?)false, (any, symbol) => any | isDefined(symbol.TrimStart('!')));
            // To Unity, `!A || !B` means that neither is defined.
            return terms.Count == 0 ? null : Any(terms[false]) | (terms[true].Any() ? !Any(terms[true]) : false);
        }

        /// <param name="range">Empty, `1.2` for that or later, `[1.2]`, or bounds such as `[1.2,2)`.</param>
        public static bool? InRange(string version, string range)
        {
            if (string.IsNullOrEmpty(range)) return true;
            if (range[0] is not ('[' or '(')) range = $"[{range},]";
            var bounds = range.Trim('[', ']', '(', ')').Split(',');
            return Beyond(version, bounds[0], 1, range[0] == '[') & Beyond(version, bounds[^1], -1, range[^1] == ']');
        }

        static bool? Beyond(string version, string bound, int direction, bool inclusive)
        {
            if (bound == "") return true;
            var order = Numbers(version).CompareTo(Numbers(bound)) * direction;
            // The order of previews and of Unity's patch levels is left open.
            return order != 0 ? order > 0 : Regex.IsMatch(version + bound, @"^[\d.]+$") ? inclusive : null;
        }

        static Version Numbers(string version) =>
            Version.Parse(string.Join('.', $"0{Regex.Match(version, @"^\d{1,9}(\.\d{1,9})*")}.0.0".Split('.').Take(3)));
    }
}
