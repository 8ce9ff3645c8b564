using System.Collections.Generic;
using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    /// <summary>The tests that failed when they last ran, one name a line. A file, so that it outlasts the Editor.</summary>
    static class LastFailures
    {
        static string PathFor(TestModes mode) => Path.Combine(Bridge.Project, BridgeFolder.Name, $"failed-{mode}.txt");

        public static HashSet<string> Read(TestModes mode) =>
            new HashSet<string>((Disk.Read(PathFor(mode)) ?? "").Split('\n').Where(name => name != ""));

        /// <param name="all">Every test ran, so any other name is that of a test which is gone.</param>
        public static void Update(TestModes mode, JArray cases, bool all)
        {
            var names = all ? new HashSet<string>() : Read(mode);
            var ran = cases.Select(test => (string)test["name"]).ToList();
            names.ExceptWith(ran);
            // A class that failed by itself is tried again whenever one of its tests runs.
            if (names.Count > 0)
                names.ExceptWith(ran.Select(name => name.Substring(0, System.Math.Max(0, name.Split('(')[0].LastIndexOf('.')))));
            names.UnionWith(cases.Where(test => (string)test["status"] == "failed").Select(test => (string)test["name"]));
            Disk.Try(() => Disk.Publish(PathFor(mode), string.Join("\n", names)));
        }
    }
}
