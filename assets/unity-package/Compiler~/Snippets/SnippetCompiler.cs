using System.IO;
using System.Linq;
using System.Text;
using System.Text.Json;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Emit;

namespace UnityBridge.Compiler
{
    /// <summary>Compiles a caller's statements into an assembly with one method, Snippet.Run. Called from one thread.</summary>
    static class SnippetCompiler
    {
        static readonly CSharpCompilationOptions Options = new(OutputKind.DynamicallyLinkedLibrary, allowUnsafe: true, concurrentBuild: false);
        static readonly EmitOptions Portable = new(debugInformationFormat: DebugInformationFormat.PortablePdb);

        // Roslyn holds the references' symbols only weakly, and rebuilding them is most of a cold compile.
        static CSharpCompilation last;

        public static void Compile(JsonElement request, Utf8JsonWriter reply)
        {
            var usings = string.Concat(request.Texts("usings").Distinct().Select(name => $"using {name};\n"));
            var source = usings + "public static class Snippet { public static async System.Threading.Tasks.Task<object> Run() {\n" +
                $"#line 1 \"snippet\"\n{request.Text("code")}\n#line hidden\n;return null; }} }}";
            var parsing = new CSharpParseOptions(LanguageVersion.Latest, preprocessorSymbols: request.Texts("defines"));
            var tree = CSharpSyntaxTree.ParseText(source, parsing, "wrapper", Encoding.UTF8);
            var references = request.Texts("references").Distinct().Select(References.Get).Where(reference => reference != null);
            var compilation = CSharpCompilation.Create(request.Text("name"), new[] { tree }, references, Options);

            MemoryStream dll = new(), pdb = new();
            var result = compilation.Emit(dll, pdb, options: Portable);
            last = compilation;
            reply.WriteStartArray("diagnostics");
            foreach (var diagnostic in result.Diagnostics)
                if (diagnostic.Severity == DiagnosticSeverity.Error || (diagnostic.Severity == DiagnosticSeverity.Warning && !IsWrappers(diagnostic)))
                    Write(diagnostic, reply);
            reply.WriteEndArray();
            if (!result.Success) return;
            reply.WriteBase64String("dll", dll.ToArray());
            reply.WriteBase64String("pdb", pdb.ToArray());
            reply.WriteBoolean("returns_value", ReturnsValue(tree));
        }

        /// <summary>The wrapper may await nothing, and its own return may be unreachable.</summary>
        static bool IsWrappers(Diagnostic warning) => warning.Id is "CS1998" or "CS0162" or "CS1701" or "CS1702";

        static bool ReturnsValue(SyntaxTree tree) =>
            tree.GetRoot().DescendantNodes(node => node is not (AnonymousFunctionExpressionSyntax or LocalFunctionStatementSyntax))
                .OfType<ReturnStatementSyntax>().Count() > 1;

        static void Write(Diagnostic diagnostic, Utf8JsonWriter reply)
        {
            var place = diagnostic.Location.GetMappedLineSpan();
            reply.WriteStartObject();
            reply.WriteNumber("line", place.HasMappedPath ? place.StartLinePosition.Line + 1 : 0);
            reply.WriteNumber("column", place.HasMappedPath ? place.StartLinePosition.Character + 1 : 0);
            reply.WriteString("severity", diagnostic.Severity == DiagnosticSeverity.Error ? "error" : "warning");
            reply.WriteString("code", diagnostic.Id);
            reply.WriteString("message", diagnostic.GetMessage());
            reply.WriteEndObject();
        }
    }
}
