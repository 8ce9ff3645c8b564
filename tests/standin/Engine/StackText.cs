using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Reflection;
using System.Text;

namespace StandIn
{
    /// <summary>Stack traces in Unity's two spellings: `Type:Method (int)` for logs, `Type.Method (System.Int32 name)` for exceptions.</summary>
    sealed class StackText
    {
        static readonly Map keywords = new Map
        {
            ["System.Object"] = "object",
            ["System.String"] = "string",
            ["System.Int32"] = "int",
            ["System.Int64"] = "long",
            ["System.Boolean"] = "bool",
            ["System.Single"] = "single",
            ["System.Double"] = "double",
            ["System.Object[]"] = "object[]",
            ["System.String[]"] = "string[]",
        };

        readonly StringBuilder text = new StringBuilder();

        /// <summary>The first frame with a source file, which the Console opens on a double click.</summary>
        public string File = "";
        public int Line;

        public override string ToString() => text.ToString();

        public StackText AddLogFrames(StackTrace trace) => Add(trace, ':', ",", parameter =>
            keywords.Get(parameter.ParameterType.ToString()).Text() ?? parameter.ParameterType.ToString());

        public StackText AddException(Exception error)
        {
            if (error.InnerException != null)
            {
                AddException(error.InnerException);
                text.Append($"Rethrow as {error.GetType().Name}: {error.Message}\n");
            }
            return Add(new StackTrace(error, true), '.', ", ", parameter => parameter.ParameterType + " " + parameter.Name);
        }

        StackText Add(StackTrace trace, char beforeMethod, string betweenParameters, Converter<ParameterInfo, string> spell)
        {
            foreach (var frame in ScriptFrames(trace))
            {
                var method = frame.GetMethod();
                var type = method.DeclaringType;
                text.Append(type.ToString().Replace('+', beforeMethod == ':' ? '/' : '+')).Append(beforeMethod).Append(method.Name);
                text.Append(" (").Append(string.Join(betweenParameters, Array.ConvertAll(method.GetParameters(), spell))).Append(')');
                if (frame.GetFileLineNumber() > 0 && !IsSystem(type)) AddLocation(frame);
                text.Append('\n');
            }
            return this;
        }

        /// <summary>The stand-in's frames, and the reflection that they use, take the place of native ones, which Unity does not show.</summary>
        static List<StackFrame> ScriptFrames(StackTrace trace)
        {
            var frames = new List<StackFrame>(trace.GetFrames() ?? new StackFrame[0]);
            frames.RemoveAll(frame => frame.GetMethod()?.DeclaringType == null);
            var native = true;
            for (var i = frames.Count - 1; i >= 0; i--)
            {
                var type = frames[i].GetMethod().DeclaringType;
                native = type.Namespace == "StandIn" || native && (type.Namespace == "System.Reflection" || type == typeof(AppDomain));
                if (native) frames.RemoveAt(i);
            }
            return frames;
        }

        // Unity ships no symbols for the class library.
        static bool IsSystem(Type type) => type.Assembly == typeof(object).Assembly || type.Assembly.GlobalAssemblyCache;

        void AddLocation(StackFrame frame)
        {
            var file = frame.GetFileName().Replace('\\', '/');
            var project = Native.Fact("project") + "/";
            if (file.StartsWith(project, StringComparison.Ordinal)) file = file.Substring(project.Length);
            if (file.StartsWith("./Assets/", StringComparison.Ordinal)) file = file.Substring(2);
            text.Append($" (at {file}:{frame.GetFileLineNumber()})");
            if (File != "") return;
            File = file;
            Line = frame.GetFileLineNumber();
        }
    }
}
