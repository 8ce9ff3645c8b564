using UnityEditor;

namespace UnityAgentBridge
{
    [BridgeCommand("Pause the game.", Group = "Run", Start = Start.InTurn)]
    sealed class PauseCommand : Command
    {
        public override Reply Run()
        {
            if (PlayState.Require() is { } instead) return instead;
            var was = EditorApplication.isPaused;
            // Version 1 toggles.
            EditorApplication.isPaused = !(Job.Request.IsVersion1 && was);
            return Job.Request.IsVersion1 ? Reply.Success(GetStatusCommand.Flags()) : PlayState.Reached(changed: !was);
        }
    }
}
