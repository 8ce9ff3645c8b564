using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace UnityAgentBridge.Compiler
{
    /// <summary>How far some changes reach beyond the files that they were made in.</summary>
    sealed class Reach
    {
        /// <summary>Stands among the names for `new(...)` and `base(...)`, which do not spell their type.</summary>
        public const string Constructor = ".ctor";

        static readonly Regex Unnamed = new(@"\b(new|base)\s*[(/#]");

        /// <summary>Any code may be affected.</summary>
        public bool Everything;

        /// <summary>Declarations may be affected, and code that spells one of the names.</summary>
        public bool Declarations;

        /// <summary>Those of the names that are constants or types. A declaration that uses one passes the change on.</summary>
        public readonly HashSet<string> Spreading = new();

        readonly HashSet<string> names = new();

        public bool IsNone => !Everything && !Declarations;

        public void Add(Reach other)
        {
            Everything |= other.Everything;
            Declarations |= other.Declarations;
            names.UnionWith(other.names);
            Spreading.UnionWith(other.Spreading);
        }

        public void AddEdit(Outline before, Outline after)
        {
            Everything |= before.Frame != after.Frame;
            // Only adding imports, or only removing some, leaves each name in the file's signatures its meaning or makes it an error.
            Everything |= !before.Imports.IsSubsetOf(after.Imports) && !before.Imports.IsSupersetOf(after.Imports);
            foreach (var (name, type) in before.Types.Concat(after.Types))
                if (before.Types.TryGetValue(name, out var was) && after.Types.TryGetValue(name, out var now)) Everything |= was.Frame != now.Frame;
                else AddType(type.Node);
            if (before.Members.SequenceEqual(after.Members)) return;
            Declarations = true;
            foreach (var (type, name, _, isConstant) in before.Members.Except(after.Members).Concat(after.Members.Except(before.Members)))
            {
                // The members of a type that comes or goes are reached through its name.
                if (!before.Types.ContainsKey(type) || !after.Types.ContainsKey(type)) continue;
                names.Add(name);
                if (isConstant) Spreading.Add(name);
            }
        }

        /// <param name="staying">The files that are the same before and after this one is added or removed.</param>
        public void AddFile(SyntaxTree tree, IEnumerable<SyntaxTree> staying)
        {
            var root = (CompilationUnitSyntax)tree.GetRoot();
            Declarations = true;
            Everything |= root.AttributeLists.Count > 0 || root.Usings.Any(directive => directive.GetFirstToken().Text == "global");
            foreach (var member in TopLevel(tree))
            {
                var space = NamespaceOf(member);
                // A namespace that comes or goes can change what any name means.
                Everything = Everything || member is not BaseTypeDeclarationSyntax ||
                    (space != "" && !staying.SelectMany(TopLevel).Any(other => other is BaseTypeDeclarationSyntax && NamespaceOf(other) == space));
                if (!Everything) AddType((BaseTypeDeclarationSyntax)member);
            }
        }

        void AddType(BaseTypeDeclarationSyntax type)
        {
            var extensions = type.ChildNodes().OfType<MethodDeclarationSyntax>()
                .Where(method => method.ParameterList.Parameters.Any(first => first.Modifiers.Any(word => word.Text == "this")))
                .Select(method => method.Identifier.ValueText).ToList();
            Declarations = true;
            Everything |= Outline.Has(type, "partial") || NamespaceOf(type).StartsWith("System") ||
                extensions.Append(type.Identifier.ValueText).Any(Outline.Patterns.Contains);
            names.UnionWith(extensions.Append(Outline.Spelling(type.Identifier)));
            Spreading.UnionWith(new[] { type.Identifier.ValueText, Outline.Spelling(type.Identifier) });
        }

        /// <summary>An identifier can also be spelled with escapes.</summary>
        public bool Touches(string code) =>
            names.Count > 0 && (names.Any(code.Contains) || code.Contains("\\u") || code.Contains("\\U") ||
                (names.Contains(Constructor) && Unnamed.IsMatch(code)));

        /// <summary>Types, and namespaces that hold nothing.</summary>
        static IEnumerable<MemberDeclarationSyntax> TopLevel(SyntaxTree tree) =>
            tree.GetRoot().DescendantNodes(node => node is CompilationUnitSyntax or NamespaceDeclarationSyntax).OfType<MemberDeclarationSyntax>()
                .Where(member => member is not NamespaceDeclarationSyntax { Members: { Count: > 0 } });

        static string NamespaceOf(SyntaxNode node) =>
            string.Join(".", node.Ancestors().OfType<NamespaceDeclarationSyntax>().Reverse().Select(space => space.Name.ToString()));
    }
}
