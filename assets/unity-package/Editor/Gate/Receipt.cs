using System.Collections.Generic;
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

        public void Save() => SessionState.SetString(Key, Packed.Write(stored =>
        {
            stored.Write(Build);
            stored.Write(Assemblies.Count);
            foreach (var assembly in Assemblies)
            {
                stored.Write(assembly.Key);
                stored.Write(assembly.Value);
            }
            stored.Write(Files.Count);
            foreach (var file in Files)
            {
                stored.Write(file.Key);
                stored.Write(Sources.TryGetValue(file.Key, out var assembly) ? assembly : "");
                file.Value.Store(stored);
            }
        }));

        public static void Erase() => SessionState.EraseString(Key);

        public static Receipt Load()
        {
            if (SessionState.GetString(Key, "") is not { Length: > 0 } text) return null;
            var stored = Packed.Read(text);
            var receipt = new Receipt { Build = stored.ReadInt32() };
            for (var left = stored.ReadInt32(); left > 0; left--) receipt.Assemblies[stored.ReadString()] = stored.ReadString();
            for (var left = stored.ReadInt32(); left > 0; left--)
            {
                var path = stored.ReadString();
                if (stored.ReadString() is { Length: > 0 } assembly) receipt.Sources[path] = assembly;
                receipt.Files[path] = Stamp.Load(stored);
            }
            return receipt;
        }
    }
}
