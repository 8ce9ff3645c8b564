using System.Collections.Generic;
using System.Collections.Immutable;
using System.Linq;
using System.Threading;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.Diagnostics;

namespace UnityAgentBridge.Compiler
{
    /// <summary>One assembly's source generators and analyzers.</summary>
    sealed class Analysis
    {
        readonly AnalyzerLoader loaded;
        readonly AnalyzerOptions options;
        readonly List<DiagnosticAnalyzer> strict;
        GeneratorDriver driver;

        public Analysis(Recipe recipe, FileCache<string> digests)
        {
            loaded = AnalyzerLoader.For(recipe.Analyzers, digests);
            var read = loaded.Analyzers.Count + loaded.Generators.Count > 0;
            var files = recipe.Arguments.AdditionalFiles.Where(_ => read).Select(file => (AdditionalText)new SourceFile(file.Path)).ToImmutableArray();
            options = new AnalyzerOptions(files, recipe.Configs);
            if (loaded.Generators.Count > 0) driver = CSharpGeneratorDriver.Create(loaded.Generators, files, recipe.Arguments.ParseOptions, recipe.Configs);
            strict = loaded.Analyzers.FindAll(analyzer =>
                recipe.Escalates || analyzer.SupportedDiagnostics.Any(rule => rule.DefaultSeverity == DiagnosticSeverity.Error));
        }

        public bool HasAnalyzers => loaded.Analyzers.Count > 0;

        public bool CanFail => strict.Count > 0;

        /// <summary>No analyzer that can report an error looks at more than one file at a time. Known after <see cref="Everything"/>.</summary>
        public bool FailsFileByFile { get; private set; } = true;

        public Compilation Generate(Compilation compilation, List<Finding> findings)
        {
            var diagnostics = ImmutableArray<Diagnostic>.Empty;
            // The driver that comes back remembers what incremental generators need not do again.
            driver = driver?.RunGeneratorsAndUpdateCompilation(compilation, out compilation, out diagnostics);
            findings.AddRange(Finding.From(CompilationWithAnalyzers.GetEffectiveDiagnostics(diagnostics.AddRange(loaded.Skipped), compilation)));
            return compilation;
        }

        /// <summary>The compiler's diagnostics too, since a suppressor may take some away.</summary>
        public ImmutableArray<Diagnostic> Everything(Compilation compilation)
        {
            var run = With(compilation);
            var diagnostics = run.GetAllDiagnosticsAsync().Result;
            FailsFileByFile = strict.TrueForAll(analyzer => analyzer is not DiagnosticSuppressor &&
                run.GetAnalyzerTelemetryInfoAsync(analyzer, CancellationToken.None).Result is
                { CompilationActionsCount: 0, CompilationEndActionsCount: 0, SymbolStartActionsCount: 0, AdditionalFileActionsCount: 0 });
            return diagnostics;
        }

        public IEnumerable<Diagnostic> InFiles(Compilation compilation, IEnumerable<SyntaxTree> trees)
        {
            if (!HasAnalyzers) return Enumerable.Empty<Diagnostic>();
            var run = With(compilation);
            return trees.SelectMany(tree => run.GetAnalyzerSyntaxDiagnosticsAsync(tree, CancellationToken.None).Result
                .AddRange(run.GetAnalyzerSemanticDiagnosticsAsync(run.Compilation.GetSemanticModel(tree), null, CancellationToken.None).Result));
        }

        CompilationWithAnalyzers With(Compilation compilation) =>
            compilation.WithAnalyzers(loaded.Analyzers.ToImmutableArray(), new CompilationWithAnalyzersOptions(options, null, true, false));
    }
}
