using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    [BridgeCommand("Let a paused game go on, and return once it has run a frame.", Group = "Run", Start = Start.InTurn)]
    sealed class ResumeCommand : Command
    {
        [Saved] bool began, wasPaused;
        [Saved] int firstFrame;
        readonly FrameWatch frames = new FrameWatch();

        public override Reply Run()
        {
            if (PlayState.Require() is { } instead) return began ? PlayState.Ended : instead;
            if (!began)
            {
                (began, wasPaused, firstFrame) = (true, EditorApplication.isPaused, Time.frameCount);
                EditorApplication.isPaused = false;
            }
            if (EditorApplication.isPaused) return PlayState.Paused;
            return Time.frameCount == firstFrame ? frames.Wait() : PlayState.Reached(wasPaused);
        }
    }
}
