using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Enumeration;
using System.Linq;
using System.Threading.Tasks;

namespace UnityAgentBridge.Compiler
{
    /// <summary>The files of one checkout that Unity would import and that can affect a compile. Gate/InputScan.cs has the same rules.</summary>
    sealed class Scan
    {
        // Just under what macOS follows in one path. Every folder that OneDrive keeps also looks like a link.
        const int MaxNestedLinks = 30;

        static readonly string[] SettingEndings = { ".asmdef", ".asmref", ".rsp", ".dll", ".ruleset", ".globalconfig", ".additionalfile" };
        static readonly string[] Bundles = { ".androidlib", ".androidpack", ".bundle", ".framework", ".plugin", ".xcframework" };
        static readonly EnumerationOptions Visible = new() { AttributesToSkip = OperatingSystem.IsWindows() ? FileAttributes.Hidden : 0 };

        public sealed class Entry
        {
            public string Name, Path, Folder;
            public Stamp Stamp;
        }

        /// <summary>The folders that were searched, each with its path.</summary>
        public readonly Dictionary<string, string> Roots = new();

        public readonly List<Entry> Scripts = new();

        /// <summary>The .asset files, any of which may be a build profile. Empty before Unity 6.</summary>
        public readonly List<Entry> Assets = new();

        /// <summary>The files that decide how scripts are compiled, each with its path.</summary>
        public readonly Dictionary<string, string> Settings = new();

        /// <summary>Those of <see cref="Settings"/> for which there is a .meta file, and those of which only that is left.</summary>
        public readonly HashSet<string> Imported = new();

        readonly string project;
        readonly bool hasProfiles;

        /// <param name="locate">Gives the path of a package's folder.</param>
        public Scan(string project, BuildData data, Func<string, string> locate)
        {
            (this.project, hasProfiles) = (project, data.UnityVersion[0] != '2');
            Roots["Assets"] = project + "/Assets";
            foreach (var folder in data.EditablePackages) Roots[folder] = locate(folder);
            if (Directory.Exists(project + "/Packages"))
                foreach (var folder in Directory.GetDirectories(project + "/Packages").Select(path => "Packages/" + Path.GetFileName(path)))
                    if (IsImported(Path.GetFileName(folder)) && File.Exists($"{project}/{folder}/package.json")) Roots[folder] = $"{project}/{folder}";
            foreach (var (folder, path) in Roots) Walk(folder, path, 0);
            Parallel.ForEach(Scripts.Concat(Assets).ToArray(), entry => entry.Stamp = Stamp.Of(entry.Path));
        }

        public bool Covers(string name) => Roots.Keys.Any(root => Paths.Under(name, root));

        public string PathOf(string name) =>
            Roots.Keys.FirstOrDefault(root => Paths.Under(name, root)) is { } root ? Roots[root] + name.Substring(root.Length) : Paths.Full(project, name);

        public IEnumerable<string> SettingsOfKind(params string[] endings) => Settings.Keys.Where(name => EndsWithAny(name, endings));

        public static bool IsSetting(ReadOnlySpan<char> name) => EndsWithAny(name, SettingEndings);

        void Walk(string folder, string path, int links)
        {
            foreach (var (entry, isFolder, isLink) in List(path))
            {
                var (name, full) = ($"{folder}/{entry}", $"{path}/{entry}");
                if (isFolder)
                {
                    if (Is(entry, "cvs") || Is(name, "Assets/StreamingAssets") || Is(name, "Assets/WebGLTemplates")) continue;
                    if (isLink && links == MaxNestedLinks) throw new CannotTell("link_loop", $"The links on the way to {name} seem to loop. Remove one.");
                    Walk(name, full, isLink ? links + 1 : links);
                }
                else if (Paths.Has(entry, ".cs")) Scripts.Add(new Entry { Name = name, Path = full, Folder = folder });
                else if (Paths.Has(entry, ".asset")) Assets.Add(new Entry { Name = name, Path = full });
                else if (Paths.Has(entry, ".meta")) Imported.Add(name[..^5]);
                else Settings[name] = full;
            }
        }

        List<(string Name, bool IsFolder, bool IsLink)> List(string path)
        {
            try
            {
                return new FileSystemEnumerable<(string, bool, bool)>(path, Describe, Visible) { ShouldIncludePredicate = IsWanted }.ToList();
            }
            catch (DirectoryNotFoundException)
            {
                return new();
            }
        }

        bool IsWanted(ref FileSystemEntry entry)
        {
            var name = entry.FileName;
            if (!IsImported(name)) return false;
            if (entry.IsDirectory) return !EndsWithAny(name, Bundles);
            if (name.EndsWith(".asset", StringComparison.OrdinalIgnoreCase)) return hasProfiles;
            return name.EndsWith(".cs", StringComparison.OrdinalIgnoreCase) || IsSetting(name.EndsWith(".meta") ? name[..^5] : name);
        }

        static (string, bool, bool) Describe(ref FileSystemEntry entry)
        {
            var name = entry.FileName.ToString();
            // macOS may list a name in decomposed form, where Unity uses the composed one. It opens either.
            if (OperatingSystem.IsMacOS()) name = name.Normalize();
            return (name, entry.IsDirectory, entry.IsDirectory && (entry.Attributes & FileAttributes.ReparsePoint) != 0);
        }

        static bool IsImported(ReadOnlySpan<char> name) => name[0] != '.' && name[^1] != '~';

        static bool Is(string a, string b) => a.Equals(b, StringComparison.OrdinalIgnoreCase);

        static bool EndsWithAny(ReadOnlySpan<char> name, string[] endings)
        {
            foreach (var ending in endings)
                if (name.EndsWith(ending, StringComparison.OrdinalIgnoreCase)) return true;
            return false;
        }
    }
}
