using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;
using UnityEditor.Compilation;

namespace UnityAgentBridge
{
    /// <summary>Faults in .asmdef and .asmref files. Unity then starts no build and raises no event.</summary>
    static class Definitions
    {
        const string Code = "assembly_definition";

        /// <summary>Unity only warns of these, and compiles the folder's scripts into another assembly.</summary>
        public static List<Diagnostic> Dangling(IEnumerable<string> files)
        {
            var problems = new List<Diagnostic>();
            foreach (var path in files)
            {
                if (!Has(path, ".asmref") || Read(path, Code, problems) is not { } json) continue;
                var target = Json.Scalar(json["reference"]);
                if (string.IsNullOrEmpty(target) || CompilationPipeline.GetAssemblyDefinitionFilePathFromAssemblyReference(target) == null)
                    problems.Add(Problem(path, $"It refers to the assembly '{target}', which does not exist. Correct its \"reference\" or delete the file."));
            }
            return problems;
        }

        /// <summary>The faults that the files show by themselves.</summary>
        public static List<Diagnostic> Broken(IEnumerable<string> files)
        {
            var problems = new List<Diagnostic>();
            var owners = new Dictionary<string, string>(StringComparer.OrdinalIgnoreCase);
            foreach (var path in files.Where(IsDefinition).OrderBy(p => p, StringComparer.Ordinal))
            {
                if (Read(path, Code, problems) is not { } json || !Has(path, ".asmdef")) continue;
                var name = Json.Scalar(json["name"]);
                if (string.IsNullOrEmpty(name)) problems.Add(Problem(path, "It has no \"name\". Give the assembly one."));
                else if (owners.TryGetValue(name, out var first)) problems.Add(Problem(path, $"{first} also has the name '{name}'. Rename one of them."));
                else owners[name] = path;
            }
            return problems;
        }

        /// <summary>Unity's own words, for the other faults. Its Console keeps old messages, so only a file's last one counts.</summary>
        public static List<Diagnostic> Reported(ICollection<string> files, List<Diagnostic> reportedBefore)
        {
            var layout = new ProjectLayout();
            var rows = UnityConsole.Last(2000).FindAll(row => row.Type == UnityEngine.LogType.Error);
            var problems = new List<Diagnostic>();
            foreach (var path in files.Where(p => IsDefinition(p) || Has(p, ".dll")).OrderBy(p => p, StringComparer.Ordinal))
            {
                var assetPath = layout.AssetPath(path);
                if (rows.FindLast(row => row.Message.Contains(path) || row.Message.Contains(assetPath)) is { } last) problems.Add(Problem(path, last.Message));
            }
            if (problems.Count == 0) problems = reportedBefore.FindAll(d => d.Code == Code);
            if (problems.Count == 0) problems.Add(Problem(null, "Unity rejects an assembly definition or plug-in. `unity-bridge console --type error` may say which."));
            return problems;
        }

        /// <summary>The JSON object in a file that configures the compile. If it is not one, that is added to the problems.</summary>
        public static JObject Read(string path, string code, List<Diagnostic> problems) =>
            Disk.Read(path) is { } text ? Parse(path, text, code, problems) : null;

        public static JObject Parse(string path, string text, string code, List<Diagnostic> problems)
        {
            var problem = new Diagnostic { File = path, Code = code, Message = "It must hold a JSON object." };
            try
            {
                if (Json.Parse(text) is JObject json) return json;
            }
            catch (JsonReaderException error)
            {
                (problem.Line, problem.Column) = (Math.Max(1, error.LineNumber), Math.Max(1, error.LinePosition));
                problem.Message = "It is not valid JSON. " + error.Message;
            }
            problems?.Add(problem);
            return null;
        }

        static bool IsDefinition(string path) => Has(path, ".asmdef") || Has(path, ".asmref");

        static bool Has(string path, string ending) => path.EndsWith(ending, StringComparison.OrdinalIgnoreCase);

        public static Diagnostic Problem(string path, string message) => new Diagnostic { File = path, Code = Code, Message = message };
    }
}
