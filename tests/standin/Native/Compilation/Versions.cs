using System;

namespace StandIn
{
    static class Versions
    {
        /// <summary>Compares major, minor and patch; suffixes such as f1 or -pre.2 do not count.</summary>
        public static int Compare(string a, string b)
        {
            for (var i = 0; i < 3; i++)
            {
                var order = Part(a, i).CompareTo(Part(b, i));
                if (order != 0) return order;
            }
            return 0;
        }

        /// <summary>An asmdef's version expression: empty, a minimum, or an interval such as [1.2,2).</summary>
        public static bool Matches(string version, string expression)
        {
            if (string.IsNullOrEmpty(expression)) return true;
            if (char.IsDigit(expression[0])) return Compare(version, expression) >= 0;
            var ends = expression.Trim('[', ']', '(', ')').Split(',');
            string low = ends[0].Trim(), high = ends[ends.Length - 1].Trim();
            return (low == "" || Compare(version, low) >= (expression[0] == '[' ? 0 : 1)) &&
                (high == "" || Compare(high, version) >= (expression.EndsWith("]", StringComparison.Ordinal) ? 0 : 1));
        }

        static int Part(string version, int index)
        {
            var parts = version.Split('.');
            var number = 0;
            foreach (var c in index < parts.Length ? parts[index] : "")
            {
                if (!char.IsDigit(c)) break;
                number = number * 10 + c - '0';
            }
            return number;
        }
    }
}
