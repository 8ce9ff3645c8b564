using System;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>Notices a game that gets no frames although the Editor ticks.</summary>
    sealed class FrameWatch
    {
        // A long gap between ticks is a slow frame or a dialog, and says nothing about the game.
        const double Patience = 3, LongestGap = 0.25;

        int frame = -1;
        double lookedAt, waited;

        /// <summary>Call it on each tick on which a frame is expected. Pending, or the failure.</summary>
        public Reply Wait()
        {
            PlaySession.KeepRunning();
            waited = frame == Time.frameCount && EditorState.Steady ? waited + Math.Min(Clock.Now - lookedAt, LongestGap) : 0;
            (frame, lookedAt) = (Time.frameCount, Clock.Now);
            return waited < Patience
                ? Reply.Pending
                : Reply.Failure("stalled", $"Unity is in Play Mode, but the game has stood at frame {frame} for {Patience} s. " +
                    "Have a person click Unity's window, or run `unity-bridge stop`.");
        }
    }
}
