using System.Collections.Generic;
using System.Linq;

namespace UnityAgentBridge.Compiler
{
    /// <summary>The assembly that is being compiled. An analyzer may be stuck on it, and stays so after the user has removed the cause.</summary>
    sealed class Underway
    {
        // Scripts change all the time, and a large assembly must still get done.
        const double PatienceWithScripts = 60;

        readonly double began = Service.Now;
        readonly List<(string Path, Stamp Stamp)> analyzers;
        readonly List<Scan.Entry> scripts;

        public Underway(Recipe recipe, List<Scan.Entry> scripts)
        {
            analyzers = recipe.AnalyzerFiles.Where(_ => recipe.Analyzers.Length > 0).Select(path => (path, Stamp.Of(path))).ToList();
            this.scripts = scripts;
        }

        /// <summary>A new service would answer sooner, or at all. Asked from another thread.</summary>
        public bool IsOutdated => analyzers.Exists(one => Differs(one.Path, one.Stamp)) ||
            (analyzers.Count > 0 && Service.Now - began > PatienceWithScripts && scripts.Exists(one => Differs(one.Path, one.Stamp)));

        static bool Differs(string path, Stamp before) => !Stamp.Of(path).IsSame(before);
    }
}
