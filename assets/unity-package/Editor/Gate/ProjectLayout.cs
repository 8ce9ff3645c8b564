using System;
using System.Collections.Generic;
using System.IO;
using UnityEditor.PackageManager;
using PackageInfo = UnityEditor.PackageManager.PackageInfo;

namespace UnityAgentBridge
{
    /// <summary>
    /// The folders whose scripts the user can edit. Unity names a package's files Packages/NAME/...;
    /// we name every file by where it lies, relative to the project, so that a caller can open it.
    /// </summary>
    sealed class ProjectLayout
    {
        public readonly List<string> Roots = new List<string> { "Assets/" };
        readonly List<string> assetRoots = new List<string> { "Assets/" };

        public ProjectLayout()
        {
            foreach (var package in PackageInfo.GetAllRegisteredPackages())
            {
                if (package.source != PackageSource.Embedded && package.source != PackageSource.Local) continue;
                Roots.Add(Relative(package.resolvedPath).TrimEnd('/') + "/");
                assetRoots.Add(package.assetPath + "/");
            }
        }

        /// <summary>The same folders as the asset database names them.</summary>
        public string[] AssetFolders => assetRoots.ConvertAll(root => root.TrimEnd('/')).ToArray();

        public static string Relative(string path)
        {
            path = path.Replace('\\', '/');
            if (!Path.IsPathRooted(path)) return path;
            return Under(path, Bridge.Project + "/")
                ? path.Substring(Bridge.Project.Length + 1)
                : Path.GetRelativePath(Bridge.Project, path).Replace('\\', '/');
        }

        /// <summary>Where a file that Unity named lies, or null if it is outside the editable folders.</summary>
        public string OnDisk(string unityPath)
        {
            var path = Relative(unityPath);
            return Swap(path, assetRoots, Roots) ?? Swap(path, Roots, Roots);
        }

        public string AssetPath(string diskPath) => Swap(diskPath, Roots, assetRoots) ?? diskPath;

        static string Swap(string path, List<string> from, List<string> to)
        {
            for (var i = 0; i < from.Count; i++)
                if (Under(path, from[i])) return from[i] == to[i] ? path : to[i] + path.Substring(from[i].Length);
            return null;
        }

        static bool Under(string path, string root) => path.StartsWith(root, StringComparison.Ordinal);
    }
}
