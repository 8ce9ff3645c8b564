using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    /// <summary>Turns what verify found into its answer. Each part has a `status` and a few words.</summary>
    sealed class VerifyReport
    {
        readonly JObject findings, parts = new JObject();
        readonly JArray errors = new JArray();

        VerifyReport(JObject findings) => this.findings = findings;

        /// <param name="findings">A part that ran has left its `..._note`, and its list of problems. One that could
        /// judge only a little has also set `..._not_run`.</param>
        public static Reply Give(VerifyCommand verify, JObject findings, JArray logged)
        {
            var report = new VerifyReport(findings);
            // Broken scripts kept the other parts from running, so there is nothing to record.
            var compiles = findings["compile_errors"]?.HasValues != true;
            var baseline = verify.SaveBaseline && compiles ? Baseline.Save(findings) : verify.Baseline ? Baseline.Load() : null;
            var excused = baseline?.Excuse(findings);
            report.AddLogged(logged, verify.Runs(Part.Logs));
            var result = report.Result(verify);
            if (baseline != null)
                result["baseline"] = new JObject { ["file"] = Baseline.Name, ["saved"] = verify.SaveBaseline, ["known"] = excused };
            var failed = report.parts.Properties().Where(part => (string)part.Value["status"] == "failed").Select(part => part.Name)
                .ToList();
            return failed.Count == 0
                ? Reply.Success(result)
                : Reply.Failure("verify_failed", $"Not verified: {string.Join(", ", failed)} failed.", result);
        }

        void AddLogged(JArray logged, bool all)
        {
            var layout = logged.HasValues ? new ProjectLayout() : null;
            var byPart = logged.ToLookup(entry => (string)entry["during"] == "play" && (bool)entry["exception"]);
            JArray Describe(IEnumerable<JToken> entries) => new JArray(entries.Select(entry =>
            {
                var (file, line) = StackPlace.In((string)entry["stack"], layout).FirstOrDefault();
                var repeats = (int)entry["count"] > 1 ? $" (x{entry["count"]})" : "";
                return new Diagnostic { File = file, Line = line, Code = "logged", Message = entry["message"] + repeats }.ToJson();
            }));
            findings["play_errors"] = Describe(byPart[true]);
            if (all) (findings["logs_note"], findings["log_errors"]) = ("no errors", Describe(byPart[false]));
        }

        JObject Result(VerifyCommand verify)
        {
            var warnings = findings["warnings"] as JArray;
            var strict = verify.WarningsAsErrors && warnings?.Count > 0 && findings["compile_errors"]?.HasValues != true;
            var failures = findings["failures"] as JArray ?? new JArray();
            Add(verify, Part.Compile, "compile_errors", strict ? Words.Count(warnings.Count, "warning") + ", counted as errors" : null);
            Add(verify, Part.Shaders, "shader_errors");
            Add(verify, Part.Player, "player_errors");
            Add(verify, Part.Tests, null, failures.Count > 0 || findings["no_tests"] != null ? (string)findings["tests_note"] : null);
            if (verify.Play > 0) Add(verify, Part.Play, "play_errors", (string)findings["play_problem"]);
            Add(verify, Part.Logs, "log_errors");

            var result = new JObject { ["parts"] = parts, ["error_count"] = errors.Count };
            result["warning_count"] = warnings?.Count ?? findings["warning_count"] ?? 0;
            (result["errors"], result["failures"]) = (errors, failures);
            if (warnings != null) result["warnings"] = warnings;
            foreach (var key in new[] { "passed", "failed", "skipped", "cases" })
                if (findings[key] != null) result[key] = findings[key];
            return result;
        }

        void Add(VerifyCommand verify, Part part, string list, string problem = null)
        {
            var name = part.ToString().ToLowerInvariant();
            if (list != null && findings[list] is JArray { Count: > 0 } found)
            {
                errors.Merge(found);
                problem = Words.Count(found.Count, "error");
            }
            var note = (string)findings[name + "_note"];
            var ran = note != null && (bool?)findings[name + "_not_run"] != true;
            var status = !verify.Runs(part) ? "skipped" : problem != null ? "failed" : ran ? "passed" : "not_run";
            parts[name] = new JObject { ["status"] = status, ["summary"] = problem ?? note };
        }
    }
}
