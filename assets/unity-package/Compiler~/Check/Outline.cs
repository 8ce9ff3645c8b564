using System.Collections.Generic;
using System.Linq;
using System.Text;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace UnityAgentBridge.Compiler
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
        public readonly List<(string Type, string Name, string Header, bool IsConstant)> Members = new();

        /// <summary>By full name, each with the rest of its tokens: its header, operators, indexers. Any code may depend on those.</summary>
        public readonly Dictionary<string, (BaseTypeDeclarationSyntax Node, string Frame)> Types = new();

        /// <summary>The namespaces that the file imports at its top.</summary>
        public readonly HashSet<string> Imports = new();

        /// <summary>What is in no type: namespaces, aliases, assembly attributes, nullable contexts.</summary>
        public readonly string Frame;

        readonly StringBuilder outside = new(" ");
        int nullableContexts;

        public Outline(SyntaxTree tree)
        {
            Add(tree.GetRoot(), outside, "");
            Frame = outside.ToString();
        }

        void Add(SyntaxNode node, StringBuilder text, string scope)
        {
            if (IsBody(node))
            {
                Bodies.Add(node);
                text.Append("{} ");
                if (node.ContainsDirectives) AddNullableContexts(node.DescendantTrivia());
            }
            // Two tokens: no `static`, `global` or alias.
            else if (node is UsingDirectiveSyntax { Parent: CompilationUnitSyntax, Alias: null, ContainsDirectives: false } import && node.ChildTokens().Count() == 2)
                Imports.Add(import.Name.ToString());
            else if (node is BaseTypeDeclarationSyntax type) AddType(type, text, scope);
            else if (NamesIfPlain(node) is { } names) AddMember((MemberDeclarationSyntax)node, names, scope);
            else if (node is not NamespaceDeclarationSyntax space) AddChildren(node, text, scope);
            // Dependents see only a namespace that has types. Two blocks of one can differ in their usings, so each goes by its place.
            else AddChildren(node, text.Append(space.Members.Any(member => member is BaseTypeDeclarationSyntax)).Append(' '), $"{scope}{outside.Length}.");
        }

        void AddType(BaseTypeDeclarationSyntax type, StringBuilder parent, string scope)
        {
            var name = $"{scope}{type.Identifier.ValueText}`{(type as TypeDeclarationSyntax)?.Arity}.";
            // The first constructor takes the implicit one away.
            var frame = new StringBuilder().Append(type.ChildNodes().Any(member => member is ConstructorDeclarationSyntax own && !Has(own, "static"))).Append(' ');
            AddChildren(type, frame, name);
            // A second part of the same type.
            if (!Types.TryAdd(name, (type, frame.ToString()))) parent.Append(frame);
        }

        void AddMember(MemberDeclarationSyntax member, string[] names, string scope)
        {
            var header = new StringBuilder(" ");
            // An enum's member takes its value from those before it.
            if (member.Parent is EnumDeclarationSyntax list && list.Members[0] != member)
                header.Append(Digest.Text(Encoding.UTF8.GetBytes(Members[^1].Header))).Append(' ');
            AddChildren(member, header, scope);
            Members.AddRange(names.Select(name => (scope, name, header.ToString(), member is EnumMemberDeclarationSyntax || Has(member, "const"))));
        }

        void AddChildren(SyntaxNode node, StringBuilder text, string scope)
        {
            foreach (var child in node.ChildNodesAndTokens())
                if (child.IsNode) Add(child.AsNode(), text, scope);
                else if (node is not EnumDeclarationSyntax || !child.IsKind(SyntaxKind.CommaToken) || child.ContainsDirectives)
                {
                    if (child.ContainsDirectives) AddNullableContexts(child.GetLeadingTrivia());
                    var token = child.AsToken();
                    text.Append(nullableContexts).Append(' ').Append(token.IsKind(SyntaxKind.IdentifierToken) ? "@" + token.ValueText : token.Text).Append(' ');
                }
        }

        void AddNullableContexts(IEnumerable<SyntaxTrivia> trivia)
        {
            foreach (var directive in trivia.Where(item => item.IsKind(SyntaxKind.NullableDirectiveTrivia)))
                outside.Append(directive.ToString()).Append(((DirectiveTriviaSyntax)directive.GetStructure()).IsActive).Append(++nullableContexts);
        }

        /// <summary>Whether a declaration that is also in the earlier version, if there is one, spells any of these names.</summary>
        public bool Uses(IEnumerable<string> names, Outline before = null)
        {
            var kept = Members.Intersect(before?.Members ?? Members).Select(member => member.Header)
                .Concat(Types.Where(type => before?.Types.ContainsKey(type.Key) != false).Select(type => type.Value.Frame)).Append(Frame);
            return kept.Any(text => names.Any(name => text.Contains($" @{name} ")));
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
