using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    /// <summary>Turns the cases of finished runs into a command's result.</summary>
    static class TestResults
    {
        const int MaxFrames = 5;

        public static JObject Summarise(JArray cases, IEnumerable<string> modes, bool withCases)
        {
            var byStatus = cases.ToLookup(test => (string)test["status"]);
            var result = new JObject
            {
                ["passed"] = byStatus["passed"].Count(),
                ["failed"] = byStatus["failed"].Count(),
                ["skipped"] = byStatus["skipped"].Count() + byStatus["inconclusive"].Count(),
                ["inconclusive"] = byStatus["inconclusive"].Count(),
                ["modes"] = new JArray(modes),
                ["failures"] = Failures(byStatus["failed"]),
            };
            if (withCases) result["cases"] = cases;
            return result;
        }

        public static JArray Failures(IEnumerable<JToken> failed)
        {
            var failures = new JArray();
            ProjectLayout layout = null;
            foreach (var test in failed)
            {
                var places = StackPlace.In((string)test["stack"], layout ??= new ProjectLayout()).Take(MaxFrames).ToList();
                failures.Add(new JObject
                {
                    ["name"] = test["name"],
                    ["mode"] = test["mode"],
                    ["message"] = test["message"] ?? "",
                    ["file"] = places.FirstOrDefault().file,
                    ["line"] = places.FirstOrDefault().line,
                    ["callers"] = new JArray(places.Skip(1).Select(place => $"{place.file}:{place.line}")),
                });
            }
            return failures;
        }
    }
}
