#if UNITY_6000_0_OR_NEWER
using StandIn;
using UnityEngine;

namespace UnityEditor.Build.Profile
{
    /// <summary>Each is for the host's own platform. It stays active when a script switches the target.</summary>
    public sealed class BuildProfile : ScriptableObject
    {
        public static BuildProfile GetActiveBuildProfile() =>
            Native.Call("GetActiveBuildProfile", "get", "build/profile").Text() is { } path ? AssetDatabase.LoadAssetAtPath<BuildProfile>(path) : null;

        public static void SetActiveBuildProfile(BuildProfile buildProfile)
        {
            Native.Call("SetActiveBuildProfile", "set", "build/profile", buildProfile ? AssetDatabase.GetAssetPath(buildProfile) : null);
            if (buildProfile) Native.Call("SetActiveBuildProfile", "switch_target", Native.Call("SetActiveBuildProfile", "own_target").Text());
        }
    }
}
#endif
