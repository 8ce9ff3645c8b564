using System;
using System.Diagnostics;
using System.Threading;

namespace StandIn
{
    /// <summary>
    /// A stretch of the main thread's time, which is the Editor's own or not. Stretches nest, across both domains, and the
    /// innermost decides. The benchmark subtracts the total, since it says nothing of how long Unity would take.
    /// </summary>
    readonly unsafe struct OwnTime : IDisposable
    {
        readonly SharedState* changed;

        public OwnTime(SharedState* state, bool own)
        {
            changed = Thread.CurrentThread.ManagedThreadId == state->MainThread && own != state->OwnClock < 0 ? state : null;
            Toggle();
        }

        public static long Total(long clock) => clock < 0 ? clock + Stopwatch.GetTimestamp() : clock;

        public void Dispose() => Toggle();

        void Toggle()
        {
            if (changed != null) changed->OwnClock += changed->OwnClock < 0 ? Stopwatch.GetTimestamp() : -Stopwatch.GetTimestamp();
        }
    }
}
