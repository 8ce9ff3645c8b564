using System;
using System.Collections.Generic;
using System.Threading;
using StandIn;

namespace UnityEngine
{
    /// <summary>Continuations run on the main thread, once a tick, and die with the domain.</summary>
    sealed class UnitySynchronizationContext : SynchronizationContext
    {
        readonly Queue<Action> waiting = new Queue<Action>();

        internal UnitySynchronizationContext() { }

        public override SynchronizationContext CreateCopy() => this;

        public override void Post(SendOrPostCallback callback, object state)
        {
            lock (waiting) waiting.Enqueue(() => callback(state));
        }

        public override void Send(SendOrPostCallback callback, object state)
        {
            if (Native.OnMainThread)
            {
                callback(state);
                return;
            }
            using var done = new ManualResetEventSlim();
            Post(_ => { try { callback(state); } finally { done.Set(); } }, null);
            done.Wait();
        }

        internal void RunWaiting()
        {
            for (var left = waiting.Count; left > 0; left--)
            {
                Action next;
                lock (waiting) next = waiting.Dequeue();
                Native.RunScripts(next);
            }
        }
    }
}
