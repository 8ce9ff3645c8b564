using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Text;

namespace StandIn
{
    /// <summary>One assembly's step in a build: run Roslyn, unless its inputs are those of its last success.</summary>
    sealed class Compile
    {
        public static string ServerOptions;

        readonly string dag, arguments;

        public readonly ScriptAssembly Assembly;
        public readonly string Stem, Response;
        public int ExitCode;
        public string Output = "";
        public bool Ran, Copied;

        public Compile(ScriptAssembly assembly, string dag)
        {
            Assembly = assembly;
            this.dag = dag;
            Stem = $"{BeeFiles.Folder(dag)}/{assembly.Name}";
            Response = BeeFiles.ResponseFile(assembly, dag);
            arguments = BeeFiles.Write(assembly, dag, Response);
        }

        public string Annotation => $"Csc {Stem}.dll (+2 others)";
        public string CommandLine => $"\"{Install.Dotnet}\" exec \"{Install.Roslyn}/csc.dll\" /nostdlib /noconfig /shared {arguments}";

        public void Run(bool clean)
        {
            var stateFile = Stem + ".state";
            var key = Key(false);
            var signature = Switches.On("build_trusts_stamps") ? Key(true) : key;
            var last = Json.Parse(Files.Read(stateFile) ?? "null");
            if (!clean && last.Get("signature").Text() == signature && File.Exists(Stem + ".dll") && File.Exists(Stem + ".ref.dll"))
            {
                if (Switches.On("replay_warnings")) Output = last.Get("output").Text();
                return;
            }

            Ran = true;
            Stats.Compiles++;
            Files.Delete(stateFile);
            // An analyzer may read anything, the project's path included.
            var cached = Switches.On("compiler_cache") && Assembly.Analyzers.Count == 0;
            if (!cached || !CompilerCache.Restore(key, this))
            {
                RunCompiler(cached);
                // An input edited meanwhile leaves it unknown which version was compiled.
                if (Key(false) != key) return;
                if (cached && (ExitCode == 0 || Output.Contains(": error CS"))) CompilerCache.Store(key, this);
            }
            if (ExitCode == 0) Files.Write(stateFile, Json.Write(new Map { ["signature"] = signature, ["output"] = Output }));
        }

        string Key(bool byStamps)
        {
            var inputs = new List<string> { Response, Switches.On("compiler_cache").ToString() };
            inputs.AddRange(Assembly.Sources.ConvertAll(source => byStamps ? Files.Stamp(source.Physical) : Files.HashFile(source.Physical)));
            inputs.AddRange(Assembly.Plugins.ConvertAll(Files.HashFile));
            inputs.AddRange(Assembly.Analyzers.ConvertAll(Files.HashFile));
            inputs.AddRange(Assembly.References.ConvertAll(other => Files.HashFile($"{BeeFiles.Folder(dag)}/{other.Name}.ref.dll")));
            // Options such as -ruleset: name a file.
            inputs.AddRange(Assembly.Options.ConvertAll(option => Files.HashFile(option.Substring(option.IndexOf(':') + 1).Trim('"'))));
            return Files.HashText(string.Join("\n", inputs));
        }

        void RunCompiler(bool relocatable)
        {
            // Cached symbols serve other projects, so they must not hold this one's path.
            var pathMap = relocatable ? BeeFiles.PathMap : "";
            var start = new ProcessStartInfo(Install.Dotnet, $"exec \"{Install.Roslyn}/csc.dll\" /nostdlib /noconfig {ServerOptions} {arguments} {pathMap}")
            {
                UseShellExecute = false,
                CreateNoWindow = true,
                RedirectStandardInput = true,
                RedirectStandardOutput = true,
                StandardOutputEncoding = Encoding.UTF8,
            };
            start.EnvironmentVariables["DOTNET_MULTILEVEL_LOOKUP"] = "0";
            start.EnvironmentVariables["DOTNET_HOST_PATH"] = Install.Dotnet;
            using var compiler = Process.Start(start);
            Output = compiler.StandardOutput.ReadToEnd().Trim();
            compiler.WaitForExit();
            ExitCode = compiler.ExitCode;
        }
    }
}
