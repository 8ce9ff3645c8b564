using System;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor;
using static UnityAgentBridge.AssetPaths;

namespace UnityAgentBridge
{
    /// <summary>The place for an asset that is about to be written. Each method throws <see cref="Refused"/>.</summary>
    static class NewPath
    {
        // Leaves room for ".meta".
        const int MaxName = 250;

        /// <summary>Checks the path for a new file, and creates nothing. The extension, such as ".mat", is added if there is none.</summary>
        public static string Check(string typed, string extension, bool overwrite)
        {
            var path = Tidy(typed);
            if (!InProject(path) || Climbs(path))
                throw new Refused("bad_path", $"'{Words.Clip(typed, 200)}' is not in the project. Give a path that starts with Assets/.");
            if (path.Split('/').FirstOrDefault(IsUnfit) is { } part)
                throw new Refused("bad_path", $"Unity cannot keep an asset under the name '{Words.Clip(part, 100)}'. Choose another.");
            if (extension != null && Path.GetExtension(path) == "") path += extension;
            if (extension != null && !Spelling.Same(Path.GetExtension(path), extension))
                throw new Refused("bad_path", $"{path} must end in {extension}.");
            CheckSpelling(path);
            if (Directory.Exists(AssetFiles.OnDisk(path)))
                throw new Refused("exists", $"{path} is a folder. Give the whole path of the new asset.");
            if (!overwrite && (Exists(path) || Known(path) != null))
                throw Refused.NotNow("exists", $"{path} exists already. Choose another path, or run again with --overwrite.");
            path = Known(path) ?? path;
            CheckWritable(path);
            return path;
        }

        /// <summary>Unity takes a file there for plain data.</summary>
        public static string CheckImported(string path) => !path.StartsWith("Assets/StreamingAssets/", StringComparison.OrdinalIgnoreCase) ? path
            : throw new Refused("bad_path", "Unity does not import what is in StreamingAssets. Choose another folder.");

        /// <summary>Makes the folders above the asset, and removes them again if the writing throws.</summary>
        public static void InFolders(string path, Action write)
        {
            var made = MakeFolders(path);
            try
            {
                write();
            }
            // A move that failed halfway may have left the only copy of a file there.
            catch when (made != null)
            {
                if (Directory.EnumerateFiles(AssetFiles.OnDisk(made), "*", SearchOption.AllDirectories)
                    .All(file => file.EndsWith(".meta", StringComparison.Ordinal))) AssetDatabase.DeleteAsset(made);
                throw;
            }
        }

        /// <summary>Gives the topmost one that it made, or null.</summary>
        static string MakeFolders(string path)
        {
            var folder = path.Substring(0, path.LastIndexOf('/'));
            if (!folder.Contains("/") || AssetDatabase.IsValidFolder(folder)) return null;
            // CreateFolder would pick another name for a folder that is only on disk.
            if (Directory.Exists(AssetFiles.OnDisk(folder)))
            {
                AssetDatabase.ImportAsset(folder);
                return null;
            }
            var top = MakeFolders(folder);
            var slash = folder.LastIndexOf('/');
            if (string.IsNullOrEmpty(AssetDatabase.CreateFolder(folder.Substring(0, slash), folder.Substring(slash + 1))))
                throw new Refused("not_saved", $"Unity could not create the folder {folder}. Is a file in its place?");
            return top ?? folder;
        }

        /// <summary>Unity and most disks take two names that differ only in case for one, and a project moves between systems.</summary>
        static void CheckSpelling(string path)
        {
            var names = path.Split('/');
            for (var count = names[0] == "Assets" ? 1 : 2; count < names.Length; count++)
            {
                var (above, name) = (string.Join("/", names, 0, count), names[count]);
                var folder = AssetFiles.OnDisk(above);
                if (File.Exists(folder)) throw new Refused("bad_path", $"{above} is a file, so it cannot hold {name}.");
                if (!Directory.Exists(folder)) return;
                var same = Directory.EnumerateFileSystemEntries(folder).Select(Path.GetFileName).Where(each => Spelling.Same(each, name))
                    .ToList();
                if (same.Count > 0 && !same.Contains(name))
                    throw new Refused("bad_path",
                        $"{above} has {same[0]}, which differs from {name} only in case. Use that spelling or another name.");
            }
        }

        /// <summary>Windows cannot hold such a name, or Unity does not import it.</summary>
        static bool IsUnfit(string name) =>
            name == "" || name[0] is '.' or ' ' || name[name.Length - 1] is '.' or ' ' or '~' || name.Any(IsForbidden) ||
                name.Length > MaxName ||
            Regex.IsMatch(name, @"^cvs$|\.(meta|tmp)$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)", RegexOptions.IgnoreCase | RegexOptions.CultureInvariant);
    }
}
