using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Text;
using UnityEditor;
using PackageInfo = UnityEditor.PackageManager.PackageInfo;

namespace UnityAgentBridge
{
    /// <summary>Builds and starts the compiler service for one toolset. bridge_py/compiler/launch.py does the same without Unity.</summary>
    sealed class ServiceBuild
    {
        const double BuildSeconds = 120, StartSeconds = 30;

        public static readonly string Folder = Path.Combine(Bridge.Project, BridgeFolder.Name, "compiler");
        static readonly Dictionary<(string, string), ServiceBuild> Known = new Dictionary<(string, string), ServiceBuild>();

        /// <summary>Of the build's folder. It changes with the service's source and with the compiler.</summary>
        public readonly string Name;

        readonly Toolset tools;
        readonly string source;
        readonly StringBuilder output = new StringBuilder();
        Process compiler, starting;
        string scratch;
        double began, launchedAt;

        public static ServiceBuild For(string csc, string dotnet) =>
            Known.TryGetValue((csc, dotnet), out var build) ? build : Known[(csc, dotnet)] = new ServiceBuild(csc, dotnet);

        ServiceBuild(string csc, string dotnet)
        {
            tools = new Toolset(EditorApplication.applicationContentsPath, csc, dotnet);
            source = PackageInfo.FindForAssetPath("Packages/com.agents.unity-bridge/package.json")?.resolvedPath + "/Compiler~";
            var prefix = Disk.Read(source + "/name.txt") ??
                throw new CompilerException("The bridge's package lacks its Compiler~ folder. Run `unity-bridge init`.", "no_compiler");
            Name = prefix.Trim() + tools.Identity;
        }

        string Dll => Path.Combine(Folder, Name, "service.dll");

        /// <summary>Takes the build one step further without blocking. True once it is there.</summary>
        public bool Step()
        {
            if (compiler == null)
            {
                if (File.Exists(Dll)) return true;
                Begin();
            }
            if (!compiler.HasExited && Clock.Now - began < BuildSeconds) return false;
            using var finished = compiler;
            compiler = null;
            if (!finished.HasExited) finished.Kill();
            finished.WaitForExit();
            Directory.CreateDirectory(Path.GetDirectoryName(Dll));
            // The file and not its folder, which a virus scanner would hold. Another starter may have got there first.
            if (finished.ExitCode == 0) Disk.Try(() => File.Move(scratch + "/service.dll", Dll));
            Disk.Try(() => Directory.Delete(scratch, true));
            if (File.Exists(Dll)) return true;
            throw new CompilerException($"The compiler service did not build with {tools.Roslyn}. " +
                $"Run `unity-bridge init --force` if its source was edited. The compiler said: {Words.Clip(output.ToString().Trim(), 1000)}");
        }

        public void Launch()
        {
            var arguments = $"--runtimeconfig \"{tools.Roslyn}/csc.runtimeconfig.json\" \"{Dll}\" \"{Folder}\" \"{tools.Roslyn}\" \"{Platform.Host()}\" editor";
            // On Windows a working directory cannot be deleted, so it is not the project's.
            (starting, launchedAt) = (Run(arguments, tools.Roslyn), Clock.Now);
            starting.StandardOutput.Close();
            starting.StandardError.Close();
        }

        /// <summary>All calls wait for one launch, since each new service ends the one before.</summary>
        public bool IsStarting()
        {
            if (starting == null) return false;
            var isLate = Clock.Now - launchedAt > StartSeconds;
            if (!starting.HasExited && !isLate) return true;
            if (!starting.HasExited) starting.Kill();
            // A build that does not run may be damaged.
            else if (!isLate) Disk.Try(() => File.Delete(Dll));
            Arrived();
            return false;
        }

        public void Arrived()
        {
            starting?.Dispose();
            starting = null;
        }

        void Begin()
        {
            scratch = Path.Combine(Folder, "build-" + Guid.NewGuid().ToString("N").Substring(0, 12));
            Directory.CreateDirectory(scratch);
            // On Windows native DLLs lie among the managed ones.
            var system = Directory.GetFiles(tools.Runtime, "System.*.dll").Select(Path.GetFileName).Where(name => !name.Contains(".Native."));
            var paths = $"-lib:\"{tools.Roslyn}\"\n-lib:\"{tools.Runtime}\"\n-out:\"{scratch}/service.dll\"\n";
            Disk.Write(scratch + "/paths.rsp", FileMode.CreateNew, paths + string.Concat(system.Select(name => $"-r:{name}\n")));
            output.Clear();
            began = Clock.Now;
            compiler = Run($"\"{tools.Roslyn}/csc.dll\" -noconfig @service.rsp \"@{scratch}/paths.rsp\"", source);
            compiler.OutputDataReceived += Collect;
            compiler.ErrorDataReceived += Collect;
            compiler.BeginOutputReadLine();
            compiler.BeginErrorReadLine();
        }

        void Collect(object sender, DataReceivedEventArgs line)
        {
            lock (output) output.AppendLine(line.Data);
        }

        Process Run(string arguments, string directory)
        {
            var start = new ProcessStartInfo(tools.Dotnet, "exec " + arguments)
            {
                WorkingDirectory = directory,
                UseShellExecute = false,
                CreateNoWindow = true,
                RedirectStandardInput = true,
                RedirectStandardOutput = true,
                RedirectStandardError = true,
                StandardOutputEncoding = Encoding.UTF8,
            };
            foreach (var line in File.ReadAllLines(source + "/service.env"))
                if (line.Split('=') is { Length: 2 } pair && line[0] != '#') start.EnvironmentVariables[pair[0]] = pair[1];
            try
            {
                var process = Process.Start(start);
                process.StandardInput.Close();
                return process;
            }
            catch (System.ComponentModel.Win32Exception error)
            {
                throw new CompilerException($"{tools.Dotnet} cannot be run ({error.Message}). Give --dotnet one that can.", "no_compiler");
            }
        }
    }
}
