using System;
using StandIn;

namespace UnityEditor.Compilation
{
    public enum AssembliesType { Editor, Player, PlayerWithoutTestAssemblies }

    [Flags] public enum AssemblyFlags { None, EditorAssembly }

    [Flags] public enum RequestScriptCompilationOptions { None, CleanBuildCache }

    public enum CompilerMessageType { Error, Warning, Info }

    public struct CompilerMessage
    {
        public string message, file;
        public int line, column;
        public CompilerMessageType type;

        internal static CompilerMessage From(object data) => new CompilerMessage
        {
            message = data.At(0).Text(),
            file = data.At(1).Text(),
            line = data.At(2).Int(),
            column = data.At(3).Int(),
            type = data.At(4).Bool() ? CompilerMessageType.Error : CompilerMessageType.Warning,
        };
    }

    public class Assembly
    {
        readonly bool forPlayer;
        string[] fetchedReferences;

        internal Assembly(object data, bool forPlayer)
        {
            this.forPlayer = forPlayer;
            name = data.At(0).Text();
            outputPath = data.At(1).Text();
            sourceFiles = data.At(2).Texts();
            defines = data.At(3).Texts();
            flags = data.At(4).Bool() ? AssemblyFlags.EditorAssembly : AssemblyFlags.None;
        }

        public string name { get; }
        public string outputPath { get; }
        public string[] sourceFiles { get; }
        public string[] defines { get; }
        public AssemblyFlags flags { get; }

        // Hundreds of paths, so fetched only when wanted.
        public string[] allReferences => fetchedReferences ??= Native.CallFromAnyThread("references", forPlayer, name).Texts();
    }

    public static class CompilationPipeline
    {
        public static event Action<object> compilationStarted
        {
            add => Subscribers.Add("compilationStarted", value);
            remove => Subscribers.Remove("compilationStarted", value);
        }

        public static event Action<object> compilationFinished
        {
            add => Subscribers.Add("compilationFinished", value);
            remove => Subscribers.Remove("compilationFinished", value);
        }

        [Obsolete("Use compilationStarted, compilationFinished or assemblyCompilationFinished.")]
        public static event Action<string> assemblyCompilationStarted
        {
            add => Subscribers.Add("assemblyCompilationStarted", value);
            remove => Subscribers.Remove("assemblyCompilationStarted", value);
        }

        public static event Action<string, CompilerMessage[]> assemblyCompilationFinished
        {
            add => Subscribers.Add("assemblyCompilationFinished", value);
            remove => Subscribers.Remove("assemblyCompilationFinished", value);
        }

#if UNITY_2022_3_OR_NEWER
        public static event Action<string> assemblyCompilationNotRequired
        {
            add => Subscribers.Add("assemblyCompilationNotRequired", value);
            remove => Subscribers.Remove("assemblyCompilationNotRequired", value);
        }
#endif

        public static void RequestScriptCompilation() => RequestScriptCompilation(RequestScriptCompilationOptions.None);

        public static void RequestScriptCompilation(RequestScriptCompilationOptions options) =>
            Native.Call("RequestScriptCompilation", "request_compile", options == RequestScriptCompilationOptions.CleanBuildCache);

        public static Assembly[] GetAssemblies() => GetAssemblies(AssembliesType.Editor);

        public static Assembly[] GetAssemblies(AssembliesType assembliesType)
        {
            using var own = Native.Own();
            var player = assembliesType != AssembliesType.Editor;
#if !UNITY_2022_3_OR_NEWER
            if (Native.Call("GetAssemblies", "plugin_clash") is string clash) throw new InvalidOperationException(clash);
#endif
            return Native.Call("GetAssemblies", "assemblies", player).Items().ConvertAll(data => new Assembly(data, player)).ToArray();
        }

        public static string GetAssemblyNameFromScriptPath(string sourceFilePath) =>
            Native.Call("GetAssemblyNameFromScriptPath", "assembly_of", sourceFilePath) is string name ? name + ".dll" : null;

        public static string GetAssemblyDefinitionFilePathFromScriptPath(string sourceFilePath) =>
            Native.Call("GetAssemblyDefinitionFilePathFromScriptPath", "asmdef_of", sourceFilePath).Text();

        public static string GetAssemblyDefinitionFilePathFromAssemblyReference(string reference) =>
            Native.Call("GetAssemblyDefinitionFilePathFromAssemblyReference", "asmdef_named", reference).Text();

        public static string GetAssemblyDefinitionFilePathFromAssemblyName(string assemblyName) =>
            GetAssemblyDefinitionFilePathFromAssemblyReference(assemblyName.EndsWith(".dll", StringComparison.Ordinal) ? assemblyName.Remove(assemblyName.Length - 4) : assemblyName);
    }
}
