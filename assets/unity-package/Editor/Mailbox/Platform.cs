using System;
using System.Diagnostics;
using System.IO;
using System.Linq;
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

        [DllImport("libc", EntryPoint = "setxattr")]
        static extern int SetAttribute(byte[] path, byte[] name, byte[] value, UIntPtr size, int flags);

        [DllImport("kernel32", CharSet = CharSet.Unicode)]
        static extern IntPtr FindFirstFileW(string path, [Out] uint[] found);

        [DllImport("kernel32")]
        static extern bool FindClose(IntPtr search);

        /// <summary>Windows marks what OneDrive keeps as it marks links. Only a link's tag says that it stands for another name.</summary>
        public static bool IsPlaceholder(string reparsePoint)
        {
            const int words = 148, tag = 9, nameSurrogate = 1 << 29;
            if (!IsWindows) return false;
            var found = new uint[words];
            var search = FindFirstFileW(reparsePoint.TrimEnd('\\', '/'), found);
            return search != new IntPtr(-1) && FindClose(search) && (found[tag] & nameSurrogate) == 0;
        }

        /// <summary>Mono has no call for Unix permissions. On Windows the folder inherits the project's.</summary>
        public static void MakePrivate(string folder)
        {
            const uint ownerOnly = 0b111_000_000;
            if (!IsWindows) Chmod(Native(folder), ownerOnly);
        }

        /// <summary>Whether this user gave `init --access everyone`. No checkout can write to that list.</summary>
        public static bool IsShared(string project)
        {
            var home = IsWindows ? null : Environment.GetEnvironmentVariable("HOME");
            var list = string.IsNullOrEmpty(home) ? null : Disk.Read(Path.Combine(home, ".config/unity-bridge/shared-projects"));
            return list != null && Array.IndexOf(list.Split('\n'), project) >= 0;
        }

        /// <summary>Makes a folder in which every user may write, as share_folder in platform.py does.</summary>
        public static void MakeShared(string folder)
        {
            const uint everyone = 0b111_111_111;
            Directory.CreateDirectory(folder);
            if (Disk.IsLink(new DirectoryInfo(folder))) return;
            Chmod(Native(folder), everyone);
            if (!RuntimeInformation.IsOSPlatform(OSPlatform.Linux)) return;
            // A default access list overrides each writer's umask: version 2, then all rights for owner, group and others.
            int[] words = { 2, 0x70001, -1, 0x70004, -1, 0x70020, -1 };
            var list = words.SelectMany(BitConverter.GetBytes).ToArray();
            SetAttribute(Native(folder), Native("system.posix_acl_default"), list, (UIntPtr)(uint)list.Length, 0);
        }

        static byte[] Native(string text) => Encoding.UTF8.GetBytes(text + "\0");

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
