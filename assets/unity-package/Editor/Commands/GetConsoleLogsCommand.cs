using System;
using System.Collections.Generic;
using Newtonsoft.Json.Linq;
using UnityEngine;

namespace UnityAgentBridge
{
    [BridgeCommand("Ask the Editor for the rows of its Console. `console` also works during a reload.", Group = "Version 1", ReadOnly = true,
        Examples = new[] { "get-console-logs --limit 10 --filter Error" })]
    sealed class GetConsoleLogsCommand : SlicedCommand
    {
        const int MaxRows = 50_000, RowsAtOnce = 2000, MaxText = 2000;

        public enum Kind { Log, Warning, Error }

        [Param("How many of the newest entries, after filtering.", Min = 1, Max = 1000)]
        public int Limit = 50;

        [Param("Only entries of this kind. Errors include exceptions.")]
        public Kind? Filter = null;

        readonly Dictionary<(LogType, string, string), JObject> known = new Dictionary<(LogType, string, string), JObject>();
        readonly Stack<JObject> entries = new Stack<JObject>();

        protected override IEnumerable<Reply> Work()
        {
            if (!UnityConsole.Readable)
                yield return Reply.NotRun("unsupported", "This Unity version does not let the bridge read its Console. Use `unity-bridge console`.");
            // Older rows are read even once the limit is reached, since they add to the counts.
            for (int total = int.MaxValue, read = 0; read < Math.Min(total, MaxRows); read += RowsAtOnce)
            {
                if (read > 0) yield return null;
                var rows = UnityConsole.Before(total - read, RowsAtOnce, out var now);
                // Rows were removed, so the others have moved.
                if (now < total && read > 0)
                {
                    known.Clear();
                    entries.Clear();
                    (rows, read) = (UnityConsole.Before(now, RowsAtOnce, out now), 0);
                }
                if (read == 0) total = now;
                for (var i = rows.Count - 1; i >= 0; i--) Count(rows[i]);
            }
            yield return Reply.Success(new JArray(entries));
        }

        void Count(ConsoleRow row)
        {
            if (Filter != null && Filter != KindOf(row)) return;
            var key = (row.Type, row.Message, row.Stack);
            if (known.TryGetValue(key, out var entry)) entry["count"] = (int)entry["count"] + 1;
            else if (known.Count < Limit) entries.Push(known[key] = new JObject
            {
                ["message"] = Words.Clip(row.Message, MaxText),
                ["stackTrace"] = Words.Clip(row.Stack, MaxText),
                ["type"] = row.Type == LogType.Exception ? "Exception" : KindOf(row).ToString(),
                ["count"] = 1,
            });
        }

        static Kind KindOf(ConsoleRow row) => row.Type == LogType.Log ? Kind.Log : row.Type == LogType.Warning ? Kind.Warning : Kind.Error;
    }
}
