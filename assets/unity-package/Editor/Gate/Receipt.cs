using System;
using System.Collections.Generic;
using System.Text;
using UnityEditor;
using UnityEditor.Compilation;

namespace UnityAgentBridge
{
    /// <summary>The inputs of one Editor build, as they were when it began.</summary>
    sealed class Receipt
    {
        const string Key = "UnityAgentBridge.Receipt";

        /// <summary>Counts the builds begun in this Editor. The one at launch, which we never see, is 0.</summary>
        public int Build;

        public Dictionary<string, Stamp> Files = new Dictionary<string, Stamp>();

        /// <summary>The editable scripts that Unity listed, each with its assembly.</summary>
        public readonly Dictionary<string, string> Sources = new Dictionary<string, string>();

        /// <summary>The assemblies that have such scripts, each with its DLL.</summary>
        public readonly Dictionary<string, string> Assemblies = new Dictionary<string, string>();

        /// <param name="began">A file written after this time may or may not have been read by the compiler.</param>
        /// <param name="justListed">The known files were listed a moment ago. One that is newer is then merely not covered.</param>
        public static Receipt Take(int build, long began, Dictionary<string, Stamp> known, bool justListed)
        {
            var receipt = new Receipt { Build = build };
            var layout = new ProjectLayout();
            foreach (var assembly in CompilationPipeline.GetAssemblies(AssembliesType.Editor))
                foreach (var source in assembly.sourceFiles)
                    if (layout.OnDisk(source) is { } path)
                        (receipt.Sources[path], receipt.Assemblies[assembly.name]) = (assembly.name, assembly.outputPath);
            var scan = new InputScan(layout, known);
            var files = (justListed ? scan.Add(known.Keys) : scan.AddAllOnDisk()).Add(receipt.Sources.Keys).Files;
            var now = Clock.Ticks;
            foreach (var file in files) receipt.Files[file.Key] = file.Value.TouchedBetween(began, now) ? Stamp.Unknown : file.Value;
            foreach (var path in receipt.Sources.Keys)
                if (!files.ContainsKey(path)) receipt.Files[path] = Stamp.Unknown;
            return receipt;
        }

        /// <summary>A file that changed during the build is not covered by it, even if it was changed back.</summary>
        public void DropWhatChanged()
        {
            var checkedFiles = new Dictionary<string, Stamp>(Files.Count);
            foreach (var file in Files)
            {
                var now = Stamp.Read(file.Key, file.Value);
                checkedFiles[file.Key] = file.Value.Untouched(now) ? now : Stamp.Unknown;
            }
            Files = checkedFiles;
        }

        /// <summary>The paths that were edited, added or deleted since.</summary>
        public List<string> Changes(Dictionary<string, Stamp> disk)
        {
            var changes = new List<string>();
            foreach (var file in disk)
                if (!Files.TryGetValue(file.Key, out var stamp) || !stamp.SameContent(file.Value)) changes.Add(file.Key);
            foreach (var path in Files.Keys)
                if (!disk.ContainsKey(path)) changes.Add(path);
            return changes;
        }

        /// <summary>As lines of text: JSON for thousands of files would slow each reload.</summary>
        public void Save()
        {
            var text = new StringBuilder().Append(Build);
            foreach (var assembly in Assemblies) text.Append("\n\t").Append(assembly.Key).Append('\t').Append(assembly.Value);
            foreach (var file in Files)
            {
                Sources.TryGetValue(file.Key, out var assembly);
                text.Append('\n').Append(file.Value).Append('\t').Append(assembly).Append('\t').Append(file.Key.Replace('\n', '?'));
            }
            SessionState.SetString(Key, text.ToString());
        }

        public static void Erase() => SessionState.EraseString(Key);

        public static Receipt Load()
        {
            var lines = SessionState.GetString(Key, "").Split('\n');
            if (!int.TryParse(lines[0], out var build)) return null;
            var receipt = new Receipt { Build = build };
            var tab = new[] { '\t' };
            for (var i = 1; i < lines.Length; i++)
            {
                var parts = lines[i].Split(tab, 3, StringSplitOptions.None);
                if (parts[0] == "") receipt.Assemblies[parts[1]] = parts[2];
                else receipt.Files[parts[2]] = Stamp.Parse(parts[0]);
                if (parts[0] != "" && parts[1] != "") receipt.Sources[parts[2]] = parts[1];
            }
            return receipt;
        }
    }
}
