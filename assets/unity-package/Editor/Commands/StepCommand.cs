using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    [BridgeCommand("Run the game for a number of frames, and leave it paused.", Group = "Run", Start = Start.InTurn)]
    sealed class StepCommand : Command
    {
        [Param("How many frames.", Min = 1, Max = 100_000)]
        public int Frames = 1;

        [Saved] int lastFrame;
        int askedAt = -1;
        readonly FrameWatch frames = new FrameWatch();

        public override Reply Run()
        {
            if (PlayState.Require() is { } instead) return lastFrame > 0 ? PlayState.Ended : instead;
            if (lastFrame == 0) lastFrame = Time.frameCount + Frames;
            EditorApplication.isPaused = true;
            PlaySession.KeepRunning();
            // Unity may run the frame later, and then two requests would count as one.
            if (Time.frameCount < lastFrame && Time.frameCount != askedAt)
            {
                askedAt = Time.frameCount;
                EditorApplication.Step();
            }
            if (Time.frameCount < lastFrame) return frames.Wait();
            return Job.Request.IsVersion1 ? Reply.Success(GetStatusCommand.Flags()) : PlayState.Reached(changed: true);
        }
    }
}
