using System;
using System.Collections.Generic;

namespace UnityAgentBridge
{
    static class MenuInternals
    {
        // What Unity's own Search window lists the menus with.
        static readonly Action<List<string>, List<string>> Collect =
            Reflect.Static<Action<List<string>, List<string>>>("UnityEditor.Menu::GetMenuItemDefaultShortcuts");

        /// <summary>The path of every item in the main menu, or null if this Unity cannot list them.</summary>
        public static List<string> Paths()
        {
            if (Collect == null) return null;
            var paths = new List<string>();
            Collect(paths, new List<string>());
            return paths;
        }
    }
}
