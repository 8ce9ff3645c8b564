using System;
using System.Threading;

namespace StandIn
{
    /// <summary>Modal dialogs, which stop the main thread until the driver answers.</summary>
    static class Dialogs
    {
        static readonly object gate = new object();
        static readonly Map scheduled = new Map();
        static bool answer, dismissing;

        public static volatile string Title;

        public static bool Show(string title)
        {
            // Nobody can answer in batch mode.
            if (Host.BatchMode) return true;
            lock (gate)
            {
                if (dismissing) return false;
                Stats.Dialogs++;
                Title = title;
                while (Title != null) Monitor.Wait(gate);
                return answer;
            }
        }

        public static void Schedule(string title, string during)
        {
            if (during == null) MainLoop.Post(() => Show(title));
            else if (during == "refresh" || during == "compile") lock (gate) scheduled[during] = title;
            else throw new ArgumentException($"A dialog cannot be raised during '{during}'.");
        }

        public static void ShowScheduled(string during)
        {
            object title;
            lock (gate) scheduled.Remove(during, out title);
            if (title != null) Show(title.Text());
        }

        public static void Close(bool ok)
        {
            lock (gate)
            {
                if (Title == null) throw new ArgumentException("No dialog is open.");
                answer = ok;
                Title = null;
                Monitor.PulseAll(gate);
            }
        }

        public static void DismissAll()
        {
            lock (gate)
            {
                dismissing = true;
                if (Title != null) Close(false);
            }
        }
    }
}
