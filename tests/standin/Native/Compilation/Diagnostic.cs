using System.Collections.Generic;
using System.Text.RegularExpressions;

namespace StandIn
{
    sealed class Diagnostic
    {
        const string Pattern = @"^(?:(?<file>.+?)\((?<line>\d+),(?<column>\d+)\): |[^:]*: )?(?<kind>error|warning) \w+:";

        public string Message, File = "", Assembly;
        public int Line, Column;
        public bool IsError;

        public static List<Diagnostic> Parse(Compile compile)
        {
            var found = new List<Diagnostic>();
            foreach (var line in compile.Output.Split('\n'))
            {
                if (line == "" || !(Regex.Match(line, Pattern) is { Success: true } match)) continue;
                var located = match.Groups["file"].Success;
                found.Add(new Diagnostic
                {
                    Message = line.TrimEnd(),
                    File = match.Groups["file"].Value,
                    Line = located ? int.Parse(match.Groups["line"].Value) : 0,
                    Column = located ? int.Parse(match.Groups["column"].Value) : 0,
                    IsError = match.Groups["kind"].Value == "error",
                    Assembly = compile.Assembly.Name,
                });
            }
            if (compile.ExitCode != 0 && !found.Exists(diagnostic => diagnostic.IsError))
            {
                found.Add(new Diagnostic { Message = $"{compile.Annotation} exited with {compile.ExitCode}: {compile.Output}", IsError = true, Assembly = compile.Assembly.Name });
            }
            return found;
        }

        public object Describe() => new object[] { Message, File, Line, Column, IsError, Assembly };

        public Row ToRow(string owner) => new Row
        {
            Message = Message,
            File = File,
            Line = Line,
            Column = Column,
            Kind = IsError ? LogKind.Error : LogKind.Warning,
            Mode = IsError ? ConsoleRows.CompileError : ConsoleRows.CompileWarning,
            Owner = owner,
        };
    }
}
