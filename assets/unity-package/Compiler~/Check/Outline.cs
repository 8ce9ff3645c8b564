using System.Collections.Generic;
using System.Linq;
using System.Text;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace UnityBridge.Compiler
{
    /// <summary>A script's tokens sorted by how far a change to them can reach.</summary>
    sealed class Outline
    {
        // The compiler calls members of these names without the code naming them.
        public static readonly HashSet<string> Patterns = new((
            "GetEnumerator GetAsyncEnumerator MoveNext MoveNextAsync Current Dispose DisposeAsync Add Deconstruct Length Count Slice " +
            "GetAwaiter IsCompleted GetResult OnCompleted UnsafeOnCompleted GetPinnableReference AppendLiteral AppendFormatted " +
            "Select SelectMany Where Join GroupJoin GroupBy OrderBy OrderByDescending ThenBy ThenByDescending Cast").Split(' '));

        /// <summary>Method bodies and initializers. No other file can see into them.</summary>
        public readonly List<SyntaxNode> Bodies = new();

        /// <summary>The headers of members that matter only to declarations and to code that spells their name.</summary>
        public readonly List<(string Name, string Header, bool IsConstant)> Members = new();

        /// <summary>The rest: types, aliases, operators, indexers. Any code may depend on them.</summary>
        public readonly StringBuilder Frame = new();

        /// <summary>The namespaces that the file imports at its top.</summary>
        public readonly HashSet<string> Imports = new();

        /// <summary>The names that are used outside the bodies.</summary>
        public readonly HashSet<string> Used = new();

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
            // Two tokens: no `static`, `global` or alias.
            if (node is UsingDirectiveSyntax { Parent: CompilationUnitSyntax, Alias: null, ContainsDirectives: false } import && node.ChildTokens().Count() == 2)
            {
                Imports.Add(import.Name.ToString());
                return;
            }
            if (node is SimpleNameSyntax used) Used.Add(used.Identifier.ValueText);
            // The first constructor takes the implicit one away.
            if (node is TypeDeclarationSyntax type)
                text.Append(type.Members.Any(member => member is ConstructorDeclarationSyntax && !Has(member, "static")));
            var names = text == Frame ? NamesIfPlain(node) : null;
            // The place in the frame tells which type the member is in.
            if (names != null) text = new StringBuilder().Append(Frame.Length).Append(' ');
            // An enum's member takes its value from those before it.
            if (node.Parent is EnumDeclarationSyntax list && node is EnumMemberDeclarationSyntax value && list.Members[0] != value)
                text.Append(Digest.Text(Encoding.UTF8.GetBytes(Members[^1].Header))).Append(' ');
            foreach (var child in node.ChildNodesAndTokens())
                if (child.IsNode) Add(child.AsNode(), text);
                else
                {
                    if (child.ContainsDirectives) AddNullableContexts(child.GetLeadingTrivia());
                    if (node is not EnumDeclarationSyntax || !child.IsKind(SyntaxKind.CommaToken)) text.Append(child.AsToken().Text).Append(' ');
                }
            if (names == null) return;
            var isConstant = node is EnumMemberDeclarationSyntax || Has((MemberDeclarationSyntax)node, "const");
            Members.AddRange(names.Select(name => (name, text.ToString(), isConstant)));
        }

        void AddNullableContexts(IEnumerable<SyntaxTrivia> trivia)
        {
            foreach (var directive in trivia.Where(item => item.IsKind(SyntaxKind.NullableDirectiveTrivia)))
                Frame.Append(directive.ToString()).Append(((DirectiveTriviaSyntax)directive.GetStructure()).IsActive);
        }

        static bool IsBody(SyntaxNode node) => node switch
        {
            BlockSyntax or ArrowExpressionClauseSyntax or EqualsValueClauseSyntax { Parent: PropertyDeclarationSyntax } => true,
            EqualsValueClauseSyntax => node.Parent.Parent?.Parent is BaseFieldDeclarationSyntax field && !Has(field, "const"),
            ConstructorInitializerSyntax => node.Parent.Parent is TypeDeclarationSyntax type && !Has(type, "partial"),
            _ => false,
        };

        static string[] NamesIfPlain(SyntaxNode node)
        {
            if (node is EnumMemberDeclarationSyntax value) return new[] { value.Identifier.ValueText };
            if (node is not MemberDeclarationSyntax { Parent: TypeDeclarationSyntax type and not RecordDeclarationSyntax } member) return null;
            // A struct's fields decide whether it is unmanaged, and whether a variable of it counts as assigned.
            var holdsFreely = (type is not StructDeclarationSyntax && !Has(type, "partial")) || Has(member, "const");
            var names = member switch
            {
                MethodDeclarationSyntax method => new[] { method.Identifier.ValueText },
                PropertyDeclarationSyntax property when holdsFreely => new[] { property.Identifier.ValueText },
                BaseFieldDeclarationSyntax field when holdsFreely => field.Declaration.Variables.Select(one => one.Identifier.ValueText).ToArray(),
                // One that needs no argument is also called implicitly, and by generic code.
                ConstructorDeclarationSyntax { ParameterList: { Parameters: { Count: > 0 } parameters } }
                    when !Has(type, "partial") && parameters[0] is { Default: null, Modifiers: { Count: 0 } } =>
                    new[] { Reach.Constructor, Spelling(type.Identifier) },
                _ => null,
            };
            var special = Has(member, "partial") || Has(member, "required") || IsKnownToCompiler(type);
            return names == null || special || names.Any(Patterns.Contains) ? null : names;
        }

        /// <summary>The part of a type's name that all code which names it must spell.</summary>
        public static string Spelling(SyntaxToken type) => type.ValueText is var name && name.EndsWith("Attribute") && name.Length > 9 ? name[..^9] : name;

        /// <summary>The builder of a task type, or the project's own copy of a system type.</summary>
        static bool IsKnownToCompiler(TypeDeclarationSyntax type) =>
            type.Identifier.ValueText.Contains("Builder") || type.AttributeLists.ToString().Contains("InterpolatedStringHandler") ||
            type.Ancestors().OfType<NamespaceDeclarationSyntax>().Any(space => space.Name.GetFirstToken().ValueText == "System");

        public static bool Has(MemberDeclarationSyntax member, string modifier) => member.Modifiers.Any(token => token.Text == modifier);
    }
}
