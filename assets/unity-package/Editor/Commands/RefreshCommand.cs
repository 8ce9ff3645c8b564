namespace UnityAgentBridge
{
    [BridgeCommand("Import changed assets, wait until Unity has settled, and say whether scripts compiled.", Group = "Gate",
        Start = Start.InTurn, Examples = new[] { "refresh" })]
    sealed class RefreshCommand : Command
    {
        [Param("End Play Mode if a compile is needed.")]
        public bool StopPlay = false;

        [Saved] readonly Gate gate = new Gate();

        public override Reply Run()
        {
            // Version 1 promises an answer before any compile that the refresh causes.
            if (Job.Request.IsVersion1) return Importer.Refresh() ?? Reply.Success();
            return gate.Step(this, new Gate.Options { StopPlay = StopPlay, ImportWhilePlaying = true });
        }
    }
}
