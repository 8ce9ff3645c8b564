using System;

namespace StandIn
{
    /// <summary>Unmanaged memory that both domains see, so that the properties read on each tick cost one load.</summary>
    struct SharedState
    {
        public IntPtr NativeCall, NativeSignalTick, ScriptCall, ScriptTick;
        public long StartedAt;
        public int MainThread;

        public bool CompileRequested, Building, Updating, BuildingPlayer;
        public bool CompileFailed, SetupErrors, ReloadRequested;
        public bool Playing, WillPlay, Paused;
        public bool RunInBackground;
        public int Frame;
        public double GameTime, UnscaledTime, FixedTime;
        public int ReloadLocks, ObjectIds;
        public bool Profiling, ProfilesEditor;
        public int ErrorRows, WarningRows, LogRows;

        // Stopwatch ticks spent in project and package code, outside `update`.
        public long ScriptTime, InitializeTime;
        public long FirstUpdateTime, UpdateBytes;

        // The total of OwnTime. While it runs, less the time now, and so negative: one word, which any thread can read whole.
        public long OwnClock;
    }
}
