using System;
using System.IO;
using System.Linq;

namespace UnityAgentBridge
{
    /// <summary>Where an install keeps its dotnet and its Roslyn.</summary>
    sealed class Toolset
    {
        public readonly string Dotnet, Roslyn, Runtime;

        /// <param name="csc">A csc.dll to use instead of Unity's, or null.</param>
        /// <param name="dotnet">A dotnet program to use instead of Unity's, or null.</param>
        public Toolset(string contents, string csc, string dotnet)
        {
            // From 6000.3 macOS keeps the tools a level down. From 6000.5 they are a whole SDK.
            var roots = new[] { contents, contents + "/Resources/Scripting" };
            var program = Platform.IsWindows ? "dotnet.exe" : "dotnet";
            Dotnet = Pick(dotnet, program, "--dotnet", contents,
                roots.SelectMany(root => new[] { $"{root}/DotNetSdk/{program}", $"{root}/NetCoreRuntime/{program}" }).ToArray());
            Roslyn = Path.GetDirectoryName(Pick(csc, "csc.dll", "--csc", contents,
                roots.SelectMany(root => new[] { Newest(root + "/DotNetSdk/sdk") + "/Roslyn/bincore/csc.dll", root + "/DotNetSdkRoslyn/csc.dll" }).ToArray()));
            if (!File.Exists(Library))
                throw new CompilerException($"{Roslyn} holds no Roslyn. Give --csc the csc.dll in a .NET SDK's Roslyn/bincore.", "no_compiler");
            Runtime = Newest(Path.Combine(Path.GetDirectoryName(Dotnet), "shared/Microsoft.NETCore.App"));
            if (!Directory.Exists(Runtime))
                throw new CompilerException($"No .NET runtime lies beside {Dotnet}. Give --dotnet the program itself, not a link to it.", "no_compiler");
        }

        /// <summary>Differs between compilers, and not between two paths to the same one.</summary>
        public string Identity => new FileInfo(Library).Length + "-" + Path.GetFileName(Runtime);

        string Library => Path.Combine(Roslyn, "Microsoft.CodeAnalysis.CSharp.dll");

        static string Pick(string given, string name, string option, string contents, string[] candidates)
        {
            var found = string.IsNullOrEmpty(given) ? Array.Find(candidates, File.Exists) : given;
            if (File.Exists(found)) return Path.GetFullPath(found);
            var cause = found == null ? $"Unity's {name} was not found under {contents}" : $"{given} does not exist";
            throw new CompilerException($"{cause}. Give {option} the path of a .NET SDK's {name}.", "no_compiler");
        }

        static string Newest(string folder) =>
            (Directory.Exists(folder) ? Directory.GetDirectories(folder) : Array.Empty<string>())
            .OrderBy(path => Version.TryParse(Path.GetFileName(path).Split('-')[0], out var version) ? version : new Version())
            .LastOrDefault() ?? folder;
    }
}
