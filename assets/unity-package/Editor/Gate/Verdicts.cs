using System.Collections.Generic;
using Newtonsoft.Json.Linq;
using UnityEditor;

namespace UnityAgentBridge
{
    /// <summary>Turns what stands in a settled Editor into the gate's reply.</summary>
    static class Verdicts
    {
        public static Diagnostic LeftOut(string path) => new Diagnostic
        {
            File = path,
            Code = "not_compiled",
            Message = "Unity left this script out of its assembly, even after importing it. Rename the file, or have a person reimport its folder.",
        };

        /// <summary>Only a warning, since published packages hold such scripts too.</summary>
        static Diagnostic NoAssembly(string path) => new Diagnostic
        {
            File = path,
            IsError = false,
            Code = "no_assembly",
            Message = "Unity does not compile this script. In a package, it needs an .asmdef in its folder or above.",
        };

        /// <param name="problems">What is wrong apart from the compiler's errors.</param>
        public static Reply Give(BuildWatch builds, List<Diagnostic> problems, Gate.Options options, bool compiled, bool reloaded)
        {
            var record = builds.Record;
            if (problems.Count == 0 && record.CompileErrors.Count == 0)
                problems = EditorUtility.scriptCompilationFailed ? Unexplained(record) : LoadedScripts.NotLoaded(builds.Receipt, record.Other);
            record.SetOther(problems);

            var (errors, warnings) = (record.Standing(), record.Warnings);
            foreach (var path in Membership.WithoutAssembly(builds)) warnings.Add(NoAssembly(path));
            var complete = record.KnowsAllWarnings(builds.Receipt);
            var result = new JObject
            {
                ["compiled"] = compiled,
                ["reloaded"] = reloaded,
                ["error_count"] = errors.Count,
                ["warning_count"] = warnings.Count,
                ["warnings_complete"] = complete,
                ["errors"] = BuildRecord.ToJson(errors),
            };
            if (options.Warnings || options.WarningsAsErrors) result["warnings"] = BuildRecord.ToJson(warnings);
            if (errors.Count > 0) return Reply.Failure("compile_errors", $"Compile failed with {Words.Count(errors.Count, "error")}.", result);
            if (!options.WarningsAsErrors) return Reply.Success(result);
            if (warnings.Count > 0) return Reply.Failure("warnings", $"Compiled with {Words.Count(warnings.Count, "warning")}, counted as errors.", result);
            return complete ? Reply.Success(result) : Reply.Unknown("warnings_unknown", "Unity did not report every assembly's warnings. Run again with --force.");
        }

        /// <summary>Unity's failure flag stands, and none of its events said why.</summary>
        static List<Diagnostic> Unexplained(BuildRecord record)
        {
            var problems = UnityConsole.Last(2000).FindAll(row => row.IsCompileError)
                .ConvertAll(row => Diagnostic.FromCompiler(row.Message, null, 0, 0, isError: true));
            if (problems.Count == 0) problems = record.Other;
            if (problems.Count == 0) problems.Add(new Diagnostic { Message = "Unity says that the compile failed, without a message. Its Editor log gives the reason." });
            return problems;
        }
    }
}
