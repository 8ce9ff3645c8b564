using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    /// <summary>
    /// Chooses tests and runs them, one mode after the other, since Unity given both runs only EditMode.
    /// A command keeps one in a [Saved] field and steps it, after the gate, until it answers.
    /// </summary>
    sealed class TestRuns
    {
        const double ProgressEvery = 0.1, ListPatience = 300;

        // Each mode's `names`, `count` and `total` once chosen, and the `cases` of the modes that have run.
        static readonly Stash stash = new Stash("TestRuns");

        [Saved] bool planned, running;
        [Saved] int modesDone;
        [Saved] long listingBegan;

        double shownAt;

        public static Reply Missing => Reply.NotRun("missing_package",
            "This project does not have the Test Framework. Add com.unity.test-framework to Packages/manifest.json.");

        public Reply Step(TestOptions options)
        {
            if (UnityRun.Framework == null) return Missing;
            if (!planned && Plan(options) is { } waiting) return waiting;
            for (; modesDone < options.Modes.Length; modesDone++)
            {
                var mode = options.Modes[modesDone];
                if (!running && (int?)stash.Value[mode.ToString()]["count"] == 0) continue;
                if ((running ? Follow(options, mode) : Begin(options, mode)) is { } reply) return reply;
            }
            return Verdict(options);
        }

        public void Cancel()
        {
            if (running) UnityRun.Cancel("It was cancelled.");
        }

        /// <summary>Null while Unity lists.</summary>
        public static Dictionary<TestModes, TestSelection> Choose(TestOptions options)
        {
            options.Report("listing tests");
            var roots = options.Modes.ToDictionary(mode => mode, UnityRun.Framework.List);
            return roots.ContainsValue(null) ? null : options.Modes.ToDictionary(mode => mode,
                mode => new TestSelection(options, roots[mode], roots.Values, options.Failed ? LastFailures.Read(mode) : null));
        }

        /// <summary>An exception while Unity lists the tests means that it never answers.</summary>
        public Reply AwaitList()
        {
            if (listingBegan == 0) listingBegan = Clock.Ticks;
            return Clock.SecondsSince(listingBegan) < ListPatience
                ? Reply.Pending
                : Reply.NotRun("not_listed", "Unity did not list its tests. `unity-bridge console --type error` may say why.");
        }

        Reply Plan(TestOptions options)
        {
            // Listing takes Unity about as long as starting, so it is done only to choose, or to spare Play Mode and unsaved work.
            var lists = options.Narrows || options.Modes.Contains(TestModes.PlayMode) || UnsavedWork.Settle(Dirty.Refuse) != null;
            var chosen = lists ? Choose(options) : null;
            if (lists && chosen == null) return AwaitList();
            stash.Clear();
            foreach (var mode in options.Modes)
            {
                var names = options.Narrows ? chosen[mode].Names.Distinct() : Enumerable.Empty<string>();
                var count = chosen?[mode].Tests.Count;
                // The list is trusted over the run: without a reload, 1.1.33 announces the last EditMode tests for a PlayMode run.
                var total = options.Narrows ? count : count + chosen?[mode].HeldBack;
                stash.Value[mode.ToString()] = new JObject { ["count"] = count, ["total"] = total, ["names"] = new JArray(names) };
            }
            stash.Set("cases", new JArray());
            planned = true;
            return null;
        }

        Reply Begin(TestOptions options, TestModes mode)
        {
            if (!EditorState.Settled)
            {
                options.Report(EditorState.Phase);
                return Reply.Pending;
            }
            var refusal = EditorState.InPlayMode || UnityRun.Framework.ActiveRuns()?.Count > 0
                ? Reply.NotRun("test_run_active", "Someone began to play or to run tests in Unity. Run this again when that has ended.")
                : UnityEditor.EditorUtility.scriptCompilationFailed
                ? Reply.NotRun("compile_errors", "Scripts have errors now. `unity-bridge compile` lists them.")
                : GuardAssets(options) ?? UnsavedWork.Settle(options.Dirty);
            if (refusal != null)
                return stash.Value["cases"].HasValues ? Interrupted(options, $"{mode} tests did not start. {refusal.Error}") : refusal;
            var plan = stash.Value[mode.ToString()];
            UnityRun.Begin(mode, plan["names"].Values<string>().ToArray(), options.Assembly, (int?)plan["total"]);
            running = true;
            options.Report($"running {mode} tests");
            return Reply.Pending;
        }

        /// <summary>A PlayMode run saves every changed asset. This asks before the first mode, so that a refusal wastes no run.</summary>
        static Reply GuardAssets(TestOptions options) =>
            !stash.Value["cases"].HasValues && (int?)stash.Value[nameof(TestModes.PlayMode)]?["count"] > 0
                ? UnsavedAssets.BeforeUnitySaves(options.Job.Request.IsVersion1 ? Dirty.Save : options.Dirty, "PlayMode tests")
                : null;

        Reply Follow(TestOptions options, TestModes mode)
        {
            var record = UnityRun.Record;
            if (UnityRun.Id != null)
            {
                options.Report($"running {mode} tests");
                if (Clock.Now - shownAt >= ProgressEvery) Show(options.Job, record);
                return Reply.Pending;
            }
            running = false;
            var cases = record["cases"] as JArray;
            var complete = cases?.Count >= ((int?)record["total"] ?? 0);
            var known = cases ?? (JArray)record["early"];
            LastFailures.Update(mode, known, all: complete && !options.Narrows);
            var ended = cases?.Count ?? (int)record["done"];
            Keep(known, mode);
            if (!complete)
                return Interrupted(options, $"The {mode} run ended after {ended} of {Total(record)} tests. " +
                    ((string)record["cause"] ?? "Unity gave no reason: Play Mode may have been stopped, or the run cancelled there."));
            if (modesDone + 1 < options.Modes.Length) stash.Save();
            return null;
        }

        /// <summary>Taken out of the record first, since a token that has a parent would be copied.</summary>
        static void Keep(JArray known, TestModes mode)
        {
            var (tests, name, kept) = (known.ToList(), mode.ToString(), (JArray)stash.Value["cases"]);
            known.Clear();
            foreach (var test in tests)
            {
                test["mode"] = name;
                kept.Add(test);
            }
        }

        static string Total(JObject record) => ((int?)record["total"])?.ToString() ?? "its";

        void Show(Job job, JObject record)
        {
            shownAt = Clock.Now;
            var early = (JArray)record["early"];
            job.Detail = UnityRun.Current == null ? null : $"{record["done"]} of {Total(record)}: {Words.Clip(UnityRun.Current, 120)}";
            if (!job.Request.IsVersion1) return;
            var progress = new JObject
            {
                ["current"] = record["done"],
                ["total"] = (int?)record["total"] ?? 0,
                ["currentTest"] = UnityRun.Current ?? "",
            };
            var failed = stash.Value["cases"].Where(test => (string)test["status"] == "failed").Concat(early);
            Bridge.Host.Mailbox.Outbox.Running(job.Request,
                new JObject { ["progress"] = progress, ["failures"] = TestResults.Failures(failed) });
        }

        /// <summary>Without counts, which would look like a result.</summary>
        static Reply Interrupted(TestOptions options, string message) =>
            Reply.Unknown("interrupted", message).With(new JObject { ["failures"] = Result(options)["failures"] });

        static JObject Result(TestOptions options)
        {
            var cases = (JArray)stash.Value["cases"];
            stash.Clear();
            options.Job.Detail = null;
            return TestResults.Summarise(cases, options.Modes.Select(mode => mode.ToString()), options.Cases);
        }

        static Reply Verdict(TestOptions options)
        {
            var result = Result(options);
            var (failed, skipped) = ((int)result["failed"], (int)result["skipped"]);
            if (failed > 0) return Reply.Failure("tests_failed", $"{Words.Count(failed, "test")} failed.", result);
            if ((int)result["passed"] > 0 || options.AllowEmpty) return Reply.Success(result);
            return Reply.Failure("no_tests", skipped > 0 ? $"No test ran: {skipped} skipped{With(options)}." : Nothing(options), result);
        }

        static string With(TestOptions options) => options.Narrows ? " with" + options.Narrowing() : "";

        public static string Nothing(TestOptions options) =>
            $"No {(options.Modes.Length == 1 ? options.Modes[0] + " " : "")}test was found{With(options)}. " +
            (options.Narrows ? "" : "A package's tests count only if it is embedded or among the manifest's testables. ") +
            "`unity-bridge test --list --mode all` shows the tests, and --allow-empty accepts none.";
    }
}
