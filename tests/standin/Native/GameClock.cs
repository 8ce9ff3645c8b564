using System;

namespace StandIn
{
    /// <summary>Decides on which ticks the game gets a frame, and how long that frame is.</summary>
    static class GameClock
    {
        const double SteppedFrame = 0.02, LongestFrame = 1 / 3.0;

        static bool stepRequested, ranLastTick;
        static double lastFrame;

        public static void Reset()
        {
            ref var state = ref Host.State;
            state.GameTime = state.UnscaledTime = state.FixedTime = state.Frame = 0;
            stepRequested = ranLastTick = false;
        }

        public static void Step()
        {
            if (!Host.State.Playing) return;
            Host.State.Paused = true;
            if (Switches.On("step_is_immediate")) Run(SteppedFrame);
            else stepRequested = true;
        }

        public static void Tick()
        {
            ref var state = ref Host.State;
            if (!state.Playing) return;
            var runs = !state.Paused && (state.RunInBackground || Switches.On("focused"));
            var seconds = runs && ranLastTick ? Math.Min((Host.Now - lastFrame) / 1000, LongestFrame) : SteppedFrame;
            var due = runs || stepRequested;
            (stepRequested, ranLastTick, lastFrame) = (false, runs, Host.Now);
            if (due) Run(seconds);
        }

        static void Run(double seconds)
        {
            if (!Switches.On("game_stalls")) ScriptDomain.Raise("frame", seconds);
        }
    }
}
