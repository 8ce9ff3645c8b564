using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityAgentBridge
{
    /// <summary>Finds keys by name only: as an enum's number, "3" would be Tab.</summary>
    sealed class KeyNames
    {
        /// <summary>In the order of <see cref="PointerButton"/>.</summary>
        public static readonly string[] Buttons = { "MouseLeft", "MouseRight", "MouseMiddle" };

        readonly List<string> names;

        /// <param name="devices">Null without the Input System. Every name then passes, and the command names the package.</param>
        public KeyNames(IInputDevices devices) => names = devices?.KeyNames.ToList();

        /// <exception cref="ArgumentException">There is no such key.</exception>
        public string Resolve(string typed)
        {
            if (names == null) return typed;
            var loose = Words.Loose(typed) switch { "esc" => "escape", "return" => "enter", "control" => "ctrl", var other => other };
            foreach (var spelling in new[] { loose, "digit" + loose, loose + "arrow", "left" + loose })
                if (names.Find(name => Words.Loose(name) == spelling) is { } key) return key;
            var all = names.Concat(Buttons).ToList();
            var hint = typed.Length > 1 ? Spelling.Offer(Spelling.Nearest(typed, all)) : null;
            throw new ArgumentException($"There is no key '{Words.Clip(typed, 40)}'. {hint ?? $"The keys are {string.Join(", ", all)}."}");
        }
    }
}
