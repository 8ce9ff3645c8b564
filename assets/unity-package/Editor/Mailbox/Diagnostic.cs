using System;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    /// <summary>An error or warning about the project's scripts. It may have no place and no code.</summary>
    sealed class Diagnostic
    {
        public string File, Code, Message, Assembly;
        public int Line, Column;
        public bool IsError = true;

        string Severity => IsError ? "error" : "warning";

        /// <summary>By position, never by wording: the compiler can be set to another language.</summary>
        public static Diagnostic FromCompiler(string text, string file, int line, int column, bool isError)
        {
            var diagnostic = new Diagnostic
            {
                File = string.IsNullOrEmpty(file) ? null : file,
                Line = line,
                Column = column,
                IsError = isError,
                Message = text.Trim(),
            };
            var label = diagnostic.Severity + " ";
            var start = text.StartsWith(label, StringComparison.Ordinal) ? 0 : text.IndexOf("): " + label, StringComparison.Ordinal);
            if (start < 0) return diagnostic;
            start = text.IndexOf(label, start, StringComparison.Ordinal) + label.Length;
            var colon = text.IndexOf(':', start);
            if (colon <= start || text.IndexOf(' ', start, colon - start) >= 0) return diagnostic;
            diagnostic.Code = text.Substring(start, colon - start);
            diagnostic.Message = text.Substring(colon + 1).Trim();
            return diagnostic;
        }

        public static bool IsCompilerLine(string text) => HasPlaceBefore(text, "): error ") || HasPlaceBefore(text, "): warning ");

        static bool HasPlaceBefore(string text, string label)
        {
            var at = text.IndexOf(label, StringComparison.Ordinal);
            return at > 0 && char.IsDigit(text[at - 1]);
        }

        public static Diagnostic From(JToken json) => new Diagnostic
        {
            File = (string)json["file"],
            Line = (int)json["line"],
            Column = (int)json["column"],
            IsError = (string)json["severity"] == "error",
            Code = (string)json["code"],
            Message = (string)json["message"],
            Assembly = (string)json["assembly"],
        };

        public JObject ToJson() => new JObject
        {
            ["file"] = File,
            ["line"] = Line,
            ["column"] = Column,
            ["severity"] = Severity,
            ["code"] = Code,
            ["message"] = Words.Clip(Message, 4000),
            ["assembly"] = Assembly,
        };

        public override string ToString()
        {
            var place = File == null ? "" : Line > 0 ? $"{File}({Line},{Column}): " : File + ": ";
            return $"{place}{Severity}{(Code == null ? "" : " " + Code)}: {Message}";
        }
    }
}
