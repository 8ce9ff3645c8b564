using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.Loader;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.Diagnostics;

namespace UnityAgentBridge.Compiler
{
    /// <summary>Loads one set of analyzer DLLs from memory, so that Unity can replace the files. Assemblies with the same set share it.</summary>
    sealed class AnalyzerLoader : IAnalyzerAssemblyLoader
    {
        static readonly AssemblyLoadContext Roslyn = AssemblyLoadContext.GetLoadContext(typeof(Compilation).Assembly);
        static readonly Dictionary<string, WeakReference<AnalyzerLoader>> Known = new();

        public readonly List<DiagnosticAnalyzer> Analyzers = new();
        public readonly List<ISourceGenerator> Generators = new();

        /// <summary>Analyzers that csc cannot load either. It warns, and goes on.</summary>
        public readonly List<Diagnostic> Skipped = new();

        readonly string[] paths;
        readonly Dictionary<string, Context> folders = new();

        public static AnalyzerLoader For(string[] paths, FileCache<string> digests)
        {
            var key = string.Join("|", paths.Select(path => path + (digests.Get(path) ?? throw CannotTell.Stale($"The analyzer {path} is missing."))));
            if (Known.TryGetValue(key, out var known) && known.TryGetTarget(out var loader)) return loader;
            Known[key] = new(loader = new AnalyzerLoader(paths));
            return loader;
        }

        AnalyzerLoader(string[] paths)
        {
            this.paths = paths;
            foreach (var path in paths)
            {
                var failures = new List<AnalyzerLoadFailureEventArgs>();
                var file = new AnalyzerFileReference(path, this);
                file.AnalyzerLoadFailed += (_, failure) => failures.Add(failure);
                Analyzers.AddRange(file.GetAnalyzers(LanguageNames.CSharp));
#pragma warning disable CS0618 // Roslyn 3.8 lacks the overload that replaced this one.
                Generators.AddRange(file.GetGenerators());
#pragma warning restore CS0618
                foreach (var failure in failures) Note(path, failure);
            }
        }

        void Note(string path, AnalyzerLoadFailureEventArgs failure)
        {
            var cause = failure.ErrorCode.ToString();
            if (cause == "NoAnalyzers") return;
            // Any other failure may be ours alone, and the analyzer might have reported an error.
            if (cause.StartsWith("UnableTo") && failure.Exception?.ToString().Contains("'Microsoft.CodeAnalysis") != true)
                throw new CannotTell("analyzer", $"The analyzer {path} did not load ({failure.Message}). Use `unity-bridge compile`.");
            var message = $"The analyzer {path} does not fit this compiler. {failure.Message}";
            Skipped.Add(Diagnostic.Create("CS8032", "Compiler", message, DiagnosticSeverity.Warning, DiagnosticSeverity.Warning, true, 1));
        }

        public void AddDependencyLocation(string path) { }

        public Assembly LoadFromPath(string path)
        {
            lock (folders)
            {
                var folder = Path.GetDirectoryName(path);
                if (!folders.TryGetValue(folder, out var context)) context = folders[folder] = new Context(folder, paths);
                var name = Path.GetFileNameWithoutExtension(path);
                return context.Assemblies.FirstOrDefault(loaded => loaded.GetName().Name == name) ?? context.Read(path);
            }
        }

        /// <summary>As in csc, each folder has its own, so that two analyzers can bring different versions of one library.</summary>
        sealed class Context : AssemblyLoadContext
        {
            readonly string folder;
            readonly string[] listed;

            public Context(string folder, string[] listed) => (this.folder, this.listed) = (folder, listed);

            public Assembly Read(string path) => LoadFromStream(new MemoryStream(Disk.Read(path) ?? throw new FileNotFoundException(path)));

            protected override Assembly Load(AssemblyName name)
            {
                try
                {
                    return Roslyn.LoadFromAssemblyName(name);
                }
                catch (IOException)
                {
                    var file = name.Name + ".dll";
                    var found = listed.Where(path => Path.GetFileName(path) == file).Prepend(Path.Combine(folder, file)).FirstOrDefault(File.Exists);
                    return found == null ? null : Read(found);
                }
            }
        }
    }
}
