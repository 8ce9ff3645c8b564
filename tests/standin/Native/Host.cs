using System;
using System.Diagnostics;
using System.IO;
using System.Runtime.InteropServices;
using System.Threading;

namespace StandIn
{
    /// <summary>This process: its arguments, its main thread and the state that scripts read.</summary>
    static unsafe class Host
    {
        static readonly string[] arguments = Environment.GetCommandLineArgs();

        public static readonly IntPtr StateAddress = NewState();
        public static readonly string Project = Files.Slashes(Path.GetFullPath(Argument("-projectPath"))).TrimEnd('/');
        public static readonly bool BatchMode = IndexOf("-batchmode") >= 0;
        public static readonly bool ImportWorker = Argument("-name")?.StartsWith("AssetImportWorker") ?? false;
        public static readonly int ProcessId = Process.GetCurrentProcess().Id;
        public static readonly long MainThreadOsId = CurrentThreadOsId();

        public static ref SharedState State => ref *(SharedState*)StateAddress;
        public static bool OnMainThread => Thread.CurrentThread.ManagedThreadId == State.MainThread;
        public static double Now => Milliseconds(Stopwatch.GetTimestamp() - State.StartedAt);

        public static OwnTime Own(bool own = true) => new OwnTime((SharedState*)StateAddress, own);

        public static double Milliseconds(long ticks) => ticks * 1000.0 / Stopwatch.Frequency;

        public static string Argument(string name)
        {
            var index = IndexOf(name);
            return index >= 0 && index + 1 < arguments.Length ? arguments[index + 1] : null;
        }

        static int IndexOf(string name) => Array.FindIndex(arguments, a => a.Equals(name, StringComparison.OrdinalIgnoreCase));

        static IntPtr NewState()
        {
            var address = Marshal.AllocHGlobal(sizeof(SharedState));
            *(SharedState*)address = new SharedState { StartedAt = Stopwatch.GetTimestamp(), MainThread = Thread.CurrentThread.ManagedThreadId };
            return address;
        }

        static long CurrentThreadOsId()
        {
            if (Install.Platform == "WIN") return GetCurrentThreadId();
            if (Install.Platform == "LINUX") return ProcessId;
            pthread_threadid_np(IntPtr.Zero, out var id);
            return id;
        }

        [DllImport("kernel32")] static extern uint GetCurrentThreadId();
        [DllImport("libc")] static extern int pthread_threadid_np(IntPtr thread, out long id);
    }
}
