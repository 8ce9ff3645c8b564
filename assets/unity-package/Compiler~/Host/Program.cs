using System;
using System.Globalization;
using System.IO;
using System.Reflection;
using System.Runtime.Loader;

namespace UnityAgentBridge.Compiler
{
    /// <summary>Arguments: the service's folder, Roslyn's folder, the starter's host, and "editor" or "cli".</summary>
    static class Program
    {
        static void Main(string[] args)
        {
            // The starter has closed these, and analyzers print.
            Console.SetOut(TextWriter.Null);
            Console.SetError(TextWriter.Null);
            CultureInfo.DefaultThreadCurrentCulture = CultureInfo.DefaultThreadCurrentUICulture = CultureInfo.InvariantCulture;
            var crashLog = Path.Combine(args[0], "crash.log");
            Disk.Try(() => File.Delete(crashLog));
            AppDomain.CurrentDomain.UnhandledException += (_, crash) =>
            {
                Disk.Try(() => File.WriteAllText(crashLog, crash.ExceptionObject.ToString()));
                Environment.Exit(1);
            };
            new RoslynContext(args[1]).LoadFromAssemblyPath(typeof(Program).Assembly.Location)
                .GetType("UnityAgentBridge.Compiler.Service").GetMethod("Run").Invoke(null, new object[] { args });
            Environment.Exit(0);
        }

        /// <summary>Roslyn may come with newer system libraries than its runtime's, which the default context cannot load.</summary>
        sealed class RoslynContext : AssemblyLoadContext
        {
            readonly string roslyn;

            public RoslynContext(string roslyn) => this.roslyn = roslyn;

            protected override Assembly Load(AssemblyName name)
            {
                var own = Path.Combine(roslyn, name.Name + ".dll");
                var system = Path.Combine(Path.GetDirectoryName(typeof(object).Assembly.Location), name.Name + ".dll");
                return File.Exists(own) && (!File.Exists(system) || VersionOf(own) > VersionOf(system)) ? LoadFromAssemblyPath(own) : null;
            }

            static Version VersionOf(string path) => AssemblyName.GetAssemblyName(path).Version;
        }
    }
}
