using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace UnityAgentBridge
{
    [BridgeCommand("Compile, enter Play Mode, and return once the game runs.", Group = "Run", Start = Start.InTurn,
        Examples = new[] { "play", "play --scene Main" })]
    sealed class PlayCommand : Command
    {
        enum Stage { Gate, Leaving, Entering, Running }

        [Param("The scene to play, by path or name. The open scenes come back when Play Mode ends.")]
        public string Scene = null;

        [Param(UnsavedWork.Help)]
        public Dirty Dirty = Dirty.Refuse;

        [Param("End Play Mode if a compile or another scene is needed.")]
        public bool StopPlay = false;

        [Param(PlayHolder.ForceHelp)]
        public bool Force = false;

        [Saved] readonly Gate gate = new Gate();
        [Saved] Stage stage;
        [Saved] string path;
        [Saved] bool entered, resumed;
        [Saved] int firstFrame;
        [Saved] long cursor;
        readonly FrameWatch frames = new FrameWatch();

        /// <summary>This call, and nobody else, began Play Mode.</summary>
        public bool Entered => entered;

        public override Reply Run()
        {
            if (Job.Request.IsVersion1) return Toggle();
            return stage switch
            {
                Stage.Gate => PassGate(),
                Stage.Leaving => EditorState.InPlayMode || !EditorState.Steady ? Reply.Pending : Enter(),
                Stage.Entering => AwaitEntry(),
                _ => AwaitFrame(),
            };
        }

        Reply PassGate()
        {
            if (!string.IsNullOrEmpty(Scene) && path == null && SceneNames.FindToOpen(Scene, out path) is { } unknown) return unknown;
            if (PlayState.Changing) return Reply.Pending;
            var verdict = gate.Step(this, new Gate.Options { StopPlay = StopPlay, ForceStop = Force });
            if (verdict.Status != "success") return verdict;
            if (!EditorState.InPlayMode) return Enter();
            if (path == null || Spelling.Same(path, EditedScenes.Played) || Spelling.Same(path, SceneManager.GetActiveScene().path))
            {
                (cursor, resumed, stage) = (LogWatch.Cursor(), EditorApplication.isPaused, Stage.Entering);
                EditorApplication.isPaused = false;
                return AwaitEntry();
            }
            if (!PlayHolder.MayEnd(Job.Request, StopPlay, Force)) return PlayHolder.Refusal(Job.Request, "It plays another scene. ");
            Report("leaving Play Mode");
            stage = Stage.Leaving;
            EditorApplication.isPlaying = false;
            return Reply.Pending;
        }

        Reply Enter()
        {
            var replaces = path != null && (SceneManager.sceneCount != 1 || !Spelling.Same(path, SceneManager.GetActiveScene().path));
            // Play Mode itself keeps unsaved changes.
            if ((replaces || Dirty != Dirty.Refuse) && UnsavedWork.Settle(Dirty) is { } unsaved) return unsaved;
            if (OpenPrefab.CloseIfUnityWouldAsk(Dirty) is { } edited) return edited;
            cursor = LogWatch.Cursor();
            if (replaces) EditedScenes.Replace(path);
            if (path != null) StartScene.Suspend(path);
            Report("entering Play Mode");
            (entered, stage) = (true, Stage.Entering);
            EditorApplication.isPaused = false;
            PlaySession.Begin(Job.Request);
            return Reply.Pending;
        }

        Reply AwaitEntry()
        {
            if (PlayState.Changing) return Reply.Pending;
            if (!EditorApplication.isPlaying)
                return Reply.Failure("not_entered", "Unity did not enter Play Mode, or left it at once. " +
                    "A script may have stopped it: `unity-bridge console` may say why.");
            Report("waiting for a frame");
            (firstFrame, stage) = (Time.frameCount, Stage.Running);
            return AwaitFrame();
        }

        Reply AwaitFrame()
        {
            if (!EditorApplication.isPlaying || PlayState.Changing) return PlayState.Ended;
            if (EditorApplication.isPaused) return PlayState.Paused;
            if (Time.frameCount == firstFrame) return frames.Wait();
            PlaySession.KeepRunning();
            var reply = PlayState.Reached(entered || resumed);
            reply.Result["cursor"] = cursor;
            return reply;
        }

        /// <summary>Version 1 toggles, and reports the state that it asked for.</summary>
        Reply Toggle()
        {
            var play = !EditorApplication.isPlayingOrWillChangePlaymode;
            if (play && Bridge.Host.Mailbox.Status.CompileFailed)
                return Reply.NotRun("compile_errors",
                    "Unity does not enter Play Mode while there are compile errors. `compile` lists them.");
            if (!play && !PlayHolder.MayEnd(Job.Request, asked: true, Force)) return PlayHolder.Refusal(Job.Request, "");
            if (play) PlaySession.Begin(Job.Request);
            else EditorApplication.isPlaying = false;
            var flags = GetStatusCommand.Flags();
            (flags["isPlaying"], flags["isPaused"]) = (play, play && EditorApplication.isPaused);
            return Reply.Success(flags);
        }

        public override void Cancel()
        {
            if (entered) EditorApplication.isPlaying = false;
        }
    }
}
