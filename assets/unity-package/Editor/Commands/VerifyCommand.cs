using System;
using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    /// <summary>
    /// In the order in which they run. Shaders follow play, which compiles the variants that it draws.
    /// The player comes last, since its errors can keep Unity from playing.
    /// </summary>
    enum Part { Compile, Tests, Play, Shaders, Player, Logs }

    [BridgeCommand("The one call before saying \"done\": compile, shaders, the player's scripts, tests and logged errors.", Group = "Gate",
        Start = Start.InTurn,
        Examples = new[] { "verify", "verify --skip player --format github", "verify --play 0.5", "verify --save-baseline" })]
    sealed class VerifyCommand : TestOptions
    {
        static readonly Stash findings = new Stash("Verify");

        [Param("Leave this part out. May be repeated.")]
        public Part[] Skip = Array.Empty<Part>();

        [Param("Also play the open scenes for this many seconds. A logged exception fails.", Min = 0, Max = 3600)]
        public double Play = 0;

        [Param(BuildTargets.Help)]
        public string Target = "";

        [Param("Fail if there is any warning, or with --baseline any new one.")]
        public bool WarningsAsErrors = false;

        [Param("Record today's warnings, shader errors and failing tests in " + UnityAgentBridge.Baseline.Name + ".")]
        public bool SaveBaseline = false;

        [Param("Report only what is not in that file.")]
        public bool Baseline = false;

        [Saved] readonly EditModeWait editMode = new EditModeWait();
        [Saved] readonly Gate gate = new Gate();
        [Saved] readonly TestRuns tests = new TestRuns();
        [Saved] readonly SmokeRun smoke = new SmokeRun();
        [Saved] Part part;
        [Saved] bool begun, partBegun;
        readonly ShaderPart shaders = new ShaderPart();

        static ConsoleCapture Console => Bridge.Host.Console;
        static JObject Found => findings.Value;

        public bool Runs(Part which) => !Skip.Contains(which) && (which != Part.Play || Play > 0);

        public override string Validate()
        {
            // Its `play` only toggles.
            if (Play > 0 && Job.Request.IsVersion1) return "A version 1 request cannot take 'play'.";
            if (Baseline && SaveBaseline) return "Give either --baseline or --save-baseline.";
            if (SaveBaseline && (Narrows || !Runs(Part.Compile) || !Runs(Part.Shaders) || !Runs(Part.Tests)))
                return "--save-baseline replaces the whole file, so it cannot go with a filter or skip compile, shaders or tests.";
            if (Enum.GetValues(typeof(Part)).Cast<Part>().All(each => !Runs(each)))
                return "Every part is skipped, so nothing would be verified.";
            try
            {
                if (Baseline) UnityAgentBridge.Baseline.Load();
            }
            catch (InvalidDataException error)
            {
                return error.Message;
            }
            return base.Validate() ?? (Runs(Part.Player) ? BuildTargets.Validate(Target) : null);
        }

        public override Reply Run()
        {
            if (editMode.Step(this, StopPlay, Force) is { } waiting) return waiting;
            if (!begun)
            {
                findings.Clear();
                Console.CatchUp();
                Console.Errors.Begin();
                begun = true;
            }
            for (; part < Part.Logs && Found["compile_errors"]?.HasValues != true; (part, partBegun) = (part + 1, false))
            {
                if (!Runs(part)) continue;
                // A test may expect an error, and one that does not has failed by it.
                if (!partBegun) Watch(part is Part.Tests or Part.Player ? null : part == Part.Play ? "play" : "logs");
                partBegun = true;
                var reply = part switch
                {
                    Part.Compile => Compile(),
                    Part.Shaders => Shaders(),
                    Part.Tests => Tests(),
                    Part.Play => Smoke(),
                    _ => Player(),
                };
                if (reply == Reply.Pending) return reply;
                if (reply != null) return Ended(reply);
                findings.Save();
            }
            Console.CatchUp();
            return Ended(VerifyReport.Give(this, Found, Console.Errors.End()));
        }

        public override void Cancel()
        {
            tests.Cancel();
            smoke.Cancel();
            Ended(null);
        }

        static Reply Ended(Reply reply)
        {
            Console.Errors.End();
            findings.Clear();
            return reply;
        }

        static void Watch(string label)
        {
            Console.CatchUp();
            Console.Errors.During(label);
        }

        // Each part gives null when it has left its findings, and otherwise the command's reply.
        Reply Compile()
        {
            var wanted = Baseline || SaveBaseline || WarningsAsErrors;
            var verdict = gate.Step(this, new Gate.Options { Warnings = wanted, StopPlay = StopPlay });
            if (verdict.Outcome != "done") return verdict;
            var result = verdict.Result;
            if (wanted && verdict.Status == "success" && !(bool)result["warnings_complete"])
                return Reply.Unknown("warnings_unknown",
                    "Unity did not report every assembly's warnings. Run `unity-bridge compile --force` first.");
            (Found["compile_errors"], Found["warning_count"]) = (result["errors"], result["warning_count"]);
            if (wanted && verdict.Status == "success") Found["warnings"] = result["warnings"];
            Found["compile_note"] = (bool)result["compiled"] ? "compiled" : "up to date";
            return null;
        }

        Reply Shaders()
        {
            Report("checking shaders");
            var reply = shaders.Run();
            if (reply == Reply.Pending) return reply;
            Found.Merge(reply.Result);
            return null;
        }

        Reply Tests()
        {
            if (UnityRun.Framework == null && !Narrows)
            {
                Found["tests_note"] = "none, as the project has no Test Framework";
                return null;
            }
            var reply = tests.Step(this);
            if (reply.Outcome != "done" || reply.Result == null) return reply;
            Found.Merge(reply.Result);
            var counts = new[] { "failed", "passed", "skipped" }.Where(key => (int)Found[key] > 0).Select(key => $"{Found[key]} {key}")
                .ToList();
            var modes = string.Join(" or ", Modes);
            Found["tests_note"] = counts.Count > 0 ? string.Join(", ", counts)
                : Narrows ? "none matched" : $"the project has no {modes} tests";
            // Having no tests is no fault. Choosing none, or skipping them all, is.
            if (reply.Code == "no_tests" && (Narrows || counts.Count > 0)) Found["no_tests"] = Found["tests_note"] = reply.Error;
            return null;
        }

        Reply Smoke()
        {
            var reply = smoke.Step(this, Play);
            if (reply.Outcome != "done") return reply;
            Found[reply.Status == "success" ? "play_note" : "play_problem"] = reply.Error ?? (string)reply.Result;
            return null;
        }

        Reply Player()
        {
            if (!EditorState.Settled) return Reply.Pending;
            var target = BuildTargets.Find(Target).Value;
            // Without the gate, what is known of the disk may be old.
            var unchanged = Runs(Part.Compile) && PlayerScripts.Unchanged(target);
            Found["player_note"] = unchanged ? "unchanged" : $"compiled for {target}";
            if (unchanged) return null;
            Report("compiling the player's scripts");
            if (PlayerScripts.Compile(target) is not { } errors) return PlayerScripts.NoVerdict;
            Found["player_errors"] = BuildRecord.ToJson(errors);
            return null;
        }
    }
}
