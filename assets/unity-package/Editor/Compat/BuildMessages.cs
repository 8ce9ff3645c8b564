using System;
using System.Collections.Generic;
using System.Reflection;

namespace UnityAgentBridge
{
    /// <summary>All messages of the last Editor build in this domain. The public events omit those that belong to no assembly.</summary>
    static class BuildMessages
    {
        public static List<Diagnostic> Read()
        {
            var found = new List<Diagnostic>();
            var instance = Reflect.Member<PropertyInfo>("UnityEditor.Scripting.ScriptCompilation.EditorCompilationInterface::Instance");
            var all = Reflect.Member<MethodInfo>("UnityEditor.Scripting.ScriptCompilation.EditorCompilation::GetCompileMessages");
            if (instance == null || all?.Invoke(instance.GetValue(null), null) is not Array { Length: > 0 } messages) return found;

            var text = Reflect.Member<FieldInfo>("UnityEditor.Scripting.Compilers.CompilerMessage::message");
            var file = Reflect.Member<FieldInfo>("UnityEditor.Scripting.Compilers.CompilerMessage::file");
            var line = Reflect.Member<FieldInfo>("UnityEditor.Scripting.Compilers.CompilerMessage::line");
            var column = Reflect.Member<FieldInfo>("UnityEditor.Scripting.Compilers.CompilerMessage::column");
            var type = Reflect.Member<FieldInfo>("UnityEditor.Scripting.Compilers.CompilerMessage::type");
            if (text == null || file == null || line == null || column == null || type == null) return found;
            foreach (var message in messages)
            {
                var severity = type.GetValue(message).ToString();
                if (severity != "Error" && severity != "Warning") continue;
                found.Add(Diagnostic.FromCompiler((string)text.GetValue(message) ?? "", (string)file.GetValue(message),
                    (int)line.GetValue(message), (int)column.GetValue(message), severity == "Error"));
            }
            return found;
        }
    }
}
