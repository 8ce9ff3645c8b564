using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;

namespace UnityAgentBridge
{
    /// <summary>
    /// The lines of console.jsonl. Each starts {"seq":N,"count":N, and its body is the rest,
    /// so that repeats are found by comparing text, without parsing it.
    /// </summary>
    static class ConsoleLines
    {
        public const string Start = "start", Build = "build", Dropped = "dropped";
        public const long MaxBytes = 4 << 20;
        const int LongestLine = 160_000;

        sealed class Line
        {
            public long Seq, Count;
            public string Body;

            public bool Is(string type) => Body.StartsWith("\"type\":\"" + type + "\"", StringComparison.Ordinal);
        }

        public static void Append(StringBuilder lines, long seq, long count, string body) =>
            lines.Append("{\"seq\":").Append(seq).Append(",\"count\":").Append(count).Append(',').Append(body).Append('\n');

        /// <summary>Numbering goes on across reloads and launches, so a cursor stays good.</summary>
        public static long LastSeq(string path)
        {
            if (!File.Exists(path)) return 0;
            using var file = Disk.Open(path);
            file.Position = Math.Max(0, file.Length - LongestLine);
            var tail = new StreamReader(file).ReadToEnd();
            var start = tail.LastIndexOf("{\"seq\":", StringComparison.Ordinal);
            return start < 0 ? 0 : Parse(tail.Substring(start))?.Seq ?? 0;
        }

        /// <summary>The whole lines that follow a cursor, read from the file's end.</summary>
        public static List<string> After(string path, long seq)
        {
            using var file = Disk.Open(path);
            for (long size = 8192; ; size *= 8)
            {
                var start = file.Position = Math.Max(0, file.Length - size);
                var pieces = new StreamReader(file).ReadToEnd().Split('\n');
                // The first piece may be the end of a line, and the last the start of one.
                var lines = pieces.Take(pieces.Length - 1).Skip(start > 0 ? 1 : 0).ToList();
                var later = lines.FindAll(line => line.EndsWith("}", StringComparison.Ordinal) && Parse(line)?.Seq > seq);
                if (start == 0 || later.Count < lines.Count) return later;
            }
        }

        /// <summary>Folds repeats, then drops entries until half the limit is free.</summary>
        public static void Compact(string path)
        {
            var folded = new Dictionary<string, Line>();
            var lines = (Disk.Read(path) ?? throw new IOException(path)).Split('\n').Select(Parse).Where(l => l != null).ToList();
            var lastBuild = lines.FindLastIndex(l => l.Is(Build));
            foreach (var line in lines.Where((l, index) => index >= lastBuild || !Diagnostic.IsCompilerLine(l.Body)))
            {
                if (folded.TryGetValue(line.Body, out var earlier)) line.Count += earlier.Count;
                folded[line.Body] = line;
            }
            var all = folded.Values.OrderBy(l => l.Seq).ToList();
            var dropped = all.Find(l => l.Is(Dropped)) ?? new Line { Body = $"\"type\":\"{Dropped}\"}}" };
            var entries = all.Where(l => l != dropped).ToList();
            var errors = entries.Where(l => !l.Is("log") && !l.Is("warning")).ToList();
            var newestFirst = Enumerable.Reverse(entries).ToList();

            // The first errors usually hold the cause, and the newest entries are what people ask for.
            var kept = new HashSet<Line>();
            Keep(kept, errors, MaxBytes / 16);
            Keep(kept, Enumerable.Reverse(errors), MaxBytes / 8);
            Keep(kept, newestFirst.Where(l => l.Is("warning")), MaxBytes / 16);
            Keep(kept, newestFirst, MaxBytes / 4);
            foreach (var line in entries.Where(l => !kept.Contains(l)))
            {
                dropped.Count += line.Count;
                dropped.Seq = Math.Max(dropped.Seq, line.Seq);
            }
            if (dropped.Count > 0) kept.Add(dropped);
            var text = new StringBuilder();
            foreach (var line in kept.OrderBy(l => l.Seq)) Append(text, line.Seq, line.Count, line.Body);
            Disk.Publish(path, text.ToString());
        }

        static void Keep(HashSet<Line> kept, IEnumerable<Line> lines, long bytes)
        {
            const int prefix = 32;
            foreach (var line in lines)
                if (kept.Add(line) && (bytes -= line.Body.Length + prefix) < 0) return;
        }

        static Line Parse(string text)
        {
            var parts = text.Split(new[] { ',' }, 3);
            return parts.Length == 3 && Number(parts[0], out var seq) && Number(parts[1], out var count)
                ? new Line { Seq = seq, Count = count, Body = parts[2] }
                : null;
        }

        static bool Number(string pair, out long value) =>
            long.TryParse(pair.Substring(pair.IndexOf(':') + 1), NumberStyles.None, CultureInfo.InvariantCulture, out value);
    }
}
