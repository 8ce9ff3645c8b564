using System.Collections.Generic;
using System.IO;
using System.Text;
using System.Threading;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    /// <summary>console.jsonl: any thread adds entries, and the mailbox thread appends them with repeats folded.</summary>
    sealed class ConsoleLog
    {
        const int MaxMessage = 16_000, MaxStack = 8_000;
        const long MaxPending = 8 << 20;

        sealed class Entry
        {
            public string Type, Message, Stack;
            public int Count;
            public long Order;
        }

        readonly string path;
        readonly object gate = new object();
        List<Entry> pending = new List<Entry>();
        readonly Dictionary<string, Entry> repeats = new Dictionary<string, Entry>();
        long pendingSize, order, seq = -1;
        int dropped;
        bool clear, replace;
        string unwritten = "";

        public ConsoleLog(string path) => this.path = path;

        /// <summary>The folder was deleted, and the file with it.</summary>
        public volatile bool Lost;

        /// <summary>How often the file has been written in this domain.</summary>
        public volatile int Flushes;

        /// <summary>The number of the newest line, or -1 before the first write of this domain.</summary>
        public long Written => Interlocked.Read(ref seq);

        public bool Dirty => pending.Count > 0 || unwritten.Length > 0;

        public void Add(string type, string message, string stack)
        {
            message = Words.Clip(message ?? "", MaxMessage);
            stack = Words.Clip(stack ?? "", MaxStack);
            var key = string.Concat(type, message, "\0", stack);
            lock (gate)
            {
                if (!repeats.TryGetValue(key, out var entry))
                {
                    // Ordinary logs give way first, so that a flood of them cannot hide an error.
                    if (pendingSize > (type == "log" ? MaxPending : 2 * MaxPending))
                    {
                        dropped++;
                        return;
                    }
                    pendingSize += key.Length;
                    pending.Add(repeats[key] = entry = new Entry { Type = type, Message = message, Stack = stack });
                }
                entry.Count++;
                entry.Order = ++order;
            }
        }

        /// <summary>A line that speaks of the lines before it.</summary>
        public void Mark(string type)
        {
            lock (gate)
            {
                repeats.Clear();
                pending.Add(new Entry { Type = type, Count = 1, Order = ++order });
            }
        }

        public void Clear()
        {
            lock (gate)
            {
                pending.Clear();
                (clear, Lost, dropped, pendingSize) = (true, false, 0, 0);
                Mark(ConsoleLines.Start);
            }
        }

        public void Flush()
        {
            if (seq < 0) seq = ConsoleLines.LastSeq(path);
            // While the file cannot be written, entries wait in their bounded, folded form.
            if (unwritten.Length == 0) unwritten = TakeLines();
            var info = new FileInfo(path);
            if (replace || Disk.IsLink(info)) Disk.Publish(path, unwritten);
            else Disk.Write(path, FileMode.Append, unwritten);
            (unwritten, replace) = ("", false);
            Flushes++;
            info.Refresh();
            if (info.Length > ConsoleLines.MaxBytes) ConsoleLines.Compact(path);
        }

        string TakeLines()
        {
            List<Entry> entries;
            lock (gate)
            {
                (entries, pending) = (pending, new List<Entry>());
                if (dropped > 0) entries.Add(new Entry { Type = ConsoleLines.Dropped, Count = dropped, Order = ++order });
                (replace, clear, dropped, pendingSize) = (clear, false, 0, 0);
                repeats.Clear();
            }
            if (entries.Count > 1) entries.Sort((a, b) => a.Order.CompareTo(b.Order));
            var lines = new StringBuilder();
            foreach (var entry in entries)
            {
                var body = new JObject { ["type"] = entry.Type };
                if (entry.Message != null) (body["message"], body["stack"]) = (entry.Message, entry.Stack);
                ConsoleLines.Append(lines, ++seq, entry.Count, Json.Text(body).Substring(1));
            }
            return lines.ToString();
        }
    }
}
