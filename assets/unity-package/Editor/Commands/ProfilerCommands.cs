using UnityEditor;
using UnityEditorInternal;

namespace UnityAgentBridge
{
    [BridgeCommand("Start recording frames in Unity's Profiler.", Group = "Run", Start = Start.AtOnce, Examples = new[] { "profiler enable" })]
    sealed class ProfilerEnableCommand : Command
    {
        /// <summary>Set while the Profiler's target is the Editor because of us.</summary>
        const string ChangedTarget = "UnityAgentBridge.ProfilesEditor";

        [Param("Profile the Editor itself, which also records outside Play Mode.")]
        public bool Editor = false;

        public override Reply Run()
        {
            if (!Editor) RestoreTarget();
            else if (!ProfilerDriver.profileEditor)
            {
                SessionState.SetBool(ChangedTarget, true);
                ProfilerDriver.profileEditor = true;
            }
            ProfilerInternals.Record(true);
            return ProfilerFrames.Status();
        }

        public static void RestoreTarget()
        {
            if (SessionState.GetBool(ChangedTarget, false)) ProfilerDriver.profileEditor = false;
            SessionState.SetBool(ChangedTarget, false);
        }
    }

    [BridgeCommand("Stop recording. The frames stay.", Group = "Run", Start = Start.AtOnce, Examples = new[] { "profiler disable" })]
    sealed class ProfilerDisableCommand : Command
    {
        public override Reply Run()
        {
            ProfilerInternals.Record(false);
            ProfilerEnableCommand.RestoreTarget();
            return ProfilerFrames.Status();
        }
    }

    [BridgeCommand("Show whether the Profiler records, and which frames it holds.", Group = "Run", ReadOnly = true,
        Examples = new[] { "profiler status" })]
    sealed class ProfilerStatusCommand : Command
    {
        public override Reply Run() => ProfilerFrames.Status();
    }

    [BridgeCommand("Drop the recorded frames.", Group = "Run", Start = Start.AtOnce, Examples = new[] { "profiler clear" })]
    sealed class ProfilerClearCommand : Command
    {
        public override Reply Run()
        {
            ProfilerDriver.ClearAllFrames();
            return ProfilerFrames.Status();
        }
    }
}
