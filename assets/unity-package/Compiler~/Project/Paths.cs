using System;
using System.IO;

namespace UnityAgentBridge.Compiler
{
    /// <summary>Paths with forward slashes. A file's name is its path relative to the project.</summary>
    static class Paths
    {
        public static string Full(string folder, string path) => Path.GetFullPath(path, folder).Replace('\\', '/').TrimEnd('/');

        public static string Name(string project, string path) => Path.GetRelativePath(project, Full(project, path)).Replace('\\', '/');

        public static string Parent(string path) => path.Substring(0, Math.Max(0, path.LastIndexOf('/')));

        public static string File(string path) => path.Substring(path.LastIndexOfAny(new[] { '/', '\\' }) + 1);

        /// <summary>Letter case is ignored, as it is by Unity.</summary>
        public static bool Under(string path, string folder) =>
            path.StartsWith(folder, StringComparison.OrdinalIgnoreCase) && (path.Length == folder.Length || path[folder.Length] == '/');

        public static bool Has(string path, string ending) => path.EndsWith(ending, StringComparison.OrdinalIgnoreCase);
    }
}
