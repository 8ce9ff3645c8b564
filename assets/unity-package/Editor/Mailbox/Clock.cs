using System;
using System.Diagnostics;

namespace UnityAgentBridge
{
    static class Clock
    {
        /// <summary>Seconds on a steady clock. Compare them only within one domain.</summary>
        public static double Now => Stopwatch.GetTimestamp() / (double)Stopwatch.Frequency;

        /// <summary>Ticks of this machine's calendar, for times that must outlive a reload.</summary>
        public static long Ticks => DateTime.UtcNow.Ticks;

        public static double SecondsSince(long ticks) => Math.Max(0, Ticks - ticks) / (double)TimeSpan.TicksPerSecond;
    }
}
