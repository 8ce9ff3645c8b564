using System.Collections.Immutable;
using System.IO;
using System.Linq;
using System.Threading;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.Diagnostics;
using Microsoft.CodeAnalysis.Operations;

/// <summary>Declares Generated.PlayerMembers, with a constant for each method of Player.</summary>
[Generator]
public class MemberLister : ISourceGenerator
{
    public void Initialize(GeneratorInitializationContext context) { }

    public void Execute(GeneratorExecutionContext context)
    {
        if (context.Compilation.Assembly.GetTypeByMetadataName("Player") is not { } player) return;
        var names = player.GetMembers().OfType<IMethodSymbol>().Where(method => method.MethodKind == MethodKind.Ordinary).Select(method => method.Name);
        var constants = string.Concat(names.Select(name => $"public const string {name} = \"{name}\";"));
        context.AddSource("PlayerMembers", "namespace Generated { static class PlayerMembers {" + constants + "} }");
    }
}

/// <summary>Objects to string literals. At "stall:PATH" it creates that file, and waits until it is gone.</summary>
[DiagnosticAnalyzer(LanguageNames.CSharp)]
public class WordAnalyzer : DiagnosticAnalyzer
{
    static readonly DiagnosticDescriptor Banned = new("PRB001", "Banned", "Banned word", "Probe", DiagnosticSeverity.Error, true);
    static readonly DiagnosticDescriptor Rude = new("PRB002", "Rude", "Rude word", "Probe", DiagnosticSeverity.Warning, true);

    public override ImmutableArray<DiagnosticDescriptor> SupportedDiagnostics => ImmutableArray.Create(Banned, Rude);

    public override void Initialize(AnalysisContext context) => context.RegisterOperationAction(Look, OperationKind.Literal);

    static void Look(OperationAnalysisContext context)
    {
        var word = ((ILiteralOperation)context.Operation).ConstantValue.Value as string ?? "";
        if (word is "banned" or "rude") context.ReportDiagnostic(Diagnostic.Create(word == "rude" ? Rude : Banned, context.Operation.Syntax.GetLocation()));
        if (!word.StartsWith("stall:")) return;
        File.WriteAllText(word.Substring(6), "");
        while (File.Exists(word.Substring(6))) Thread.Sleep(5);
    }
}

/// <summary>In Game.Core, reports at the end of the compilation that two files hold the literal "once".</summary>
[DiagnosticAnalyzer(LanguageNames.CSharp)]
public class OnceAnalyzer : DiagnosticAnalyzer
{
    static readonly DiagnosticDescriptor Twice = new("PRB003", "Twice", "Said twice", "Probe", DiagnosticSeverity.Error, true);

    public override ImmutableArray<DiagnosticDescriptor> SupportedDiagnostics => ImmutableArray.Create(Twice);

    public override void Initialize(AnalysisContext context) => context.RegisterCompilationStartAction(start =>
    {
        if (start.Compilation.AssemblyName != "Game.Core") return;
        start.RegisterCompilationEndAction(end =>
        {
            if (end.Compilation.SyntaxTrees.Count(tree => tree.ToString().Contains("\"once\"")) > 1)
                end.ReportDiagnostic(Diagnostic.Create(Twice, Location.None));
        });
    });
}
