using System.Collections.Generic;
using System.Collections.Immutable;
using System.IO;
using System.Linq;
using System.Threading;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.Diagnostics;

namespace UnityAgentBridge.Compiler
{
    /// <summary>The .globalconfig and .editorconfig files that a response file names. Roslyn keeps csc's own adapters internal.</summary>
    sealed class AnalyzerConfigs : AnalyzerConfigOptionsProvider
    {
        public readonly SyntaxTreeOptionsProvider Severities;
        public readonly bool Escalates;
        readonly AnalyzerConfigSet set;

        public AnalyzerConfigs(IEnumerable<string> paths)
        {
            var files = paths.Select(path => (Path: path, Text: SourceFile.Read(path))).ToList();
            set = AnalyzerConfigSet.Create(files.ConvertAll(file => AnalyzerConfig.Parse(file.Text, file.Path)));
            Severities = files.Count == 0 ? null : new TreeOptions(this);
            Escalates = files.Any(file => file.Text.Contains("error", System.StringComparison.OrdinalIgnoreCase));
        }

        public override AnalyzerConfigOptions GlobalOptions => new Values(set.GlobalConfigOptions.AnalyzerOptions);

        public override AnalyzerConfigOptions GetOptions(SyntaxTree tree) => new Values(For(tree.FilePath).AnalyzerOptions);

        public override AnalyzerConfigOptions GetOptions(AdditionalText file) => new Values(For(file.Path).AnalyzerOptions);

        /// <summary>A generated file has no place on disk, so only global options apply.</summary>
        AnalyzerConfigOptionsResult For(string path) => Path.IsPathRooted(path) ? set.GetOptionsForSourcePath(path) : set.GlobalConfigOptions;

        sealed class Values : AnalyzerConfigOptions
        {
            readonly ImmutableDictionary<string, string> values;

            public Values(ImmutableDictionary<string, string> values) => this.values = values ?? ImmutableDictionary<string, string>.Empty;

            public override bool TryGetValue(string key, out string value) => values.TryGetValue(key, out value);
        }

        sealed class TreeOptions : SyntaxTreeOptionsProvider
        {
            readonly AnalyzerConfigs configs;

            public TreeOptions(AnalyzerConfigs configs) => this.configs = configs;

            public override GeneratedKind IsGenerated(SyntaxTree tree, CancellationToken _) =>
                !configs.GetOptions(tree).TryGetValue("generated_code", out var value) || !bool.TryParse(value, out var generated) ? GeneratedKind.Unknown :
                generated ? GeneratedKind.MarkedGenerated : GeneratedKind.NotGenerated;

            public override bool TryGetDiagnosticValue(SyntaxTree tree, string id, CancellationToken _, out ReportDiagnostic severity) =>
                Find(configs.For(tree.FilePath), id, out severity);

            public override bool TryGetGlobalDiagnosticValue(string id, CancellationToken _, out ReportDiagnostic severity) =>
                Find(configs.set.GlobalConfigOptions, id, out severity);

            static bool Find(AnalyzerConfigOptionsResult options, string id, out ReportDiagnostic severity)
            {
                severity = default;
                return options.TreeOptions != null && options.TreeOptions.TryGetValue(id, out severity);
            }
        }
    }
}
