using System.Collections.Generic;
using System.Linq;

namespace UnityBridge.Compiler
{
    /// <summary>How far some changes reach beyond the files that they were made in.</summary>
    sealed class Reach
    {
        /// <summary>Any code may be affected.</summary>
        public bool Everything;

        /// <summary>Declarations may be affected, and code that spells one of <see cref="Names"/>.</summary>
        public bool Declarations;

        public readonly HashSet<string> Names = new();

        public bool IsNone => !Everything && !Declarations;

        public void Add(Reach other)
        {
            Everything |= other.Everything;
            Declarations |= other.Declarations;
            Names.UnionWith(other.Names);
        }

        public void Add(Outline before, Outline after)
        {
            Everything |= !before.Frame.Equals(after.Frame);
            if (before.Members.SequenceEqual(after.Members)) return;
            Declarations = true;
            Names.UnionWith(before.Members.Except(after.Members).Concat(after.Members.Except(before.Members)).Select(member => member.Name));
        }

        /// <summary>An identifier can also be spelled with escapes.</summary>
        public bool Touches(string code) => Names.Count > 0 && (Names.Any(code.Contains) || code.Contains("\\u00") || code.Contains("\\U00"));
    }
}
