using System;
using System.Collections.Generic;
using System.Linq;

namespace StandIn
{
    enum LogKind { Error, Assert, Warning, Log, Exception }

    sealed class Row
    {
        public string Message, Stack = "", File = "";
        public int Line, Column, Mode, Count = 1;
        public LogKind Kind;
        public bool Tallied;

        /// <summary>Whoever replaces this row later: the compiler, the asmdef loader or the package manager.</summary>
        public string Owner;

        public bool IsError => Kind != LogKind.Log && Kind != LogKind.Warning;
        public string Text => Stack == "" ? Message : Message + "\n" + Stack;
        public Row Clone() => (Row)MemberwiseClone();
    }

    /// <summary>The Console window's contents and filters.</summary>
    static class ConsoleRows
    {
        public const int Collapse = 1, ClearOnPlay = 1 << 1, ErrorPause = 1 << 2, ClearOnBuild = 1 << 11, ClearOnRecompile = 1 << 12;
        public const int Sticky = 1 << 13, CompileError = 1 << 11 | Sticky | 1 << 18, CompileWarning = 1 << 12 | 1 << 18;
        const int ShowLogs = 1 << 7, ShowWarnings = 1 << 8, ShowErrors = 1 << 9;
        const int FromScript = 1 << 14 | 1 << 23;
        const int ReportedRows = 1000;

        // By LogKind.
        static readonly int[] scriptModes = { 1 << 8, 1 << 21, 1 << 9, 1 << 10, 1 << 8 | 1 << 17 | 1 << 22 };
        static readonly int[] nativeModes = { 1, 1 << 1, 1 << 7, 1 << 2, 1 };

        static readonly List<Row> rows = new List<Row>();
        static List<Row> reading = new List<Row>();

        public static int Flags = ClearOnPlay | ShowLogs | ShowWarnings | ShowErrors | ClearOnBuild | ClearOnRecompile;
        public static string Search = "";
        public static int Readers;

        public static int Count { get { lock (rows) return rows.Count; } }

        static bool Merges => (Flags & Collapse) != 0 && Switches.On("collapse_merges_rows");

        public static void AddFromScript(Row row)
        {
            row.Mode = scriptModes[(int)row.Kind] | FromScript;
            Add(row);
            if (row.IsError && Host.State.Playing && (Flags & ErrorPause) != 0) Host.State.Paused = true;
        }

        public static void Log(LogKind kind, string message, string owner = null) =>
            Log(new Row { Kind = kind, Message = message, Mode = nativeModes[(int)kind], Owner = owner }, true);

        public static void Log(Row row, bool callbacks)
        {
            Add(row);
            if (callbacks) ScriptDomain.Raise("logged", row.Message, (int)row.Kind);
        }

        static void Add(Row row)
        {
            lock (rows)
            {
                row.Tallied = !Merges || !rows.Exists(other => other.Mode == row.Mode && other.Text == row.Text);
                rows.Add(row);
                if (row.Tallied) Tally(row)++;
            }
            EditorLog.Write(row.Stack == "" ? row.Message : $"{row.Text}\n(Filename: {row.File} Line: {row.Line})\n");
        }

        static ref int Tally(Row row) =>
            ref row.IsError ? ref Host.State.ErrorRows : ref row.Kind == LogKind.Warning ? ref Host.State.WarningRows : ref Host.State.LogRows;

        static void RemoveAll(Predicate<Row> unwanted)
        {
            lock (rows)
            {
                rows.FindAll(row => row.Tallied && unwanted(row)).ForEach(row => Tally(row)--);
                rows.RemoveAll(unwanted);
            }
        }

        public static void Clear() => RemoveAll(row => (row.Mode & Sticky) == 0);

        public static void ClearIf(int flag)
        {
            if ((Flags & flag) != 0) Clear();
        }

        public static void Remove(string owner) => RemoveAll(row => row.Owner == owner);

        public static int StartReading()
        {
            Readers++;
            reading = Visible();
            return reading.Count;
        }

        public static void EndReading()
        {
            if (--Readers <= 0) reading = new List<Row>();
        }

        public static object Read(int index)
        {
            if (index < 0 || index >= reading.Count) return null;
            var row = reading[index];
            return new object[] { row.Message, row.Stack, row.File, row.Line, row.Column, row.Mode, row.Count };
        }

        public static List<Row> Visible()
        {
            List<Row> shown;
            lock (rows) shown = rows.FindAll(IsShown);
            if (!Merges) return shown;
            return shown.GroupBy(row => row.Mode + row.Text).Select(group =>
            {
                var first = group.First().Clone();
                first.Count = group.Count();
                return first;
            }).ToList();
        }

        static bool IsShown(Row row) =>
            (Flags & (row.IsError ? ShowErrors : row.Kind == LogKind.Warning ? ShowWarnings : ShowLogs)) != 0 &&
            row.Message.IndexOf(Search, StringComparison.OrdinalIgnoreCase) >= 0;

        public static object Report()
        {
            List<Row> last;
            lock (rows) last = rows.GetRange(Math.Max(0, rows.Count - ReportedRows), Math.Min(rows.Count, ReportedRows));
            return last.ConvertAll(row => new Map
            {
                ["message"] = row.Message,
                ["stack"] = row.Stack,
                ["type"] = row.Kind.ToString().ToLowerInvariant(),
                ["mode"] = row.Mode,
            });
        }
    }
}
