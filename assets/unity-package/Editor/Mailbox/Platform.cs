using System;
using System.Diagnostics;
using System.IO;
using System.Runtime.InteropServices;
using System.Text;

namespace UnityAgentBridge
{
    /// <summary>What differs between Windows, macOS and Linux.</summary>
    static class Platform
    {
        public static readonly bool IsWindows = Path.DirectorySeparatorChar == '\\';

        [DllImport("libc", EntryPoint = "chmod")]
        static extern int Chmod(byte[] path, uint mode);

        /// <summary>Mono has no call for Unix permissions. On Windows the folder inherits the project's.</summary>
        public static void MakePrivate(string folder)
        {
            const uint ownerOnly = 0b111_000_000;
            if (!IsWindows) Chmod(Encoding.UTF8.GetBytes(folder + "\0"), ownerOnly);
        }

        public static int ProcessId()
        {
            using var process = Process.GetCurrentProcess();
            return process.Id;
        }

        /// <summary>
        /// Equal for two processes only if they see the same process ids. A Linux sandbox can keep the
        /// machine's name and hide its processes, but then its first process started at another time.
        /// </summary>
        public static string Host()
        {
            var first = IsWindows ? null : Disk.Read("/proc/1/stat");
            var space = IsWindows ? "windows" : first?.Substring(first.LastIndexOf(')')).Split(' ')[20] ?? "unix";
            return Environment.MachineName.Split('.')[0].ToLowerInvariant() + "/" + space;
        }
    }
}
