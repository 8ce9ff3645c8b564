using UnityEngine;

namespace UnityAgentBridge
{
    static class MaterialVariants
    {
        /// <summary>Whether setting the shader's property would have no effect.</summary>
        public static bool IsLocked(Material material, string property) =>
#if UNITY_2022_1_OR_NEWER
            material.IsPropertyLockedByAncestor(property);
#else
            false;
#endif
    }
}
