using System;
using System.Collections.Generic;
using System.Threading;

namespace StandIn
{
    /// <summary>Points at which the Editor waits for the driver, so that a test can act in the middle of something.</summary>
    static class Holds
    {
        static readonly string[] points = { "refresh", "resolve", "compile_start", "compile", "compile_end", "reload", "player_build", "block" };
        static readonly object gate = new object();
        static readonly List<string> armed = new List<string>();
        static readonly List<string> reached = new List<string>();

        public static bool Blocked { get { lock (gate) return reached.Contains("block"); } }
        public static string Holding { get { lock (gate) return reached.FindLast(point => point != "block"); } }

        public static void Arm(string point)
        {
            if (Array.IndexOf(points, point) < 0) throw new ArgumentException($"There is no hold point '{point}'.");
            lock (gate) armed.Add(point);
        }

        /// <summary>Null releases every point.</summary>
        public static void Release(string point)
        {
            lock (gate)
            {
                armed.RemoveAll(other => point == null || other == point);
                reached.RemoveAll(other => point == null || other == point);
                Monitor.PulseAll(gate);
            }
        }

        /// <summary>For work that is polled on each tick rather than blocked.</summary>
        public static bool Stops(string point)
        {
            lock (gate)
            {
                if (armed.Contains(point) && !reached.Contains(point)) reached.Add(point);
                return armed.Contains(point);
            }
        }

        public static void Pass(string point, Func<bool> giveUp = null)
        {
            lock (gate)
            {
                while (Stops(point) && giveUp?.Invoke() != true) Monitor.Wait(gate, 10);
                reached.Remove(point);
            }
        }
    }
}
