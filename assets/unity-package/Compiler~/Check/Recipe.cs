using System.Collections.Generic;
using System.IO;
using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

namespace UnityAgentBridge.Compiler
{
    /// <summary>Everything but the scripts in one assembly's response files, as csc would understand it. Its output paths are never used.</summary>
    sealed class Recipe
    {
        public readonly CSharpCommandLineArguments Arguments;
        public readonly CSharpCompilationOptions Options;
        public readonly AnalyzerConfigs Configs;

        /// <summary>Each with the script assembly that it stands for, if it does.</summary>
        public readonly List<(string Path, MetadataReferenceProperties Properties, string Assembly)> References = new();

        public readonly string[] Analyzers;

        /// <summary>Some warning may count as an error.</summary>
        public readonly bool Escalates;

        /// <summary>The analyzers, and the rulesets and other files that steer them.</summary>
        public readonly string[] AnalyzerFiles;

        readonly string identity;

        public Recipe(LastBuild build, BuildData.Assembly assembly, FileCache<string> digests)
        {
            var project = build.Project;
            var options = Responses(build, assembly.Name).SelectMany(response => response.Options);
            Arguments = CSharpCommandLineParser.Default.Parse(options.Prepend("/nostdlib"), project, sdkDirectory: null);
            Analyzers = Arguments.AnalyzerReferences.Select(analyzer => Paths.Full(project, analyzer.FilePath)).Distinct().ToArray();
            var rules = Arguments.RuleSetPath == null ? Enumerable.Empty<string>() : RuleSet.GetEffectiveIncludesFromFile(Arguments.RuleSetPath);
            AnalyzerFiles = Analyzers.Concat(rules).Concat(Arguments.AnalyzerConfigPaths).Concat(Arguments.AdditionalFiles.Select(file => file.Path)).ToArray();
            identity = Identity(build, assembly, digests);

            Configs = new AnalyzerConfigs(Arguments.AnalyzerConfigPaths);
            Options = Arguments.CompilationOptions
                .WithSyntaxTreeOptionsProvider(Configs.Severities)
                .WithAssemblyIdentityComparer(DesktopAssemblyIdentityComparer.Default)
                .WithStrongNameProvider(new DesktopStrongNameProvider(Arguments.KeyFileSearchPaths))
                .WithXmlReferenceResolver(new XmlFileResolver(project));
            Escalates = Options.GeneralDiagnosticOption == ReportDiagnostic.Error ||
                Options.SpecificDiagnosticOptions.ContainsValue(ReportDiagnostic.Error) || Configs.Escalates;

            var folders = Arguments.ReferencePaths.Prepend(project).Concat(assembly.SystemFolders).ToList();
            var built = assembly.References.ToDictionary(other => build.Artifact(other.Name, ".ref.dll"), other => other.Name);
            foreach (var reference in Arguments.MetadataReferences)
            {
                var path = Paths.Full(project, reference.Reference);
                if (!built.TryGetValue(path, out var name) && !Path.IsPathRooted(reference.Reference))
                    path = folders.Select(folder => Paths.Full(Paths.Full(project, folder), reference.Reference)).FirstOrDefault(File.Exists) ?? path;
                References.Add((path, reference.Properties, name));
            }
            if (!Matches(assembly, build)) throw CannotTell.Stale($"Unity's last build ended before it reached {assembly.Name}.");
        }

        public bool IsCurrent(LastBuild build, BuildData.Assembly assembly, FileCache<string> digests) => identity == Identity(build, assembly, digests);

        /// <summary>Unity writes its input data first and its response files later, and a build can end between the two.</summary>
        bool Matches(BuildData.Assembly assembly, LastBuild build) =>
            !assembly.Defines.Where(SyntaxFacts.IsValidIdentifier).Except(Arguments.ParseOptions.PreprocessorSymbolNames).Any() &&
            References.Where(reference => reference.Assembly != null || Paths.Under(reference.Path, Paths.Parent(build.Artifact("", ""))))
                .Select(reference => reference.Assembly).ToHashSet().SetEquals(assembly.References.Select(other => other.Name));

        string Identity(LastBuild build, BuildData.Assembly assembly, FileCache<string> digests) =>
            string.Join(" ", Responses(build, assembly.Name).Select(response => response.OptionsIdentity).Concat(AnalyzerFiles.Select(digests.Get))
                .Concat(assembly.Defines).Concat(assembly.References.Select(other => other.Name)));

        /// <summary>Unity 2021.3 has no second file.</summary>
        static IEnumerable<ResponseFile> Responses(LastBuild build, string assembly) =>
            new[] { build.Response(assembly), build.Response(assembly, ".rsp2") }.Where(response => response != null);
    }
}
