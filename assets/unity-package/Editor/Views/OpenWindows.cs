using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>The Editor's windows. None is ever opened here, since a new window takes the keyboard from whatever the user is doing.</summary>
    static class OpenWindows
    {
        /// <summary>Grouped by dock, from the top left. Unity also keeps windows that are in no dock and never show.</summary>
        public static List<EditorWindow> All() => Resources.FindObjectsOfTypeAll<EditorWindow>()
            .Where(window => window.hasFocus || window.docked || ViewInternals.DockOf(window) != null)
            .OrderBy(window => Area(window).x).ThenBy(window => Area(window).y).ThenBy(WindowInternals.TitleOf, StringComparer.Ordinal).ToList();

        public static SceneView SceneView => SceneView.lastActiveSceneView is var view && view
            ? view
            : throw Refused.NotNow("no_view", "No Scene view is open. Show one in Unity: Window > General > Scene.");

        /// <summary>By title, or else by class or id.</summary>
        public static EditorWindow Find(string name)
        {
            var all = All();
            var found = all.FindAll(window => Spelling.Same(WindowInternals.TitleOf(window), name));
            if (found.Count == 0) found = all.FindAll(window => Spelling.Same(window.GetType().Name, name) || ObjectIds.Of(window) == name);
            if (found.Count == 1) return found[0];
            throw found.Count > 1
                ? new Refused("ambiguous_window",
                    $"{found.Count} windows are called '{name}'. Give an id: {string.Join(", ", found.Select(ObjectIds.Of))}.")
                : new Refused("no_such_window", $"No window '{Words.Clip(name, 100)}' is open. Unity has " +
                    $"{(all.Count == 0 ? "none" : string.Join(", ", all.Select(WindowInternals.TitleOf).Distinct()))}. " +
                    "`unity-bridge menu --list Window/` shows what opens one.");
        }

        /// <summary>A hidden tab's own rectangle dates from when it last showed.</summary>
        static Rect Area(EditorWindow window) => (ViewInternals.InFrontOf(window) is var front && front ? front : window).position;

        public static JArray Describe(List<EditorWindow> windows)
        {
            var docks = windows.Select(DockOrSelf).Distinct().ToList();
            return new JArray(windows.Select(window => new JObject
            {
                ["title"] = WindowInternals.TitleOf(window),
                ["type"] = window.GetType().Name,
                ["id"] = ObjectIds.Of(window),
                ["rect"] = Area(window) is var area ? Typed.NumbersJson(area.x, area.y, area.width, area.height) : null,
                ["pixel_ratio"] = WindowInternals.PixelRatio(window),
                ["dock"] = docks.IndexOf(DockOrSelf(window)) + 1,
                ["floating"] = !window.docked,
                ["showing"] = window.hasFocus,
            }));
        }

        static UnityEngine.Object DockOrSelf(EditorWindow window) => ViewInternals.DockOf(window) ?? window;
    }
}
