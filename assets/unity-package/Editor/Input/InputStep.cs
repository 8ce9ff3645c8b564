using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace UnityAgentBridge
{
    /// <summary>One change to the keyboard and mouse, or a wait.</summary>
    sealed class InputStep
    {
        public enum Verb { Down, Up, Move, Scroll, Wait }

        const string Forms = "A step is `down KEY...`, `up KEY...`, `move X Y`, `scroll X Y`, `wait FRAMES` or `wait 0.5s`.";

        public Verb Kind;
        public readonly List<string> Keys = new List<string>();
        public readonly List<PointerButton> Buttons = new List<PointerButton>();
        public float X, Y;
        public int Frames;
        public double Seconds;

        public static InputStep Wait(int frames, double? seconds) =>
            new InputStep { Kind = Verb.Wait, Frames = seconds == null ? frames : 0, Seconds = seconds ?? 0 };

        /// <exception cref="ArgumentException">A name is not that of a key or button.</exception>
        public static InputStep Change(Verb kind, IEnumerable<string> names, KeyNames keys)
        {
            var step = new InputStep { Kind = kind };
            foreach (var name in names)
            {
                var button = Array.FindIndex(KeyNames.Buttons, known => Words.Loose(known) == Words.Loose(name));
                if (button >= 0) step.Buttons.Add((PointerButton)button);
                else step.Keys.Add(keys.Resolve(name));
            }
            return step;
        }

        /// <exception cref="ArgumentException">The text is not a step.</exception>
        public static InputStep Parse(string text, KeyNames keys)
        {
            var words = text.Split((char[])null, StringSplitOptions.RemoveEmptyEntries);
            switch (words.FirstOrDefault()?.ToLowerInvariant(), words.Length)
            {
                case ("down", > 1): return Change(Verb.Down, words.Skip(1), keys);
                case ("up", > 1): return Change(Verb.Up, words.Skip(1), keys);
                case ("move", 3): return new InputStep { Kind = Verb.Move, X = Number(words[1]), Y = Number(words[2]) };
                case ("scroll", 3): return new InputStep { Kind = Verb.Scroll, X = Number(words[1]), Y = Number(words[2]) };
                case ("wait", 2) when words[1].EndsWith("s", StringComparison.Ordinal):
                    return Number(words[1].Substring(0, words[1].Length - 1)) is var seconds and > 0 and <= 3600
                        ? Wait(0, seconds)
                        : throw new ArgumentException("A wait is above 0 s and at most 3600 s.");
                case ("wait", 2):
                    return int.TryParse(words[1], NumberStyles.None, CultureInfo.InvariantCulture, out var frames) &&
                        frames is > 0 and <= 100_000
                        ? Wait(frames, null)
                        : throw new ArgumentException("A wait is a whole number of frames from 1 to 100000, or seconds such as 0.5s.");
                default: throw new ArgumentException(Forms);
            }
        }

        static float Number(string word) =>
            float.TryParse(word, NumberStyles.Float, CultureInfo.InvariantCulture, out var number) && Math.Abs(number) <= InputCommand.Far
                ? number
                : throw new ArgumentException($"'{Words.Clip(word, 40)}' is not a number from -{InputCommand.Far} to {InputCommand.Far}.");
    }
}
