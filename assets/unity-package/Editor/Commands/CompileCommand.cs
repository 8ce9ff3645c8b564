namespace UnityBridge
{
    [BridgeCommand("Compile every saved script and load the new code, or list the errors.", Group = "Gate", Start = Start.InTurn,
        Examples = new[] { "compile", "compile --warnings", "compile --format github" })]
    sealed class CompileCommand : Command
    {
        [Param("Rebuild every assembly, even if nothing changed.")]
        public bool Force = false;

        [Param("List the warnings too. Rebuilds once if some were never seen.")]
        public bool Warnings = false;

        [Param("Fail if there is any warning.")]
        public bool WarningsAsErrors = false;

        [Param("End Play Mode if a compile is needed.")]
        public bool StopPlay = false;

        [Saved] readonly Gate gate = new Gate();

        public override Reply Run() =>
            gate.Step(this, new Gate.Options { Force = Force, Warnings = Warnings, WarningsAsErrors = WarningsAsErrors, StopPlay = StopPlay });
    }
}
