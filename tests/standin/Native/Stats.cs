using System;

namespace StandIn
{
    /// <summary>The duration of the latest run of one activity, with the time in scripts' callbacks set apart.</summary>
    sealed class Timing
    {
        double startedAt;
        long scriptTimeAtStart;

        public double Own, Scripts;

        public void Start()
        {
            startedAt = Host.Now;
            scriptTimeAtStart = Host.State.ScriptTime;
        }

        public void Stop()
        {
            Scripts = Host.Milliseconds(Host.State.ScriptTime - scriptTimeAtStart);
            Own = Host.Now - startedAt - Scripts;
        }
    }

    static class Stats
    {
        public static int Refreshes, Imports, Resolves, TestRuns, BuildsStarted, BuildsFinished, Compiles, CacheHits, DomainLoads, Dialogs;
        public static long Ticks;
        public static readonly Timing Refresh = new Timing(), Compile = new Timing(), Reload = new Timing();

        public static bool Idle => !Packages.Busy && !PlayMode.Changing && !Host.State.Updating && !Pipeline.Busy && !Reloads.Busy;

        public static Map Report()
        {
            var state = Host.State;
            return new Map
            {
                ["refreshes"] = Refreshes,
                ["imports"] = Imports,
                ["resolves"] = Resolves,
                ["test_runs"] = TestRuns,
                ["builds_started"] = BuildsStarted,
                ["builds_finished"] = BuildsFinished,
                ["compiles"] = Compiles,
                ["cache_hits"] = CacheHits,
                ["reloads"] = Math.Max(0, DomainLoads - 1),
                ["ticks"] = Ticks,
                ["dialogs"] = Dialogs,
                ["dialog"] = StandIn.Dialogs.Title,
                ["blocked"] = Holds.Blocked,
                ["holding"] = Holds.Holding,
                ["idle"] = Idle,
                ["compiling"] = state.CompileRequested || state.Building,
                ["failed"] = state.CompileFailed,
                ["setup_errors"] = state.SetupErrors,
                ["reload_requested"] = state.ReloadRequested,
                ["reload_locks"] = state.ReloadLocks,
                ["safe_mode"] = Reloads.SafeMode,
                ["playing"] = state.Playing,
                ["frame"] = Host.State.Frame,
                ["run_in_background"] = Host.State.RunInBackground,
                ["paused"] = state.Paused,
                ["front_tab"] = Switches.Value("front_tab"),
                ["loaded"] = Reloads.Loaded,
                ["console"] = ConsoleRows.Report(),
                ["console_count"] = ConsoleRows.Count,
                ["console_flags"] = ConsoleRows.Flags,
                ["console_search"] = ConsoleRows.Search,
                ["console_readers"] = ConsoleRows.Readers,
                ["scenes"] = Scenes.Report(),
                ["refresh_ms"] = Refresh.Own,
                ["refresh_script_ms"] = Refresh.Scripts,
                ["compile_ms"] = Compile.Own,
                ["compile_script_ms"] = Compile.Scripts,
                ["reload_ms"] = Reload.Own,
                ["reload_script_ms"] = Reload.Scripts,
                ["initialize_ms"] = Host.Milliseconds(state.InitializeTime),
                ["first_update_ms"] = Host.Milliseconds(state.FirstUpdateTime),
                ["update_bytes"] = state.UpdateBytes,
                ["main_thread_id"] = Host.MainThreadOsId,
                ["log_path"] = EditorLog.Location,
            };
        }
    }
}
