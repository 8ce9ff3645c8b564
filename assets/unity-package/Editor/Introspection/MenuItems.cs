using System.Linq;
using System.Reflection;
using UnityEditor;

namespace UnityAgentBridge
{
    /// <summary>What an item of the main menu would do.</summary>
    static class MenuItems
    {
        static readonly string[] Quitting = { "file/exit", "file/quit", "unity/quit", "unity/quitunity" };
        static readonly string[] EndingPlay = { "edit/play", "edit/playmode/play", "file/buildandrun", "assets/reimportall" };

        public static bool IsUnitysQuit(string path) => Quitting.Contains(Loose(path));

        /// <summary>Asked of Unity's own items, whose code we cannot read.</summary>
        public static bool EndsPlay(string path) =>
            EndingPlay.Contains(Loose(path)) || (Loose(path) == "assets/refresh" && Hazards.RefreshWouldCompile());

        /// <summary>Null for an item that is native, or that a script added as it ran.</summary>
        public static Hazards HazardsOf(string path) =>
            TypeCache.GetMethodsWithAttribute<MenuItem>().FirstOrDefault(method => Declares(method, path)) is { } found
                ? new Hazards(found)
                : null;

        static bool Declares(MethodInfo method, string path) =>
            method.GetCustomAttributes<MenuItem>(false).Any(item => !item.validate && Loose(item.menuItem) == Loose(path));

        static string WithoutShortcut(string item) =>
            item.LastIndexOf(' ') is > 0 and var space && item.IndexOfAny("%#&^_".ToCharArray(), space) == space + 1
                ? item.Substring(0, space)
                : item;

        static string Loose(string path) => WithoutShortcut(path).Replace('\\', '/').Replace(" ", "").Trim('/').ToLowerInvariant();
    }
}
