using Newtonsoft.Json.Linq;
using UnityEditor;

namespace UnityAgentBridge
{
    [BridgeCommand("Ask the Editor for its compile and Play Mode flags. `status` says more, and sooner.", Group = "Version 1", ReadOnly = true)]
    sealed class GetStatusCommand : Command
    {
        public override Reply Run() => Reply.Success(Flags());

        public static JObject Flags() => new JObject
        {
            ["isCompiling"] = EditorApplication.isCompiling,
            ["isUpdating"] = EditorApplication.isUpdating,
            ["isPlaying"] = EditorApplication.isPlaying,
            ["isPaused"] = EditorApplication.isPaused,
        };
    }
}
