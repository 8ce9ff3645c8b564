using System;
using System.IO;
using System.Runtime.InteropServices;
using Microsoft.Win32.SafeHandles;

namespace UnityAgentBridge.Compiler
{
    /// <summary>Asks the system for a file's time of change, for which .NET has no call.</summary>
    static class FileStatus
    {
        /// <summary>The runtime's own form of `struct stat`. Its start is the same on every Unix, and in .NET 5 to 8.</summary>
        [StructLayout(LayoutKind.Sequential, Size = 256)]
        struct UnixStatus
        {
            public int Flags, Mode, User, Group;
            public long Length, Read, ReadNanos, Written, WrittenNanos, Changed, ChangedNanos;
        }

        /// <summary>FILE_BASIC_INFO.</summary>
        [StructLayout(LayoutKind.Sequential)]
        struct WindowsStatus
        {
            public long Created, Read, Written, Changed;
            public uint Attributes;
        }

        [DllImport("libSystem.Native", EntryPoint = "SystemNative_Stat")]
        static extern int Stat([MarshalAs(UnmanagedType.LPUTF8Str)] string path, out UnixStatus status);

        [DllImport("kernel32", CharSet = CharSet.Unicode)]
        static extern SafeFileHandle CreateFileW(string path, uint access, FileShare share, IntPtr security, FileMode mode, uint flags, IntPtr template);

        [DllImport("kernel32")]
        static extern bool GetFileInformationByHandleEx(SafeFileHandle file, int kind, out WindowsStatus status, int size);

        [DllImport("kernel32")]
        static extern bool GetFileSizeEx(SafeFileHandle file, out long length);

        public static Stamp OnUnix(string path)
        {
            const int kind = 0xF000, regularFile = 0x8000;
            if (Stat(path, out var status) != 0 || (status.Mode & kind) != regularFile) return default;
            return new Stamp(Ticks(status.Written, status.WrittenNanos), Ticks(status.Changed, status.ChangedNanos), status.Length);
        }

        public static Stamp OnWindows(string path)
        {
            // With this access the file is not scanned for viruses, and nobody is locked out.
            const uint attributesOnly = 0x80;
            using var file = CreateFileW(path, attributesOnly, FileShare.ReadWrite | FileShare.Delete, default, FileMode.Open, 0, default);
            if (!file.IsInvalid && GetFileInformationByHandleEx(file, 0, out var status, Marshal.SizeOf<WindowsStatus>()) && GetFileSizeEx(file, out var length))
                return new Stamp(Ticks(status.Written), Ticks(status.Changed), length);
            // A path of over 260 characters also ends here.
            return new FileInfo(path) is { Exists: true } info ? new Stamp(info.LastWriteTimeUtc.Ticks, 0, info.Length) : default;
        }

        static long Ticks(long seconds, long nanos) => DateTime.UnixEpoch.Ticks + seconds * TimeSpan.TicksPerSecond + nanos / 100;

        static long Ticks(long fileTime) => fileTime <= 0 ? 0 : DateTime.FromFileTimeUtc(0).Ticks + fileTime;
    }
}
