using System.Collections.Generic;
using System.Linq;
using System.Text;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Text;

namespace UnityAgentBridge.Compiler
{
    /// <summary>
    /// A caller's text as a class with one method, Snippet.Run. Usings, types, methods and statements each go where C# wants
    /// them, as a copy of the text with all else blanked, so every line and column stays the caller's.
    /// </summary>
    sealed class SnippetSource
    {
        const string Mapped = "\n#line 1 \"snippet\"\n", Hidden = "\n#line hidden\n";
        const int MaxTailPieces = 16;

        readonly string code;
        readonly CompilationUnitSyntax unit;
        readonly List<MemberDeclarationSyntax> types = new(), members = new(), statements = new();

        /// <summary>The expression that the text ends with, if that is its value.</summary>
        readonly TextSpan? tail;

        public SnippetSource(string code, CSharpParseOptions options)
        {
            this.code = code;
            unit = SyntaxFactory.ParseCompilationUnit(code, options: options);
            tail = FindTail(options);
            foreach (var member in unit.Members)
                (member.SpanStart >= tail?.Start ? statements : IsType(member) ? types : IsClassMember(member) ? members : statements).Add(member);
        }

        public bool HasTail => tail != null;

        /// <param name="aliases">Names that would otherwise be ambiguous, each with the type that it means.</param>
        /// <param name="returnTail">False once the tail has turned out to be a call that gives nothing.</param>
        public string Wrap(IEnumerable<string> usings, IDictionary<string, string> aliases, bool returnTail)
        {
            var text = new StringBuilder();
            var taken = unit.Usings.Select(directive => directive.Alias?.Name.ToString()).Concat(types.OfType<BaseTypeDeclarationSyntax>().Select(type => type.Identifier.Text));
            foreach (var name in usings) text.Append($"using {name};");
            foreach (var name in aliases.Keys.Except(taken)) text.Append($"using {name} = {aliases[name]};");
            AppendOnly(text, unit.Usings);
            AppendOnly(text, types);
            // Records and init accessors need this marker, which Unity's class library lacks.
            if (types.Count > 0) text.Append("namespace System.Runtime.CompilerServices { static partial class IsExternalInit { } }");
            text.Append("public static class Snippet {");
            AppendOnly(text, members);

            var body = statements.SelectMany(statement => statement.DescendantNodesAndSelf(IsRunsOwnCode)).ToList();
            var awaits = statements.Any(statement => statement.DescendantTokens(IsRunsOwnCode).Any(token => token.Text == "await"));
            var returnsValue = (HasTail && returnTail) || body.Any(node => node is ReturnStatementSyntax { Expression: { } });
            var type = awaits ? "async System.Threading.Tasks.Task" + (returnsValue ? "<object>" : "") : returnsValue ? "object" : "void";
            text.Append($"public static {type} Run() {{").Append(Mapped);
            var run = Blank(unit.Usings.Concat<SyntaxNode>(types).Concat(members));
            if (tail is { } span && returnTail) text.Append(run, 0, span.Start).Append("\nreturn").Append(PlaceOf(span.Start)).Append(run, span.Start, run.Length - span.Start);
            else text.Append(run);
            // The type stands for "nothing", which null and the empty string do not.
            return text.Append(Hidden).Append(returnsValue ? ";return typeof(void); }}" : ";}}").ToString();
        }

        /// <summary>As a statement, an expression such as `a ? b : c` is misread, so each ending is tried as an expression.</summary>
        TextSpan? FindTail(CSharpParseOptions options)
        {
            var pieces = unit.Members.TakeLast(MaxTailPieces).Select(member => member.SpanStart).DefaultIfEmpty(unit.Usings.FullSpan.End);
            foreach (var start in pieces)
            {
                var before = unit.FindToken(start).GetPreviousToken().Kind();
                if (unit.Members.Count > 0 && before is not (SyntaxKind.None or SyntaxKind.SemicolonToken or SyntaxKind.CloseBraceToken)) continue;
                var ending = SyntaxFactory.ParseExpression(code.Substring(start), options: options);
                if (!ending.ContainsDiagnostics && ending is not ThrowExpressionSyntax) return new TextSpan(start + ending.SpanStart, ending.Span.Length);
            }
            // `Time.time;` is no statement, so it can only be meant as the value.
            return unit.Members.LastOrDefault() is GlobalStatementSyntax { Statement: ExpressionStatementSyntax { Expression: var last } } && !IsStatement(last)
                ? last.Span
                : null;
        }

        static bool IsStatement(ExpressionSyntax expression) =>
            expression is InvocationExpressionSyntax or AssignmentExpressionSyntax or AwaitExpressionSyntax or PostfixUnaryExpressionSyntax or ObjectCreationExpressionSyntax ||
            expression.Kind() is SyntaxKind.PreIncrementExpression or SyntaxKind.PreDecrementExpression ||
            (expression is ConditionalAccessExpressionSyntax access && IsStatement(access.WhenNotNull));

        // By name, because file-scoped namespaces are newer than the oldest Roslyn that Unity ships.
        static bool IsType(MemberDeclarationSyntax member) =>
            member is BaseTypeDeclarationSyntax or DelegateDeclarationSyntax || member.Kind().ToString().EndsWith("NamespaceDeclaration");

        static bool IsClassMember(MemberDeclarationSyntax member) =>
            member.GetFirstToken().Kind() is SyntaxKind.PublicKeyword or SyntaxKind.PrivateKeyword or SyntaxKind.InternalKeyword;

        static bool IsRunsOwnCode(SyntaxNode node) => node is not (AnonymousFunctionExpressionSyntax or LocalFunctionStatementSyntax);

        void AppendOnly(StringBuilder text, IEnumerable<SyntaxNode> kept)
        {
            if (kept.Any()) text.Append(Mapped).Append(Blank(unit.Usings.Concat<SyntaxNode>(unit.Members).Except(kept))).Append(Hidden);
        }

        char[] Blank(IEnumerable<SyntaxNode> nodes)
        {
            var text = code.ToCharArray();
            foreach (var node in nodes)
                for (var i = node.SpanStart; i < node.Span.End; i++)
                    if (text[i] != '\n' && text[i] != '\r') text[i] = ' ';
            return text;
        }

        string PlaceOf(int offset)
        {
            var place = SourceText.From(code).Lines.GetLinePosition(offset);
            return $"\n#line {place.Line + 1} \"snippet\"\n" + new string(' ', place.Character);
        }
    }
}
