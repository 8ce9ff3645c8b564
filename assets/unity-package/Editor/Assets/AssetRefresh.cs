using System.Collections.Generic;

namespace UnityAgentBridge
{
    /// <summary>A whole refresh, for a command that needs the files as they are now, whether or not the scripts compile.</summary>
    sealed class AssetRefresh
    {
        // A refresh may compile scripts and reload.
        [Saved] readonly Gate gate = new Gate();
        [Saved] bool done;

        /// <summary>For a <see cref="SlicedCommand"/> to yield.</summary>
        public IEnumerable<Reply> Steps(Command owner, bool stopPlay = false)
        {
            // The refresh would settle such a conflict by dropping the unsaved changes.
            if (!done) UnsavedAssets.CheckNoConflict();
            while (!done)
            {
                var reply = gate.Step(owner, new Gate.Options { StopPlay = stopPlay, ImportWhilePlaying = true });
                done = reply.Outcome == "done";
                // Errors in scripts do not keep assets from importing, but the gate may have stopped short of its refresh.
                if (done && reply.Status != "success") Refused.If(Importer.Refresh());
                yield return done ? null : reply;
            }
        }
    }
}
