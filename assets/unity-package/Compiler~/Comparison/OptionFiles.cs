using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace UnityAgentBridge.Compiler
{
    /// <summary>
    /// Compares the project's csc.rsp files with the response files that Unity made from them.
    /// Its input data names neither those files nor their options.
    /// </summary>
    static class OptionFiles
    {
        const string Shared = "Assets/csc.rsp", Obsolete = "Assets/mcs.rsp";
        static readonly string[] Telling = { "d", "define", "r", "reference", "unsafe", "langversion", "nullable", "nowarn", "warnaserror", "checked" };

        /// <summary>One whose latest options a build has not yet copied, or null.</summary>
        public static string Pending(LastBuild build, Scan scan)
        {
            foreach (var (assembly, _, file) in Editable(build, scan))
            {
                if (file == null || (!build.IsRecent(file) && build.StampOf(file).Time < Stamp.Of(build.Artifact(assembly.Name, ".rsp")).Time)) continue;
                var wanted = WordsIn(build, file);
                if (!wanted.IsSubsetOf(build.Response(assembly.Name).Options.SelectMany(Words)) || HasStray(build, assembly, wanted)) return file;
            }
            return null;
        }

        /// <summary>One that was deleted with its .meta file, or null. All it leaves is an option that nothing accounts for.</summary>
        public static string Deleted(LastBuild build, Scan scan)
        {
            foreach (var (assembly, own, file) in Editable(build, scan).Where(one => one.File != one.Own))
                if (new[] { own, Shared }.FirstOrDefault(name => name != file && build.FoldersChanged(name, lead: LastBuild.UsualLead)) is { } suspect &&
                    HasStray(build, assembly, WordsIn(build, file))) return suspect;
            return null;
        }

        /// <summary>Each with the place for its own file, and the file that applies. First come those that can have only the shared one.</summary>
        static IEnumerable<(BuildData.Assembly Assembly, string Own, string File)> Editable(LastBuild build, Scan scan) =>
            from assembly in build.Data.Assemblies.Values
            let own = assembly.Asmdef == null ? Shared : Paths.Parent(assembly.Asmdef) + "/csc.rsp"
            where scan.Covers(own) && build.Response(assembly.Name) != null
            orderby assembly.Asmdef != null
            select (assembly, own, new[] { own, Shared, Obsolete }.FirstOrDefault(scan.Settings.ContainsKey));

        static HashSet<string> WordsIn(LastBuild build, string file) => file == null ? new() :
            new ResponseFile(build.Project, Encoding.UTF8.GetBytes(SourceFile.Read(Paths.Full(build.Project, file)))).Options.SelectMany(Words).ToHashSet();

        static bool HasStray(LastBuild build, BuildData.Assembly assembly, HashSet<string> wanted)
        {
            var entry = assembly.Entry;
            var given = assembly.Defines.Concat(assembly.Libraries.Select(Paths.File))
                .Concat(entry.Texts("CustomCompilerOptions").SelectMany(Words))
                .Append(entry.Text("LanguageVersion")).Append(assembly.AllowsUnsafe ? "unsafe" : null).ToHashSet();
            // From 6000.5 the build adds the libraries of a targeting pack, which no assembly's entry lists.
            return build.Response(assembly.Name).Options.Where(option => !option.Contains("TargetingPacks")).SelectMany(Words)
                .Any(word => !given.Contains(word) && !Paths.Has(word, ".ref.dll") && !wanted.Contains(word));
        }

        /// <summary>What is left of an option however Unity respells it: its values without their folders, or else its name.</summary>
        static IEnumerable<string> Words(string option)
        {
            var parts = option.Split(':', 2);
            var name = parts[0].Trim('-', '/', '+').ToLowerInvariant();
            if (!Telling.Contains(name)) return Enumerable.Empty<string>();
            if (parts.Length == 1) return new[] { option[^1] == '-' ? name + "-" : name };
            return (name[0] == 'r' ? new[] { parts[1] } : parts[1].Split(';', ',')).Select(value => Paths.File(value.Trim('"'))).Where(word => word != "");
        }
    }
}
