using System;
using System.Collections.Generic;
using System.Reflection;
using UnityEditor;
using UnityEngine;

namespace StandIn
{
    /// <summary>The main menu: a few of Unity's native items, and the scripts' own.</summary>
    static class Menus
    {
        // One with no action is disabled.
        static readonly Dictionary<string, Action> BuiltIn = new Dictionary<string, Action>
        {
            ["File/Exit"] = () => EditorApplication.Exit(0),
            ["Edit/Paste"] = null,
#if UNITY_6000_3_OR_NEWER
            ["Edit/Play Mode/Play"] = () => EditorApplication.isPlaying = !EditorApplication.isPlaying,
#else
            ["Edit/Play"] = () => EditorApplication.isPlaying = !EditorApplication.isPlaying,
#endif
            ["Assets/Refresh"] = AssetDatabase.Refresh,
        };

        static Dictionary<(string Path, bool Validates), MethodInfo> scripted;

        static Dictionary<(string Path, bool Validates), MethodInfo> Scripted
        {
            get
            {
                Native.Main("MenuController");
                if (scripted != null) return scripted;
                scripted = new Dictionary<(string, bool), MethodInfo>();
                foreach (var method in Scripts.MethodsWith(typeof(MenuItem)))
                    foreach (var item in method.GetCustomAttributes<MenuItem>())
                        scripted[(WithoutShortcut(item.menuItem), item.validate)] = method;
                return scripted;
            }
        }

        public static List<string> Paths()
        {
            var paths = new List<string>(BuiltIn.Keys);
            foreach (var (path, validates) in Scripted.Keys)
                if (!validates) paths.Add(path);
            return paths;
        }

        public static bool IsEnabled(string path)
        {
            if (!Scripted.ContainsKey((path, false))) return BuiltIn.TryGetValue(path, out var action) && action != null;
            return !Scripted.TryGetValue((path, true), out var validator) || Call(validator) is true;
        }

        public static bool Execute(string path)
        {
            if (!Paths().Contains(path)) Debug.LogError($"ExecuteMenuItem failed because there is no menu named '{path}'");
            if (!IsEnabled(path)) return false;
            if (Scripted.TryGetValue((path, false), out var method)) Call(method);
            else BuiltIn[path]();
            return true;
        }

        static object Call(MethodInfo method)
        {
            object result = null;
            Native.RunScripts(() => result = method.Invoke(null, Array.ConvertAll(method.GetParameters(), _ => (object)new MenuCommand(null))));
            return result;
        }

        static string WithoutShortcut(string item)
        {
            var space = item.LastIndexOf(' ');
            return space > 0 && space + 1 < item.Length && "%#&^_".IndexOf(item[space + 1]) >= 0 ? item.Substring(0, space) : item;
        }
    }
}
