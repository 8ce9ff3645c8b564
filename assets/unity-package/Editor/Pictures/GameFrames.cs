using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>Gets frames out of the Game view, over several ticks. End it with <see cref="Close"/>.</summary>
    sealed class GameFrames
    {
        public const string MayBeStale = "no camera drew to the Game view. Unity may be minimised or covered, or have no active camera. " +
            "Uncover Unity, or render one camera with `screenshot --camera NAME`.";

        [Saved] readonly BorrowedTab tab = new BorrowedTab();
        DrawWatch watch;

        /// <summary>Null if there is no Game view, or it has drawn nothing since the last reload.</summary>
        public static RenderTexture Frame =>
            ViewInternals.GameView is { } view && ViewInternals.FrameOf(view) is { } frame && frame && frame.IsCreated() ? frame : null;

        /// <summary>A camera has drawn since the first paint, or since <see cref="Forget"/>.</summary>
        public bool Fresh => watch is { Drew: true };

        /// <summary>False if there is no Game view.</summary>
        public bool Paint()
        {
            if (ViewInternals.GameView is not { } view || !view) return false;
            watch ??= new DrawWatch();
            // In Edit Mode, canvases and skinned meshes follow a change only when the player loop runs.
            if (!EditorApplication.isPlaying) EditorApplication.QueuePlayerLoopUpdate();
            tab.Paint(view);
            return true;
        }

        public void Forget()
        {
            if (watch != null) watch.Drew = false;
        }

        public void Close()
        {
            watch?.Dispose();
            watch = null;
            tab.Return();
        }
    }
}
