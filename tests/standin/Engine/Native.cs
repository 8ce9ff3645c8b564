using System;
using System.Diagnostics;
using System.Threading;
using UnityEngine;

namespace StandIn
{
    /// <summary>The script domain's way to the host.</summary>
    static unsafe class Native
    {
        static SharedState* state;
        static object description;
        static int scriptDepth;

        public static ref SharedState State => ref *state;
        public static bool OnMainThread => Thread.CurrentThread.ManagedThreadId == state->MainThread;

        public static void Attach(IntPtr address)
        {
            state = (SharedState*)address;
            description = CallFromAnyThread("describe");
        }

        public static object Fact(string name) => description.Get(name);

        public static object CallFromAnyThread(string name, params object[] arguments)
        {
            using var own = Own();
            return Wire.Call(state->NativeCall, name, arguments);
        }

        /// <summary>For heavy work on this side that Unity does in native code.</summary>
        public static OwnTime Own() => new OwnTime(state, true);

        public static object Call(string member, string name, params object[] arguments)
        {
            Main(member);
            return CallFromAnyThread(name, arguments);
        }

        /// <summary>The shared state, for a member that Unity allows only on the main thread.</summary>
        public static ref SharedState Main(string member)
        {
            if (!OnMainThread) throw new UnityException(member + " can only be called from the main thread.");
            return ref *state;
        }

        /// <summary>Runs project or package code: timed, and with an exception logged rather than passed on.</summary>
        public static void RunScripts(Action scripts)
        {
            using var notOwn = new OwnTime(state, false);
            var startedAt = Stopwatch.GetTimestamp();
            scriptDepth++;
            try
            {
                scripts();
            }
            catch (Exception error)
            {
                Logging.Exception(error);
            }
            if (--scriptDepth == 0) state->ScriptTime += Stopwatch.GetTimestamp() - startedAt;
        }
    }
}
