using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Enumeration;
using UnityEditor;

namespace UnityAgentBridge
{
    /// <summary>Finds and stamps the files on disk that can affect a compile, without asking the asset database.</summary>
    sealed class InputScan
    {
        const int MaxNestedLinks = 4;

        static readonly string[] Inputs = { ".cs", ".asmdef", ".asmref", ".rsp", ".dll", ".dll.meta", ".ruleset", ".globalconfig", ".additionalfile" };

        // Unity takes such a folder as one plug-in and does not look inside.
        static readonly string[] Bundles = { ".androidlib", ".androidpack", ".bundle", ".framework", ".plugin", ".xcframework" };

        static readonly EnumerationOptions Listing = new EnumerationOptions { AttributesToSkip = Platform.IsWindows ? FileAttributes.Hidden : 0 };

        public readonly Dictionary<string, Stamp> Files = new Dictionary<string, Stamp>();
        readonly Dictionary<string, Stamp> known;
        readonly ProjectLayout layout;

        /// <param name="known">Earlier stamps, which spare us reading unchanged files.</param>
        public InputScan(ProjectLayout layout, Dictionary<string, Stamp> known)
        {
            this.layout = layout;
            this.known = known;
        }

        public InputScan AddAllOnDisk()
        {
            foreach (var root in layout.Roots)
                if (Directory.Exists(root)) Walk(root, 0);
            return this;
        }

        /// <summary>For files that count wherever they lie, such as those that Unity compiles.</summary>
        public InputScan Add(IEnumerable<string> paths)
        {
            foreach (var path in paths)
                if (!Files.ContainsKey(path)) Add(path);
            return this;
        }

        public static bool IsScript(string path) => path.EndsWith(".cs", StringComparison.OrdinalIgnoreCase);

        void Walk(string folder, int links)
        {
            var folders = new List<string>();
            foreach (var entry in List(folder))
                if (entry[entry.Length - 1] == '/') folders.Add(entry.TrimEnd('/'));
                else if (EndsWithAny(entry, Inputs) && NameIfImported(folder, entry) is { } name) Add(folder + name);
            foreach (var child in folders)
            {
                if (NameIfImported(folder, child) is not { } name || EndsWithAny(name, Bundles)) continue;
                var path = folder + name;
                if (Is(name, "cvs") || Is(path, "Assets/StreamingAssets") || Is(path, "Assets/WebGLTemplates")) continue;
                if (!Disk.IsLink(new DirectoryInfo(path))) Walk(path + "/", links);
                // Unity leaves out a link that loops.
                else if (links < MaxNestedLinks && AssetDatabase.IsValidFolder(layout.AssetPath(path))) Walk(path + "/", links + 1);
            }
        }

        /// <summary>Names, a folder's with a slash. GetFiles and GetDirectories would each read the folder, and build every path.</summary>
        static List<string> List(string folder)
        {
            var names = new List<string>();
            // A folder that is deleted under us, or closed to Unity as well, has none.
            Disk.Try(() => names.AddRange(new FileSystemEnumerable<string>(
                folder, (ref FileSystemEntry entry) => entry.IsDirectory ? entry.FileName.ToString() + "/" : entry.FileName.ToString(), Listing)));
            return names;
        }

        void Add(string path)
        {
            Stamp before = null;
            known?.TryGetValue(path, out before);
            if (Stamp.Read(path, before) is { } stamp) Files[path] = stamp;
        }

        static string NameIfImported(string folder, string name)
        {
            if (name[0] == '.' || name[name.Length - 1] == '~') return null;
            foreach (var c in name)
                // macOS may list a name in decomposed form, where Unity uses the composed one.
                if (c > 127) return name.Normalize() is var composed && composed != name && Exists(folder + composed) ? composed : name;
            return name;
        }

        static bool Exists(string path) => (int)new FileInfo(path).Attributes != -1;

        static bool Is(string a, string b) => a.Equals(b, StringComparison.OrdinalIgnoreCase);

        static bool EndsWithAny(string path, string[] endings)
        {
            var last = path[path.Length - 1] | 0x20;
            foreach (var ending in endings)
                if (ending[ending.Length - 1] == last && path.EndsWith(ending, StringComparison.OrdinalIgnoreCase)) return true;
            return false;
        }
    }
}
