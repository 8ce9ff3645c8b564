using System;

namespace UnityAgentBridge
{
    /// <summary>A pattern in which ? is one character and * any number, within one level of a path, and ** crosses levels.</summary>
    sealed class Wildcards
    {
        readonly string pattern;
        readonly bool[] reached;

        public Wildcards(string pattern)
        {
            this.pattern = pattern.ToUpperInvariant();
            reached = new bool[pattern.Length + 1];
        }

        public static bool AreIn(string text) => text.IndexOfAny(new[] { '*', '?' }) >= 0;

        /// <param name="levels">Whether a slash in the text ends a level.</param>
        public bool Match(string text, bool levels) => Follow(text, levels) && reached[pattern.Length];

        /// <summary>Whether a path that begins so could match.</summary>
        public bool MayStartWith(string text) => Follow(text, levels: true);

        /// <summary>Whether a path that ends so could match. It compares the letters and digits at the pattern's end.</summary>
        public bool MayEndWith(string text)
        {
            for (var back = 1; back <= Math.Min(text.Length, pattern.Length) && char.IsLetterOrDigit(pattern[pattern.Length - back]); back++)
                if (char.ToUpperInvariant(text[text.Length - back]) != pattern[pattern.Length - back]) return false;
            return true;
        }

        /// <summary>Follows all ways through the pattern at once. A regular expression could take for ever over many stars.</summary>
        bool Follow(string text, bool levels)
        {
            Array.Clear(reached, 0, reached.Length);
            reached[0] = true;
            SkipStars(atLevelStart: true);
            foreach (var each in text)
            {
                var (letter, slash, alive) = (char.ToUpperInvariant(each), levels && each == '/', false);
                for (var i = pattern.Length; i >= 0; i--)
                {
                    var stays = reached[i] && IsStar(i) && (!slash || IsStar(i + 1));
                    var moves = i > 0 && reached[i - 1] && !IsStar(i - 1) && (pattern[i - 1] == '?' ? !slash : pattern[i - 1] == letter);
                    alive |= reached[i] = stays || moves;
                }
                if (!alive) return false;
                SkipStars(slash);
            }
            return true;
        }

        bool IsStar(int at) => at < pattern.Length && pattern[at] == '*';

        /// <summary>A star may stand for nothing, and **/ for no level.</summary>
        void SkipStars(bool atLevelStart)
        {
            for (var i = 0; i < pattern.Length; i++)
            {
                if (!reached[i] || !IsStar(i)) continue;
                reached[i + 1] = true;
                if (atLevelStart && IsStar(i + 1) && i + 2 < pattern.Length && pattern[i + 2] == '/') reached[i + 3] = true;
            }
        }
    }
}
