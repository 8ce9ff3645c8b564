using StandIn;
using UnityEditor.Scripting.Compilers;

namespace UnityEditor.Scripting.Compilers
{
    enum CompilerMessageType { Error, Warning, Information }

    struct CompilerMessage
    {
        public string message, file;
        public int line, column;
        public CompilerMessageType type;
        internal string assemblyName;
    }
}

namespace UnityEditor.Scripting.ScriptCompilation
{
    class CompilationSetupErrorsTracker
    {
        internal static bool HaveCompilationSetupErrorsNative() => Native.Main("HaveCompilationSetupErrorsNative").SetupErrors;
    }

    static class EditorCompilationInterface
    {
        public static EditorCompilation Instance { get; } = new EditorCompilation();
    }

    class EditorCompilation
    {
        /// <summary>Null until a build has finished in this domain.</summary>
        public CompilerMessage[] GetCompileMessages() => Native.CallFromAnyThread("compile_messages")?.Items().ConvertAll(data => new CompilerMessage
        {
            message = data.At(0).Text(),
            file = data.At(1).Text(),
            line = data.At(2).Int(),
            column = data.At(3).Int(),
            type = data.At(4).Bool() ? CompilerMessageType.Error : CompilerMessageType.Warning,
            assemblyName = data.At(5).Text(),
        }).ToArray();
    }
}
