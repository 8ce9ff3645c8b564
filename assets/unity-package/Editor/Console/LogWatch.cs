using System.Collections.Generic;
using System.Text.RegularExpressions;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    /// <summary>Looks for a message in console.jsonl, which also has what was logged during a reload.</summary>
    sealed class LogWatch
    {
        long position;
        int flushes = -1;

        public LogWatch(long cursor) => position = cursor;

        static Mailbox Mailbox => Bridge.Host.Mailbox;

        /// <summary>The cursor that `console` would give now.</summary>
        public static long Cursor() => Mailbox.Console.Written is var seq and >= 0 ? seq : ConsoleLines.LastSeq(Mailbox.Folder.Console);

        /// <summary>The first entry that matches among those not yet seen, or null.</summary>
        public JObject Find(Regex pattern)
        {
            var now = Mailbox.Console.Flushes;
            List<string> lines = null;
            if (now == flushes || !Disk.Try(() => lines = ConsoleLines.After(Mailbox.Folder.Console, position))) return null;
            flushes = now;
            foreach (var line in lines)
            {
                var entry = (JObject)Json.Parse(line);
                position = (long)entry["seq"];
                if ((string)entry["message"] is { } message && pattern.IsMatch(message))
                    return new JObject { ["type"] = entry["type"], ["message"] = Words.Clip(message, 2000), ["cursor"] = position };
            }
            return null;
        }
    }
}
