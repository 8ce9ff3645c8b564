using System.Collections.Generic;
using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Operations;

namespace UnityAgentBridge.Compiler
{
    /// <summary>What binding one file cannot tell about its method bodies.</summary>
    static class Bodies
    {
        // Long before this, a method cannot have too many locals or too deep an expression.
        const int Huge = 50_000;

        /// <summary>
        /// Whether generating its code could fail. Only a whole compile finds those errors:
        /// `dynamic` or a range without its runtime support, and a reference that is held across `await` or `yield`.
        /// </summary>
        public static bool MayFailLate(SemanticModel model, SyntaxNode body)
        {
            if (body.Span.Length > Huge || model.GetOperation(body) is not { } root) return true;
            var suspends = body.DescendantTokens().Any(token => token.IsKind(SyntaxKind.AwaitKeyword) || token.IsKind(SyntaxKind.YieldKeyword));
            return root.DescendantsAndSelf().Any(operation =>
                operation.Type?.TypeKind == TypeKind.Dynamic || operation.Kind == OperationKind.Range || (suspends && IsReference(operation)));
        }

        static bool IsReference(IOperation operation) => operation
            is { Type: { IsRefLikeType: true } or { SpecialType: SpecialType.System_TypedReference or SpecialType.System_ArgIterator } }
            or IInvocationOperation { TargetMethod: { RefKind: not RefKind.None } }
            or IPropertyReferenceOperation { Property: { RefKind: not RefKind.None } }
            or ILocalReferenceOperation { Local: { IsRef: true } }
            or IConditionalOperation { IsRef: true };

        /// <summary>Whether an edit could change which fields and events go unused, which only a whole compile warns of.</summary>
        public static bool MayChangeUse(Compilation compilation, Outline before, Outline after)
        {
            var changed = Statements(before);
            changed.SymmetricExceptWith(Statements(after));
            return changed.SelectMany(statement => statement.Split('\0')).Distinct().Where(SyntaxFacts.IsValidIdentifier)
                .Any(name => compilation.GetSymbolsWithName(name, SymbolFilter.Member).Any(symbol => symbol is IFieldSymbol { IsConst: false } or IEventSymbol));
        }

        static HashSet<string> Statements(Outline outline) => outline.Bodies
            .SelectMany(body => (body is EqualsValueClauseSyntax ? body.Parent : body).DescendantTokens()
                .GroupBy(token => token.Parent.FirstAncestorOrSelf<StatementSyntax>() ?? body))
            .Select(tokens => string.Join('\0', tokens.Select(token => token.ValueText))).ToHashSet();
    }
}
