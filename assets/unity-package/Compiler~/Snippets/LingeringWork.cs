using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace UnityAgentBridge.Compiler
{
    /// <summary>Finds work that would go on after the reply, where nobody sees it fail. It guards against slips, not against intent.</summary>
    static class LingeringWork
    {
        /// <summary>The first such place and what it is, or nulls.</summary>
        public static (SyntaxNode Node, string What) Find(CSharpCompilation compilation)
        {
            var tree = compilation.SyntaxTrees[0];
            var model = compilation.GetSemanticModel(tree);
            return tree.GetRoot().DescendantNodes().Select(node => (node, What: Describe(node, model))).FirstOrDefault(found => found.What != null);
        }

        static string Describe(SyntaxNode node, SemanticModel model) => node switch
        {
            MethodDeclarationSyntax or LocalFunctionStatementSyntax when IsMarkedAsync(node) && IsAsyncVoid(model.GetDeclaredSymbol(node)) => "an async void method",
            AnonymousFunctionExpressionSyntax when IsMarkedAsync(node) && IsAsyncVoid(model.GetSymbolInfo(node).Symbol) => "an async void lambda",
            AssignmentExpressionSyntax assignment when !assignment.IsKind(SyntaxKind.SubtractAssignmentExpression) => Assigned(assignment, model),
            InvocationExpressionSyntax call => Called(call, model),
            _ => null,
        };

        static string Assigned(AssignmentExpressionSyntax assignment, SemanticModel model) => LastName(assignment.Left) switch
        {
            "delayCall" or "update" when model.GetSymbolInfo(assignment.Left).Symbol is { ContainingType: { Name: "EditorApplication" } } field =>
                "EditorApplication." + field.Name,
            "_" when IsTask(model.GetTypeInfo(assignment.Right).Type) => "a task that is not awaited",
            _ => null,
        };

        static string Called(InvocationExpressionSyntax call, SemanticModel model)
        {
            var name = LastName(call.Expression) ?? "";
            if (name.StartsWith("StartCoroutine")) return "a coroutine";
            if (call.Parent is not (ExpressionStatementSyntax or ConditionalAccessExpressionSyntax { Parent: ExpressionStatementSyntax })) return null;
            if (model.GetSymbolInfo(call).Symbol is not IMethodSymbol method) return null;
            if (IsAsyncVoid(method)) return $"the async void method {name}";
            if (IsTask(method.ReturnType)) return "a task that is not awaited";
            return name is "Invoke" or "InvokeRepeating" && method.ContainingType.Name == "MonoBehaviour" ? "MonoBehaviour." + name : null;
        }

        static string LastName(ExpressionSyntax expression) => expression switch
        {
            MemberAccessExpressionSyntax access => access.Name.Identifier.Text,
            MemberBindingExpressionSyntax binding => binding.Name.Identifier.Text,
            SimpleNameSyntax name => name.Identifier.Text,
            _ => null,
        };

        static bool IsMarkedAsync(SyntaxNode node) => node.ChildTokens().Any(token => token.IsKind(SyntaxKind.AsyncKeyword));

        // A compiled method shows that it is async only by its attribute.
        static bool IsAsyncVoid(ISymbol symbol) => symbol is IMethodSymbol { ReturnsVoid: true } method &&
            (method.IsAsync || method.GetAttributes().Any(mark => mark.AttributeClass?.Name == "AsyncStateMachineAttribute"));

        static bool IsTask(ITypeSymbol type) => type?.Name is "Task" or "ValueTask" or "UniTask" or "UniTaskVoid" or "Awaitable" &&
            type.GetMembers("GetAwaiter").Length + type.GetMembers("Forget").Length > 0;
    }
}
