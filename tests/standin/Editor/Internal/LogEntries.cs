using System.Text;
using StandIn;

namespace UnityEditor
{
    class LogEntry
    {
        public string message, file;
        public int line, column, mode;
        public int callstackTextStartUTF8, callstackTextStartUTF16;
    }

    sealed class LogEntries
    {
        public static int consoleFlags
        {
            get => Native.Call("get_consoleFlags", "console_flags").Int();
            set => Native.Call("set_consoleFlags", "console_set_flags", value);
        }

        public static int StartGettingEntries() => Native.Call("StartGettingEntries", "console_start").Int();
        public static void EndGettingEntries() => Native.Call("EndGettingEntries", "console_end");
        public static int GetCount() => Native.Call("GetCount", "console_visible").Int();
        public static int GetEntryCount(int row) => Native.Call("GetEntryCount", "console_row", row)?.At(6).Int() ?? 0;
        public static string GetFilteringText() => Native.Call("GetFilteringText", "console_search").Text();
        public static void SetFilteringText(string filteringText) => Native.Call("SetFilteringText", "console_set_search", filteringText);
        public static void Clear() => Native.Call("Clear", "console_clear");

        public static void GetCountsByType(ref int errorCount, ref int warningCount, ref int logCount)
        {
            ref var state = ref Native.Main("GetCountsByType");
            errorCount = state.ErrorRows;
            warningCount = state.WarningRows;
            logCount = state.LogRows;
        }

        public static bool GetEntryInternal(int row, LogEntry outputEntry)
        {
            using var own = Native.Own();
            var data = Native.Call("GetEntryInternal", "console_row", row);
            if (data == null) return false;
            var stack = data.At(1).Text();
            var head = data.At(0).Text() + (stack == "" ? "" : "\n");
            outputEntry.message = head + stack;
            outputEntry.callstackTextStartUTF16 = head.Length;
            outputEntry.callstackTextStartUTF8 = Encoding.UTF8.GetByteCount(head);
            outputEntry.file = data.At(2).Text();
            outputEntry.line = data.At(3).Int();
            outputEntry.column = data.At(4).Int();
            outputEntry.mode = data.At(5).Int();
            return true;
        }
    }
}
