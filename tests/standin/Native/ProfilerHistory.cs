using System.Collections.Generic;

namespace StandIn
{
    /// <summary>The newest recorded frames, each as JSON text.</summary>
    static class ProfilerHistory
    {
        static readonly List<string> frames = new List<string>();
        static int dropped;

        public static int First => frames.Count == 0 ? -1 : dropped;
        public static int Last => frames.Count == 0 ? -1 : dropped + frames.Count - 1;

        public static string Frame(int index) => index >= dropped && index <= Last ? frames[index - dropped] : null;

        public static void Add(string frame)
        {
            frames.Add(frame);
            for (; frames.Count > Switches.Number("profiler_history"); dropped++) frames.RemoveAt(0);
        }

        public static void Clear()
        {
            frames.Clear();
            dropped = 0;
        }
    }
}
