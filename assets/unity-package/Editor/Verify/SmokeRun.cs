using System;
using UnityEditor;

namespace UnityAgentBridge
{
    /// <summary>`play`, a wait and `stop`, as steps of another command. Play Mode ends whatever happens.</summary>
    sealed class SmokeRun
    {
        enum Stage { Enter, Run, Leave }

        [Saved] readonly PlayCommand play = new PlayCommand();
        [Saved] readonly StopCommand stop = new StopCommand();
        [Saved] Stage stage;
        [Saved] long began;
        [Saved] string problem;
        readonly FrameWatch frames = new FrameWatch();

        public Reply Step(Command owner, double seconds)
        {
            play.Job = stop.Job = owner.Job;
            if (stage == Stage.Enter)
            {
                var entered = play.Run();
                if (entered == Reply.Pending) return entered;
                (problem, began, stage) = (entered.Error, Clock.Ticks, entered.Error == null ? Stage.Run : Stage.Leave);
            }
            if (stage == Stage.Run)
            {
                owner.Report("playing");
                // Real time, since a menu may have set the time scale to zero.
                var state = !EditorApplication.isPlaying ? PlayState.Ended : EditorApplication.isPaused ? PlayState.Paused : frames.Wait();
                if (state == Reply.Pending && Clock.SecondsSince(began) < seconds) return state;
                (problem, stage) = (state.Error, Stage.Leave);
            }
            var left = stop.Run();
            if (left == Reply.Pending) return left;
            return (problem ?? left.Error) is { } error
                ? Reply.Failure("play_failed", error)
                : Reply.Success(FormattableString.Invariant($"{seconds:0.###} s with no exception"));
        }

        public void Cancel() => play.Cancel();
    }
}
