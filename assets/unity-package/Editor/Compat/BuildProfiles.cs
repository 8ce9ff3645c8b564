#if UNITY_6000_0_OR_NEWER
using UnityEditor;
using UnityEditor.Build.Profile;
#endif

namespace UnityAgentBridge
{
    /// <summary>Unity 6's Build Profile assets, each named by its path. Empty means none.</summary>
    static class BuildProfiles
    {
#if UNITY_6000_0_OR_NEWER
        public static string Active => BuildProfile.GetActiveBuildProfile() is var profile && profile ? AssetDatabase.GetAssetPath(profile) : "";

        /// <summary>A profile also makes its own target the active one.</summary>
        public static void Activate(string path)
        {
            if (path != Active) BuildProfile.SetActiveBuildProfile(path == "" ? null : AssetDatabase.LoadAssetAtPath<BuildProfile>(path));
        }
#else
        public static string Active => "";

        public static void Activate(string path) { }
#endif
    }
}
