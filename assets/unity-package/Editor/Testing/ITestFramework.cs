using System.Collections.Generic;

namespace UnityAgentBridge
{
    /// <summary>What we need of the optional Test Framework. Its callbacks go to <see cref="UnityRun"/>.</summary>
    interface ITestFramework
    {
        /// <summary>The ids of the unfinished runs, whoever began them, or null if they cannot be known.</summary>
        List<string> ActiveRuns();

        /// <summary>Null until Unity has listed this mode's tests; ask again.</summary>
        TestNode List(TestModes mode);

        /// <summary>Begins a run and gives its id. No names, or no assemblies, means all.</summary>
        string Execute(TestModes mode, string[] names, string[] assemblies);

        void Listen();

        /// <summary>False if the run cannot be stopped yet, or not this way.</summary>
        bool Cancel(string id);
    }
}
