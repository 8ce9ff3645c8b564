using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEngine;

namespace UnityAgentBridge
{
    [BridgeCommand("Ask the Editor for the rows of its Console. `console` also works during a reload.", Group = "Version 1", ReadOnly = true,
        Examples = new[] { "get-console-logs --limit 10 --filter Error" })]
    sealed class GetConsoleLogsCommand : Command
    {
        const int MaxRows = 50_000, MaxText = 2000;

        public enum Kind { Log, Warning, Error }

        [Param("How many of the newest entries, after filtering.", Min = 1, Max = 1000)]
        public int Limit = 50;

        [Param("Only entries of this kind. Errors include exceptions.")]
        public Kind? Filter = null;

        public override Reply Run()
        {
            if (!UnityConsole.Readable) return Reply.NotRun("unsupported", "This Unity version does not let the bridge read its Console. Use `unity-bridge console`.");
            var rows = UnityConsole.Last(MaxRows).Where(row => Filter == null || Filter == KindOf(row));
            var newestFirst = rows.Reverse().GroupBy(row => (row.Type, row.Message, row.Stack)).Take(Limit);
            return Reply.Success(new JArray(newestFirst.Reverse().Select(same => new JObject
            {
                ["message"] = Words.Clip(same.Key.Message, MaxText),
                ["stackTrace"] = Words.Clip(same.Key.Stack, MaxText),
                ["type"] = same.Key.Type == LogType.Exception ? "Exception" : KindOf(same.First()).ToString(),
                ["count"] = same.Count(),
            })));
        }

        static Kind KindOf(ConsoleRow row) => row.Type == LogType.Log ? Kind.Log : row.Type == LogType.Warning ? Kind.Warning : Kind.Error;
    }
}
