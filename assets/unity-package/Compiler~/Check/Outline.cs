using System.Collections.Generic;
using System.Linq;
using System.Text;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace UnityBridge.Compiler
{
    /// <summary>A script's tokens in three parts, by how far a change to them can reach.</summary>
    sealed class Outline
    {
        // The compiler calls members of these names without the code naming them.
        static readonly HashSet<string> Patterns = new((
            "GetEnumerator GetAsyncEnumerator MoveNext MoveNextAsync Current Dispose DisposeAsync Add Deconstruct Length Count Slice " +
            "GetAwaiter IsCompleted GetResult OnCompleted UnsafeOnCompleted GetPinnableReference AppendLiteral AppendFormatted " +
            "Select SelectMany Where Join GroupJoin GroupBy OrderBy OrderByDescending ThenBy ThenByDescending Cast").Split(' '));

        /// <summary>Method bodies and initializers. No other file can see into them.</summary>
        public readonly List<SyntaxNode> Bodies = new();

        /// <summary>The headers of members that matter only to declarations and to code that spells their name.</summary>
        public readonly List<(string Name, string Header)> Members = new();

        /// <summary>The rest: usings, types, constants, constructors, operators. Any code may depend on them.</summary>
        public readonly StringBuilder Frame = new();

        public Outline(SyntaxTree tree) => Add(tree.GetRoot(), Frame);

        void Add(SyntaxNode node, StringBuilder text)
        {
            if (IsBody(node))
            {
                Bodies.Add(node);
                text.Append("{} ");
                if (node.ContainsDirectives) AddNullableContexts(node.DescendantTrivia());
                return;
            }
            var names = text == Frame ? NamesIfPlain(node) : null;
            // The place in the frame tells which type the member is in.
            if (names != null) text = new StringBuilder().Append(Frame.Length).Append(' ');
            foreach (var child in node.ChildNodesAndTokens())
                if (child.IsNode) Add(child.AsNode(), text);
                else
                {
                    if (child.ContainsDirectives) AddNullableContexts(child.GetLeadingTrivia());
                    text.Append(child.AsToken().Text).Append(' ');
                }
            if (names != null) Members.AddRange(names.Select(name => (name, text.ToString())));
        }

        void AddNullableContexts(IEnumerable<SyntaxTrivia> trivia)
        {
            foreach (var directive in trivia.Where(item => item.IsKind(SyntaxKind.NullableDirectiveTrivia)))
                Frame.Append(directive.ToString()).Append(((DirectiveTriviaSyntax)directive.GetStructure()).IsActive);
        }

        static bool IsBody(SyntaxNode node) =>
            node is BlockSyntax or ArrowExpressionClauseSyntax || (node is EqualsValueClauseSyntax &&
                (node.Parent is PropertyDeclarationSyntax || (node.Parent.Parent?.Parent is BaseFieldDeclarationSyntax field && !Has(field, "const"))));

        static string[] NamesIfPlain(SyntaxNode node)
        {
            if (node is not MemberDeclarationSyntax { Parent: TypeDeclarationSyntax type and not RecordDeclarationSyntax } member) return null;
            // A struct's fields decide whether it is unmanaged, and whether a variable of it counts as assigned.
            var holdsFreely = type is not StructDeclarationSyntax && !Has(type, "partial");
            var names = member switch
            {
                MethodDeclarationSyntax method => new[] { method.Identifier.ValueText },
                PropertyDeclarationSyntax property when holdsFreely => new[] { property.Identifier.ValueText },
                BaseFieldDeclarationSyntax field when holdsFreely => field.Declaration.Variables.Select(one => one.Identifier.ValueText).ToArray(),
                _ => null,
            };
            var special = Has(member, "const") || Has(member, "partial") || Has(member, "required") || IsKnownToCompiler(type);
            return names == null || special || names.Any(Patterns.Contains) ? null : names;
        }

        /// <summary>The builder of a task type, or the project's own copy of a system type.</summary>
        static bool IsKnownToCompiler(TypeDeclarationSyntax type) =>
            type.Identifier.ValueText.Contains("Builder") ||
            type.Ancestors().OfType<NamespaceDeclarationSyntax>().Any(space => space.Name.GetFirstToken().ValueText == "System");

        static bool Has(MemberDeclarationSyntax member, string modifier) => member.Modifiers.Any(token => token.Text == modifier);
    }
}
