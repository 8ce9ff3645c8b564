using System;
using System.IO;
using System.Reflection;

namespace UnityAgentBridge
{
    /// <summary>When a file last changed in any way. Unlike its write time, no program can set it back.</summary>
    static class ChangeTime
    {
        // On Linux and macOS Mono has read it with the rest of the file's status, and does not show it.
        static readonly FieldInfo Status = Field(typeof(FileSystemInfo), "_fileStatus"), Native = Field(Status?.FieldType, "_fileStatus");
        static readonly FieldInfo Seconds = Field(Native?.FieldType, "CTime"), Nanoseconds = Field(Native?.FieldType, "CTimeNsec");

        /// <summary>In ticks, for a file that is known to exist. Where there is no such time, its write time.</summary>
        public static long Of(FileInfo file)
        {
            if (Platform.IsWindows || Seconds == null || Nanoseconds == null) return file.LastWriteTimeUtc.Ticks;
            var status = Native.GetValue(Status.GetValue(file));
            return DateTime.UnixEpoch.Ticks + (long)Seconds.GetValue(status) * TimeSpan.TicksPerSecond + (long)Nanoseconds.GetValue(status) / 100;
        }

        static FieldInfo Field(Type type, string name) => type?.GetField(name, BindingFlags.Instance | BindingFlags.NonPublic);
    }
}
