using UnityEngine;

namespace UnityAgentBridge
{
    [BridgeCommand("Write a message to Unity's Console.", Group = "State", Start = Start.AtOnce,
        Examples = new[] { "log \"level loaded\" --type warning" })]
    sealed class LogCommand : Command
    {
        public enum Kind { Log, Warning, Error }

        [Param("The text to log.", Required = true, Positional = true)]
        public string Message = null;

        [Param("The kind of entry.")]
        public Kind Type = Kind.Log;

        public override Reply Run()
        {
            var type = Type == Kind.Error ? LogType.Error : Type == Kind.Warning ? LogType.Warning : LogType.Log;
            Debug.LogFormat(type, LogOption.NoStacktrace, null, "{0}", Message);
            return Reply.Success();
        }
    }
}
