using UnityEditor;

namespace UnityAgentBridge
{
    [BridgeCommand("Close Unity, unless work is unsaved. `launch --quit` also waits until it is gone.", Group = "Plumbing")]
    sealed class QuitEditorCommand : Command
    {
        [Param("What to do with unsaved changes in scenes, the open prefab and assets.")]
        public Dirty Dirty = Dirty.Refuse;

        [Param("End Play Mode first.")]
        public bool StopPlay = false;

        [Param(PlayHolder.ForceHelp)]
        public bool Force = false;

        [Saved] readonly EditModeWait editMode = new EditModeWait();
        bool exiting;

        public override Reply Run()
        {
            if (Job.Request.IsVersion1) return Refusals.NeedsInstance("quit-editor");
            // In Play Mode the open scenes are the game's copies, which say nothing of unsaved edits.
            if (editMode.Step(this, StopPlay, Force) is { } wait) return wait;
            if (!EditorState.Steady || EditorState.InPlayMode) return Reply.Pending;
            if ((UnsavedAssets.BeforeQuitting(Dirty) ?? UnsavedWork.Settle(Dirty)) is { } unsaved) return unsaved;
            if (Dirty != Dirty.Discard && UnsavedAssets.Save() is { } failed) return failed;

            // Exit asks nobody about unsaved work, so it follows the look in the same step.
            exiting = true;
            EditorApplication.Exit(0);
            return Reply.Success();
        }

        internal override Reply Aborted(Reply reply) => exiting ? Reply.Success() : reply;
    }
}
