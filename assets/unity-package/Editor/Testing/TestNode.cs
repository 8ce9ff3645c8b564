using System.Collections.Generic;

namespace UnityAgentBridge
{
    /// <summary>A test or a suite, as Unity listed it.</summary>
    sealed class TestNode
    {
        public string Name, FullName, Assembly;
        public string[] Categories;
        public bool IsSuite, IsExplicit;
        public readonly List<TestNode> Children = new List<TestNode>();

        /// <summary>The root and the assemblies have paths for names.</summary>
        public bool HasCodeName;
    }
}
