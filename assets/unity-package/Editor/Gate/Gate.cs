using System;
using System.Collections.Generic;
using UnityEditor;

namespace UnityAgentBridge
{
    /// <summary>
    /// Brings Unity up to date with the scripts on disk and says whether they compiled and are loaded.
    /// A command keeps one in a [Saved] field and steps it until it answers. references/architecture.md has the reasoning.
    /// </summary>
    sealed class Gate
    {
        public struct Options
        {
            public bool Force, Warnings, WarningsAsErrors, StopPlay, ImportWhilePlaying;

            /// <summary>With StopPlay, another agent's Play Mode is ended too.</summary>
            public bool ForceStop;

            /// <summary>Answer only if that takes no import and no compile.</summary>
            public bool ReadOnly;
        }

        const double ReloadPatience = 30;
        const string UseCheck = "`unity-bridge check` says whether the scripts would compile.";

        static readonly SharedWork LastBuild = new SharedWork("Build"), LastCleanBuild = new SharedWork("CleanBuild");

        [Saved] readonly DiskView view = new DiskView();
        [Saved] readonly PackageWait packages = new PackageWait();
        [Saved] bool refreshed, requestedBuild, requestedStop;
        [Saved] long reloadRequested;
        [Saved] int generation, buildsBegun;

        Command owner;
        Options options;

        static BuildWatch Builds => Bridge.Host.Builds;

        /// <summary>Warnings that we never saw can only be had by compiling again.</summary>
        bool NeedsCleanBuild => Forced || ((options.Warnings || options.WarningsAsErrors) && !Builds.Record.KnowsAllWarnings(Builds.Receipt));

        /// <summary>A rebuild that began while this request waited is the one that it asks for.</summary>
        bool Forced => options.Force && !LastCleanBuild.Served(owner.Job.Request);

        bool NeedsBuild => Forced || (options.WarningsAsErrors && NeedsCleanBuild);

        public Reply Step(Command owner, Options options)
        {
            (this.owner, this.options) = (owner, options);
            if (generation == 0) (generation, buildsBegun) = (Bridge.Generation, Builds.Begun);
            try
            {
                if (!refreshed && options.ReadOnly) return WhileReadOnly();
                if (!refreshed && EditorState.InPlayMode) return InPlayMode();
                if (!EditorState.Settled) return Wait(EditorState.Phase);
                return refreshed ? Judge() : Refresh();
            }
            catch (Exception error)
            {
                // A fault of ours must look neither like broken code nor like clean code.
                return Reply.Unknown("gate_fault", $"The gate could not finish: {error}");
            }
        }

        /// <summary>A compile would disturb the game, so the receipt has to answer by itself.</summary>
        Reply InPlayMode()
        {
            if (requestedStop) return Wait("leaving Play Mode");
            var (current, request) = (IsCurrent(), owner.Job.Request);
            Reply refusal = null;
            if (current && !NeedsBuild && (!options.ImportWhilePlaying || (refusal = Importer.Refresh()) == null)) return Verdict(SetupProblems());
            if ((current && !options.StopPlay) || !PlayHolder.MayEnd(request, options.StopPlay, options.ForceStop))
                return refusal ?? PlayHolder.Refusal(request, $"{Need(current)}, which would disturb the game. {UseCheck} ");
            requestedStop = true;
            EditorApplication.isPlaying = false;
            return Wait("leaving Play Mode");
        }

        /// <summary>A refresh writes .meta files and runs the new code, so here too only the receipt can answer.</summary>
        Reply WhileReadOnly()
        {
            if (!EditorState.Steady) return Wait(EditorState.Phase);
            var current = IsCurrent();
            return current && !NeedsBuild ? Verdict(SetupProblems()) : ReadOnlySwitch.Refusal($"{Need(current)}. {UseCheck}");
        }

        bool IsCurrent()
        {
            view.Take(Builds);
            var manifestProblems = new List<Diagnostic>();
            return view.IsCovered(Builds) && Builds.Loaded.FirstReplaced() == null &&
                PackageWatch.Unresolved(PackageFiles.OnDisk(), manifestProblems).Count + manifestProblems.Count == 0;
        }

        string Need(bool current) =>
            current ? "This needs a compile"
            : view.Changed is not { Length: > 0 } paths ? "The loaded code may be out of date and needs a compile"
            : $"The change to {paths[0]}{(paths.Length > 1 ? " and " + Words.Count(paths.Length - 1, "other file") : "")} needs a compile";

        Reply Refresh()
        {
            if (packages.Step() is { } waiting) return waiting == Reply.Pending ? Wait("resolving packages") : waiting;
            if (packages.Problems.Count > 0) return Verdict(packages.Problems);
            owner.Report(Phase.Importing);
            view.Take(Builds);
            if ((view.Stale || !Importer.LastRefresh.Served(owner.Job.Request)) && Importer.Refresh() is { } refusal) return refusal;
            refreshed = true;
            if (Forced) RequestBuild();
            // Judged on a later tick: only then do Unity's flags tell whether a compile or reload follows.
            return Reply.Pending;
        }

        Reply Judge()
        {
            var covered = view.IsCovered(Builds);
            var leftOut = Builds.Receipt == null ? new List<string>() : view.LeftOut(Builds);
            var setup = SetupProblems();
            if (setup.Count > 0 && (requestedBuild || covered)) return Verdict(setup);

            var errors = Builds.Record.CompileErrors;
            var failed = EditorUtility.scriptCompilationFailed;
            // An error with no place in a script, such as a locked DLL, may not happen again.
            var retried = view.BuiltSince(Builds) || LastBuild.Served(owner.Job.Request);
            var doubtful = failed ? !retried && !errors.Exists(error => error.Line > 0) : errors.Count > 0;
            if (!requestedBuild && (!covered || leftOut.Count > 0 || doubtful || (!failed && NeedsCleanBuild)))
            {
                // Play Mode began meanwhile.
                if (EditorState.InPlayMode) return Restart();
                leftOut.AddRange(covered ? Array.Empty<string>() : view.Changed);
                Importer.Import(leftOut);
                RequestBuild();
                return Wait(Phase.Compiling);
            }
            if (!covered && failed && Builds.ListingError is { } reason) return Verdict(new List<Diagnostic> { Definitions.Problem(null, reason) });
            if (!covered)
                return Reply.Unknown("build_unfinished", "Unity's build ended without a result, or never began. " +
                    "`unity-bridge console --type error` may say why. Then run this again.");
            if (leftOut.Count > 0) return Verdict(leftOut.ConvertAll(Verdicts.LeftOut));
            return failed || errors.Count > 0 || Builds.Loaded.FirstReplaced() is not { } replaced ? Verdict(setup) : AwaitReload(replaced);
        }

        /// <summary>Unity can look idle for a few ticks between a build and its reload.</summary>
        Reply AwaitReload(string replaced)
        {
            if (Internals.CanReloadAssemblies?.Invoke() == false) return Wait(Phase.Reloading);
            if (EditorState.InPlayMode) return Restart();
            if (reloadRequested == 0)
            {
                reloadRequested = Clock.Ticks;
                EditorUtility.RequestScriptReload();
            }
            return Clock.SecondsSince(reloadRequested) < ReloadPatience
                ? Wait(Phase.Reloading)
                : Reply.Unknown("not_reloaded", $"Unity compiled {replaced} but has not loaded it. Have a person look at Unity, then run this again.");
        }

        List<Diagnostic> SetupProblems()
        {
            var files = Builds.KnownFiles.Keys;
            var stand = Internals.HaveSetupErrors?.Invoke();
            if (stand == false || (stand == null && view.IsCovered(Builds))) return Definitions.Dangling(files);
            var broken = Definitions.Broken(files);
            return broken.Count > 0 || stand == null ? broken : Definitions.Reported(files, Builds.Record.Other);
        }

        void RequestBuild()
        {
            requestedBuild = true;
            var (clean, waiting) = (NeedsCleanBuild, Bridge.Host.Mailbox.Queue.Waiting);
            LastBuild.Serves(waiting);
            if (clean) LastCleanBuild.Serves(waiting);
            Builds.Request(clean);
        }

        Reply Restart()
        {
            refreshed = false;
            return Reply.Pending;
        }

        Reply Wait(string step)
        {
            owner.Report(step);
            return Reply.Pending;
        }

        Reply Verdict(List<Diagnostic> problems)
        {
            var (compiled, reloaded) = (Builds.Receipt?.Build > buildsBegun, Bridge.Generation > generation);
            var reply = Verdicts.Give(Builds, problems, options, compiled, reloaded);
            if (requestedStop && reply.Result != null) reply.Result["stopped_play"] = true;
            return reply;
        }
    }
}
