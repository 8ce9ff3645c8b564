using System;
using UnityEditor;

namespace UnityAgentBridge
{
    [BridgeCommand("Record the Game view as numbered frames, a contact sheet and a GIF. Enters and leaves Play Mode if need be.", Group = "Run",
        Start = Start.InTurn, ReadOnlyIf = nameof(NoPlay), Examples = new[] { "record --seconds 1 --fps 8" })]
    sealed class RecordCommand : Command
    {
        enum Stage { New, Entering, Recording, Ending }

        const int MaxFrames = 600;
        const double DrawPatience = 1;

        [Param("A new or empty folder for the files. By default one in Logs/unity-bridge.", Positional = true)]
        public string Path = null;

        [Param("How long to record, in real time.", Min = 0.1, Max = 60)]
        public double Seconds = 3;

        [Param("Frames to take each second.", Min = 0.1, Max = 50)]
        public double Fps = 10;

        [Param("Of each frame, in pixels (at most 640).", Min = 16, Max = 4096)]
        public int? Width = null;

        [Param("Refuse rather than enter Play Mode. Other commands then run meanwhile. Implied while the game plays.")]
        public bool NoPlay = false;

        [Saved] readonly PlayCommand play = new PlayCommand();
        [Saved] readonly StopCommand stop = new StopCommand();
        [Saved] readonly GameFrames game = new GameFrames();
        [Saved] readonly Reel reel = new Reel();
        [Saved] Stage stage;
        [Saved] int slot;
        [Saved] string code, problem;
        readonly FrameWatch frames = new FrameWatch();
        double? paintingSince;

        int Count => Math.Max(1, (int)Math.Round(Seconds * Fps));

        public override string Validate() => Count > MaxFrames ? $"That is {Count} frames, and {MaxFrames} is the most. Lower --seconds or --fps." : null;

        public override Reply Run()
        {
            play.Job = stop.Job = Job;
            try
            {
                return stage switch { Stage.New => Begin(), Stage.Entering => Enter(), Stage.Recording => Record(), _ => End() };
            }
            catch (Exception)
            {
                Cancel();
                throw;
            }
        }

        public override void Cancel()
        {
            game.Close();
            reel.Discard();
            play.Cancel();
        }

        Reply Begin()
        {
            if (Job.Request.IsVersion1) return Refusals.NeedsInstance("record");
            if (Pixels.NoDevice is { } refusal) return refusal;
            if (PlayState.Changing) return Reply.Pending;
            var playing = EditorApplication.isPlaying;
            if (!playing && NoPlay) return PlayState.NotPlaying;
            if (playing && EditorApplication.isPaused) return Reply.NotRun("paused", "The game is paused. Run `unity-bridge resume` first.");
            stage = playing ? Stage.Recording : Stage.Entering;
            return Run();
        }

        Reply Enter()
        {
            var reply = play.Run();
            if (reply == Reply.Pending || !EditorState.InPlayMode) return reply;
            if (reply.Status != "success") return play.Entered ? Finish(reply) : reply;
            stage = Stage.Recording;
            return Record();
        }

        Reply Record()
        {
            Report("recording");
            if (!EditorApplication.isPlaying || PlayState.Changing) return Finish(PlayState.Ended);
            if (EditorApplication.isPaused) return Finish(PlayState.Paused);
            if (frames.Wait() is var stalled && stalled != Reply.Pending) return Finish(stalled);
            if (reel.Started && reel.Elapsed < slot / Fps) return Reply.Pending;

            // A view that does not draw when asked may still do so on one of the next ticks.
            paintingSince ??= Clock.Now;
            var patience = reel.Started && GameFrames.Frame ? 0.5 / Fps : DrawPatience;
            if (game.Paint() && !game.Fresh && Clock.Now - paintingSince < patience) return Reply.Pending;
            if (GameFrames.Frame is not { } frame)
                return Finish(Reply.Failure("no_view", "The Game view is closed or has drawn nothing. Uncover Unity, and show Window > General > Game."));
            if (!reel.Started) reel.Start(frame, Width, Count);
            // Slots that a slow Editor has missed are skipped, so that the recording keeps its length.
            slot = Math.Max(slot, (int)(reel.Elapsed * Fps)) + 1;
            reel.Add(frame, game.Fresh);
            game.Forget();
            paintingSince = null;
            return slot >= Count ? Finish(null) : Reply.Pending;
        }

        /// <param name="failure">What ended it early, or null.</param>
        Reply Finish(Reply failure)
        {
            game.Close();
            (code, problem, stage) = (failure?.Code, failure?.Error, Stage.Ending);
            return End();
        }

        Reply End()
        {
            if (play.Entered && stop.Run() == Reply.Pending) return Reply.Pending;
            if (!reel.Started) return Reply.Failure(code, problem);
            var result = reel.Describe(Count, problem);
            (result["path"], result["fps"], result["entered_play"]) = (Path, Fps, play.Entered);
            return problem == null ? Reply.Success(result) : Reply.Failure(code, problem, result);
        }
    }
}
