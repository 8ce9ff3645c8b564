using System.Collections.Generic;
using System.Linq;
using System.Text;
using Microsoft.CodeAnalysis;

namespace UnityAgentBridge.Compiler
{
    /// <summary>One of Unity's response files, split into its scripts and the rest. Unity puts each script on a line, in quotes.</summary>
    sealed class ResponseFile
    {
        public readonly List<string> Sources = new(), Options = new();
        public readonly string OptionsIdentity;
        (string Roots, List<string> Sources) outside;

        public ResponseFile(string project, byte[] bytes)
        {
            foreach (var line in Encoding.UTF8.GetString(bytes).TrimStart('\uFEFF').Split('\n'))
                foreach (var argument in CommandLineParser.SplitCommandLineIntoArguments(line.Trim(), removeHashComments: true))
                    if (line[0] == '"' && Paths.Has(argument, ".cs")) Sources.Add(Paths.Name(project, argument));
                    else Options.Add(argument);
            OptionsIdentity = Digest.Text(Encoding.UTF8.GetBytes(string.Join("\n", Options)));
        }

        public HashSet<string> Symbols => Options.Select(option => option.Split(':', 2))
            .Where(parts => parts.Length == 2 && parts[0].TrimStart('-', '/') is "define" or "d").SelectMany(parts => parts[1].Split(';', ',')).ToHashSet();

        /// <summary>Remembered, because a project's packages list tens of thousands of scripts.</summary>
        public List<string> SourcesOutside(Scan scan)
        {
            var roots = string.Join("|", scan.Roots.Keys);
            if (outside.Roots != roots) outside = (roots, Sources.FindAll(name => !scan.Covers(name)));
            return outside.Sources;
        }
    }
}
