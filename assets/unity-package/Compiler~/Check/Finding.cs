using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json;
using Microsoft.CodeAnalysis;

namespace UnityAgentBridge.Compiler
{
    /// <summary>An error or warning as plain values. Roslyn's own object would keep its whole compilation alive.</summary>
    sealed record Finding(string Tree, string File, int Line, int Column, bool IsError, string Code, string Message)
    {
        public static List<Finding> From(IEnumerable<Diagnostic> diagnostics) =>
            diagnostics.Where(diagnostic => diagnostic.Severity >= DiagnosticSeverity.Warning && !diagnostic.IsSuppressed).Select(From).ToList();

        static Finding From(Diagnostic diagnostic)
        {
            var (tree, place) = (diagnostic.Location.SourceTree?.FilePath ?? "", diagnostic.Location.GetMappedLineSpan());
            var file = string.IsNullOrEmpty(place.Path) ? null : place.Path;
            // A #line directive names its file relative to the script.
            if (file != null && place.HasMappedPath && Path.IsPathRooted(tree)) file = Paths.Full(Paths.Parent(tree), file);
            var (line, column) = file == null ? (0, 0) : (place.StartLinePosition.Line + 1, place.StartLinePosition.Character + 1);
            return new Finding(tree, file, line, column, diagnostic.Severity == DiagnosticSeverity.Error, diagnostic.Id, diagnostic.GetMessage());
        }

        public void Write(Utf8JsonWriter json, string project, string assembly)
        {
            json.WriteStartObject();
            json.WriteString("file", Path.IsPathRooted(File) ? Paths.Name(project, File) : File?.Replace('\\', '/'));
            json.WriteNumber("line", Line);
            json.WriteNumber("column", Column);
            json.WriteString("severity", IsError ? "error" : "warning");
            json.WriteString("code", Code);
            json.WriteString("message", Message.AsSpan(0, Math.Min(Message.Length, 4000)));
            json.WriteString("assembly", assembly);
            json.WriteEndObject();
        }
    }
}
