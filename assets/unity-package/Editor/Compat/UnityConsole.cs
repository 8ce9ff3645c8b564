using System;
using System.Collections.Generic;
using System.Reflection;
using UnityEngine;

namespace UnityAgentBridge
{
    sealed class ConsoleRow
    {
        public string Message, Stack, File;
        public LogType Type;
        public bool IsCompileError;
    }

    /// <summary>The rows of Unity's Console, whatever its window is set to show.</summary>
    static class UnityConsole
    {
        // Bits of consoleFlags.
        const int Collapse = 1 << 0, ShowAll = 1 << 7 | 1 << 8 | 1 << 9;

        // Bits of a row's mode.
        const int CompileError = 1 << 11, Exception = 1 << 17, Assert = 1 << 1 | 1 << 21;
        const int Error = 1 << 0 | 1 << 4 | 1 << 6 | 1 << 8 | CompileError, Warning = 1 << 7 | 1 << 9 | 1 << 12;

        delegate void Counter(ref int errors, ref int warnings, ref int logs);

        static readonly Counter CountByType = Reflect.Static<Counter>("UnityEditor.LogEntries::GetCountsByType");
        static readonly Func<int> StartReading = Reflect.Static<Func<int>>("UnityEditor.LogEntries::StartGettingEntries");
        static readonly Action EndReading = Reflect.Static<Action>("UnityEditor.LogEntries::EndGettingEntries");
        static readonly Func<string> GetSearch = Reflect.Static<Func<string>>("UnityEditor.LogEntries::GetFilteringText");
        static readonly Action<string> SetSearch = Reflect.Static<Action<string>>("UnityEditor.LogEntries::SetFilteringText");
        static readonly PropertyInfo Flags = Reflect.Member<PropertyInfo>("UnityEditor.LogEntries::consoleFlags");
        static readonly MethodInfo GetRow = Reflect.Member<MethodInfo>("UnityEditor.LogEntries::GetEntryInternal");
        static readonly FieldInfo Text = Reflect.Member<FieldInfo>("UnityEditor.LogEntry::message");
        static readonly FieldInfo File = Reflect.Member<FieldInfo>("UnityEditor.LogEntry::file");
        static readonly FieldInfo Mode = Reflect.Member<FieldInfo>("UnityEditor.LogEntry::mode");
        static readonly FieldInfo StackStart = Reflect.Member<FieldInfo>("UnityEditor.LogEntry::callstackTextStartUTF16");

        public static readonly bool Readable =
            Array.IndexOf(new object[] { StartReading, EndReading, GetSearch, SetSearch, Flags, GetRow, Text, File, Mode, StackStart }, null) < 0;

        /// <summary>Asked at start-up, where a delegate costs Mono less than PropertyInfo.GetValue.</summary>
        public static bool Collapses => Readable && (((Func<int>)Flags.GetMethod.CreateDelegate(typeof(Func<int>)))() & Collapse) != 0;

        /// <summary>Cheap enough for every tick.</summary>
        public static int Count()
        {
            int errors = 0, warnings = 0, logs = 0;
            CountByType?.Invoke(ref errors, ref warnings, ref logs);
            return errors + warnings + logs;
        }

        public static bool Clear()
        {
            var clear = Reflect.Static<Action>("UnityEditor.LogEntries::Clear");
            clear?.Invoke();
            return clear != null;
        }

        public static List<ConsoleRow> Last(int limit) => Before(int.MaxValue, limit, out _);

        /// <summary>The newest rows before that index, oldest first. The window's toggles and search text are put back.</summary>
        /// <param name="total">How many the Console has.</param>
        public static List<ConsoleRow> Before(int end, int limit, out int total)
        {
            var rows = new List<ConsoleRow>();
            total = 0;
            if (!Readable) return rows;
            var flags = (int)Flags.GetValue(null);
            var unfiltered = (flags | ShowAll) & ~Collapse;
            var search = GetSearch();
            try
            {
                if (flags != unfiltered) Flags.SetValue(null, unfiltered);
                if (!string.IsNullOrEmpty(search)) SetSearch("");
                total = Read(rows, end, limit);
            }
            finally
            {
                if (!string.IsNullOrEmpty(search)) SetSearch(search);
                if (flags != unfiltered) Flags.SetValue(null, flags);
            }
            return rows;
        }

        static int Read(List<ConsoleRow> rows, int end, int limit)
        {
            var arguments = new[] { null, Activator.CreateInstance(Text.DeclaringType) };
            var count = StartReading();
            end = Math.Min(end, count);
            try
            {
                for (var row = Math.Max(0, end - limit); row < end; row++)
                {
                    arguments[0] = row;
                    if ((bool)GetRow.Invoke(null, arguments)) rows.Add(ToRow(arguments[1]));
                }
                return count;
            }
            finally
            {
                EndReading();
            }
        }

        static ConsoleRow ToRow(object entry)
        {
            var text = (string)Text.GetValue(entry) ?? "";
            var mode = (int)Mode.GetValue(entry);
            var split = (int)StackStart.GetValue(entry);
            if (split <= 0 || split > text.Length) split = text.Length;
            return new ConsoleRow
            {
                Message = text.Substring(0, split).TrimEnd('\r', '\n'),
                Stack = text.Substring(split).TrimStart('\r', '\n'),
                File = (string)File.GetValue(entry),
                IsCompileError = (mode & CompileError) != 0,
                Type = (mode & Exception) != 0 ? LogType.Exception
                    : (mode & Assert) != 0 ? LogType.Assert
                    : (mode & Error) != 0 ? LogType.Error
                    : (mode & Warning) != 0 ? LogType.Warning
                    : LogType.Log,
            };
        }
    }
}
