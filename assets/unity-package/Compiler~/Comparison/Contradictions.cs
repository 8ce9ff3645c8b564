using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace UnityAgentBridge.Compiler
{
    /// <summary>
    /// Unity builds with the settings that it read at its last refresh, so a file can be older than a build that never saw it.
    /// A file that changed around the build is therefore compared with what the build shows of it.
    /// </summary>
    static class Contradictions
    {
        /// <param name="digests">Of the settings files, by name.</param>
        public static IEnumerable<string> Find(LastBuild build, Scan scan, Definitions definitions, Dictionary<string, string> digests) =>
            new BuiltDefinitions(build, scan, definitions).Contradicted()
                .Concat(BuiltPlayerOptions.Contradicted(build, digests))
                .Concat(BuiltPackages.Contradicted(build))
                .Concat(scan.SettingsOfKind(".dll").Where(name => build.IsRecent(name + ".meta") && !PlugInFits(build, definitions, name)))
                .Concat(scan.SettingsOfKind(".ruleset", ".globalconfig", ".additionalfile").Where(name => build.IsJustBefore(name) && !IsUsed(build, name)));

        static bool PlugInFits(LastBuild build, Definitions definitions, string name)
        {
            var meta = SourceFile.Read(Paths.Full(build.Project, name + ".meta")).Replace("\r", "");
            bool Says(string pattern) => Regex.IsMatch(meta, pattern);
            var all = build.Data.Assemblies.Values;
            var file = Paths.File(name);
            // Plug-ins for different platforms, and analyzers for different versions of Roslyn, may share a file name.
            bool IsThis(string path) => Paths.File(path) == file && Paths.Name(build.Project, path) == name;
            var analyzers = all.SelectMany(assembly => assembly.Entry.Texts("Analyzers")).Where(path => Paths.File(path) == file);
            if (Says(@"\n- RoslynAnalyzer\b") ? !analyzers.Any() && !InUnbuiltAssembly(build, definitions, name) : analyzers.Any(IsThis)) return false;

            var users = all.Where(assembly => assembly.Libraries.Any(IsThis)).ToList();
            if (users.Count == 0) return true;
            var inEditor = Says(@"Any:\s+(second:\s+)?enabled: 1") ? !Says("Exclude Editor: 1") : !Says(@"Editor:( Editor\s+second:)?\s+enabled: 0");
            var constraints = Regex.Match(meta, @"defineConstraints:(\n  - '?(.*?)'?(?=\n))*").Groups[2].Captures.Select(line => line.Value);
            return inEditor && !(Says("isExplicitlyReferenced: 1") && users.Exists(user => user.Asmdef == null)) &&
                Conditions.Hold(constraints, symbol => all.Any(assembly => build.Symbols(assembly).Contains(symbol)) ? null : false) != false;
        }

        /// <summary>An analyzer there applies to nothing.</summary>
        static bool InUnbuiltAssembly(LastBuild build, Definitions definitions, string name) =>
            definitions.Files.Any(one => !build.Data.Assemblies.ContainsKey(one.Key) && Paths.Under(name, Paths.Parent(one.Value)));

        /// <summary>Unity picks these files by name and place, and may have had no use for one.</summary>
        static bool IsUsed(LastBuild build, string name) =>
            build.Data.Assemblies.Keys.Any(assembly => build.Response(assembly)?.Options.Exists(option => option.Contains(Paths.File(name))) == true);
    }
}
