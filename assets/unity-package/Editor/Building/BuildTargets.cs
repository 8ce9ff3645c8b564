using System;
using System.Linq;
using UnityEditor;

namespace UnityAgentBridge
{
    /// <summary>Build targets by name.</summary>
    static class BuildTargets
    {
        public const string Help = "The player's platform, as Unity's BuildTarget names it. By default the active one.";

        /// <summary>Null, or what is wrong with a target's name.</summary>
        public static string Validate(string name)
        {
            if (Find(name) is { } target && IsSupported(target)) return null;
            var known = ((BuildTarget[])Enum.GetValues(typeof(BuildTarget))).Distinct().Where(IsSupported);
            var problem = Find(name) == null
                ? $"There is no build target '{Words.Clip(name, 60)}'"
                : $"Unity lacks the build support module for {name}";
            return $"{problem}. This Editor can build for: {string.Join(", ", known)}.";
        }

        public static BuildTarget? Find(string name)
        {
            if (string.IsNullOrEmpty(name)) return EditorUserBuildSettings.activeBuildTarget;
            // By name only: Enum.Parse would also take a number.
            var known = Enum.GetNames(typeof(BuildTarget)).FirstOrDefault(each => Spelling.Same(each, name));
            return known == null ? null : (BuildTarget?)Enum.Parse(typeof(BuildTarget), known);
        }

        static bool IsSupported(BuildTarget target) =>
            target > 0 && BuildPipeline.IsBuildTargetSupported(BuildPipeline.GetBuildTargetGroup(target), target);
    }
}
