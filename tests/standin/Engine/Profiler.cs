using System;
using System.Collections.Generic;
using System.Diagnostics;
using StandIn;

namespace StandIn
{
    /// <summary>Measures the samples of each frame, and hands them to the host, where they outlive reloads.</summary>
    static class Recorder
    {
        sealed class Node
        {
            public readonly Dictionary<string, Node> Children = new Dictionary<string, Node>();
            public Node Parent;
            public long Ticks, Bytes;
            public int Calls;

            public List<object> Describe()
            {
                var rows = new List<object>();
                foreach (var pair in Children)
                {
                    var node = pair.Value;
                    rows.Add(new object[] { pair.Key, node.Ticks * 1000.0 / Stopwatch.Frequency, node.Calls, node.Bytes, node.Describe() });
                }
                return rows;
            }
        }

        static Node main, render, current;
        static long began;

        public static void Attach()
        {
            Frames.Began += BeginFrame;
            Frames.Ended += EndFrame;
            Frames.Sample = Sample;
        }

        public static void BeginFrame()
        {
            if (Native.State.Profiling) (current, render, began) = (main = new Node(), new Node(), Stopwatch.GetTimestamp());
        }

        public static void EndFrame()
        {
            if (current == null) return;
            current = null;
            var milliseconds = (Stopwatch.GetTimestamp() - began) * 1000.0 / Stopwatch.Frequency;
            Native.CallFromAnyThread("profiler_add", Json.Write(new object[] { milliseconds, new object[] { main.Describe(), render.Describe() } }));
        }

        public static void Begin(string name)
        {
            if (current == null || !Native.OnMainThread) return;
            if (!current.Children.TryGetValue(name, out var node)) current.Children[name] = node = new Node { Parent = current };
            current = node;
            node.Calls++;
            node.Bytes -= GC.GetAllocatedBytesForCurrentThread();
            node.Ticks -= Stopwatch.GetTimestamp();
        }

        public static void End()
        {
            if (current?.Parent == null || !Native.OnMainThread) return;
            current.Ticks += Stopwatch.GetTimestamp();
            current.Bytes += GC.GetAllocatedBytesForCurrentThread();
            current = current.Parent;
        }

        /// <summary>There is no second thread: the work is only booked to it.</summary>
        public static void OnRenderThread(string name, Action work)
        {
            var before = current;
            if (current != null) current = render;
            Sample(name, work);
            current = before;
        }

        static void Sample(string name, Action part)
        {
            var before = current;
            Begin(name);
            part();
            // A script that threw has left its own samples open.
            while (current != before && current?.Parent != null) End();
        }
    }
}

namespace UnityEngine.Profiling
{
    public sealed class Profiler
    {
        Profiler() { }

        [Conditional("ENABLE_PROFILER")]
        public static void BeginSample(string name) => Recorder.Begin(name);

        [Conditional("ENABLE_PROFILER")]
        public static void EndSample() => Recorder.End();
    }
}
