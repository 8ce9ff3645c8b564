using System.Threading;
using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>
    /// Feeds the console log from Unity's log callback. The callback misses what is logged during a reload and
    /// can die silently, so whenever the Console has rows that we cannot account for, we read those.
    /// </summary>
    sealed class ConsoleCapture
    {
        const string RowsKey = "UnityAgentBridge.ConsoleRows";
        const int RowsAtLaunch = 10_000, Rows = 500;
        const double QuietFor = 0.02, LongestWait = 1;

        public readonly LoggedErrors Errors = new LoggedErrors();
        readonly ConsoleLog log;
        readonly CapturedCounts captured = new CapturedCounts();
        int heard, heardBefore, rowsBefore, lastHeard, lastRows;
        double changedAt, checkedAt;
        bool mustRead;

        public ConsoleCapture(ConsoleLog log) => this.log = log;

        public void Start(bool firstDomain)
        {
            if (firstDomain) log.Clear();
            captured.Inherits = !firstDomain;
            (rowsBefore, lastRows) = (SessionState.GetInt(RowsKey, -1), UnityConsole.Count());
            SessionState.EraseInt(RowsKey);
            // Reading rows is a third of our start-up. Collapse and Clear on Play can hide new ones behind the old count.
            var mayBeNew = firstDomain || lastRows != rowsBefore || EditorState.InPlayMode || UnityConsole.Collapses;
            if (mayBeNew) Backfill(firstDomain ? RowsAtLaunch : Rows);
            else Subscribe();
        }

        public void Stop()
        {
            Application.logMessageReceivedThreaded -= OnLog;
        }

        public void BeforeReload()
        {
            Backfill(Rows);
            SessionState.SetInt(RowsKey, rowsBefore);
            captured.Save();
            Errors.Save();
        }

        public void Subscribe()
        {
            Application.logMessageReceivedThreaded -= OnLog;
            Application.logMessageReceivedThreaded += OnLog;
        }

        public void Tick()
        {
            var rows = UnityConsole.Count();
            var now = Clock.Now;
            if (rows != lastRows || heard != lastHeard) (lastRows, lastHeard, changedAt) = (rows, heard, now);
            // Another thread's row and its callback do not come at the same instant, so wait for a lull.
            if (now - changedAt > QuietFor || now - checkedAt > LongestWait) CatchUp();
        }

        public void CatchUp()
        {
            var (rows, calls) = (UnityConsole.Count(), heard);
            var unexplained = rows - rowsBefore > calls - heardBefore;
            if (mustRead || unexplained || rows < rowsBefore || captured.Overfull) Backfill(Rows);
            else (rowsBefore, heardBefore) = (rows, calls);
            checkedAt = Clock.Now;
        }

        /// <summary>Unity is about to replace the compiler's rows, perhaps with the very same ones.</summary>
        public void BuildFinished()
        {
            log.Mark(ConsoleLines.Build);
            captured.ForgetCompilerLines();
            mustRead = true;
        }

        /// <summary>Compile errors survive Unity's own Clear, and so come back here too.</summary>
        public bool Clear()
        {
            var cleared = UnityConsole.Clear();
            if (cleared) captured.Take();
            log.Clear();
            Backfill(Rows);
            return cleared;
        }

        /// <summary>Fills a new folder's log from Unity's Console.</summary>
        public void Restore()
        {
            if (!log.Lost) return;
            captured.Take();
            log.Clear();
            Backfill(RowsAtLaunch);
        }

        void OnLog(string message, string stack, LogType type)
        {
            captured.Add(CapturedCounts.Key(message ?? ""), 1);
            Interlocked.Increment(ref heard);
            log.Add(Name(type), message?.TrimEnd('\r', '\n'), stack);
            Errors.Add(type, message, stack);
        }

        void Backfill(int limit)
        {
            Subscribe();
            (rowsBefore, heardBefore, mustRead) = (UnityConsole.Count(), heard, false);
            var before = captured.Take();
            foreach (var row in captured.Unseen(UnityConsole.Last(limit), before))
            {
                log.Add(Name(row.Type), row.Message, row.Stack);
                Errors.Add(row.Type, row.Message, row.Stack);
            }
        }

        public static string Name(LogType type) => type switch
        {
            LogType.Error => "error",
            LogType.Assert => "assert",
            LogType.Warning => "warning",
            LogType.Exception => "exception",
            _ => "log",
        };
    }
}
