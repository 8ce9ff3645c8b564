using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    [BridgeCommand("Compile every saved script and load the new code, or list the errors.", Group = "Gate", Start = Start.InTurn,
        Examples = new[] { "compile", "compile --warnings", "compile --player", "compile --format github" })]
    sealed class CompileCommand : Command
    {
        [Param("Rebuild every assembly, even if nothing changed. " + PlayHolder.ForceHelp)]
        public bool Force = false;

        [Param("List the warnings too. Rebuilds once if some were never seen.")]
        public bool Warnings = false;

        [Param("Fail if there is any warning.")]
        public bool WarningsAsErrors = false;

        [Param("End Play Mode if a compile is needed.")]
        public bool StopPlay = false;

        [Param("Then compile the player's scripts too, which cannot use UnityEditor.")]
        public bool Player = false;

        [Param(BuildTargets.Help)]
        public string Target = "";

        [Saved] readonly EditModeWait editMode = new EditModeWait();
        [Saved] readonly Gate gate = new Gate();

        public override string Validate() =>
            Player ? BuildTargets.Validate(Target) : Target == "" || Job.Request.IsVersion1 ? null : "--target goes with --player.";

        internal override bool RunsWhileReadOnly => !Player;

        internal override bool ChangedNothing(Reply reply) =>
            reply.Result is JObject result && (bool?)result["compiled"] == false && (bool?)result["reloaded"] == false && result["stopped_play"] == null;

        public override Reply Run()
        {
            if (Player && editMode.Step(this, StopPlay, Force) is { } waiting) return waiting;
            var verdict = gate.Step(this, new Gate.Options
            {
                Force = Force,
                Warnings = Warnings,
                WarningsAsErrors = WarningsAsErrors,
                StopPlay = StopPlay,
                ForceStop = Force,
                ReadOnly = ReadOnlySwitch.On,
            });
            return Player && verdict.Status == "success" ? CompilePlayer((JObject)verdict.Result) : verdict;
        }

        Reply CompilePlayer(JObject result)
        {
            var target = BuildTargets.Find(Target).Value;
            Report("compiling the player's scripts");
            if (PlayerScripts.Compile(target) is not { } errors) return PlayerScripts.NoVerdict;
            (result["player"], result["error_count"], result["errors"]) = (target.ToString(), errors.Count, BuildRecord.ToJson(errors));
            return errors.Count == 0
                ? Reply.Success(result)
                : Reply.Failure("player_errors",
                    $"The scripts compile in the Editor, but for {target} they have {Words.Count(errors.Count, "error")}.", result);
        }
    }
}
