using UnityEditor;

namespace UnityAgentBridge
{
    /// <summary>Makes a build target the active one, and waits until the Editor's scripts are compiled and loaded with its symbols.</summary>
    sealed class TargetSwitch
    {
        [Saved] readonly Gate gate = new Gate();
        [Saved] bool switched;

        public static bool IsAt(BuildTarget target, string profile) =>
            EditorUserBuildSettings.activeBuildTarget == target && BuildProfiles.Active == profile;

        /// <summary>Null once the target and the build profile are active and the gate is green.</summary>
        public Reply Step(Command owner, BuildTarget target, string profile)
        {
            if (switched) return gate.Step(owner, new Gate.Options()) is { Status: not "success" } verdict ? verdict : null;
            if (IsAt(target, profile)) return null;
            if (!EditorState.Settled) return Reply.Pending;
            using (new LongCall(owner, $"switching to {target}"))
            {
                BuildProfiles.Activate(profile);
                switched = EditorUserBuildSettings.activeBuildTarget == target ||
                    EditorUserBuildSettings.SwitchActiveBuildTarget(BuildPipeline.GetBuildTargetGroup(target), target);
            }
            return switched
                ? Reply.Pending
                : Reply.Failure("switch_failed", $"Unity could not switch to {target}. `unity-bridge console --type error` may say why.");
        }
    }
}
