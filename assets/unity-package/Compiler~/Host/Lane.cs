using System;
using System.Collections.Concurrent;
using System.Text.Json;
using System.Threading;

namespace UnityAgentBridge.Compiler
{
    /// <summary>A thread that answers one kind of request in order, so that a long check never delays a snippet.</summary>
    sealed class Lane
    {
        // Roslyn recurses once for each level of an expression, and macOS gives a new thread only 512 KiB.
        const int StackBytes = 16 << 20;

        readonly BlockingCollection<(JsonElement Request, string Reply)> waiting = new();
        readonly Action<JsonElement, Utf8JsonWriter> answer;
        readonly double limitSeconds;
        double deadline = double.MaxValue;

        public Lane(string name, double limitSeconds, Action<JsonElement, Utf8JsonWriter> answer)
        {
            this.answer = answer;
            this.limitSeconds = limitSeconds;
            new Thread(Work, StackBytes) { IsBackground = true, Name = name }.Start();
        }

        public bool IsBusy => Volatile.Read(ref deadline) != double.MaxValue;

        /// <summary>A thread cannot be stopped, so the process must then end.</summary>
        public bool IsHung => Service.Now > Volatile.Read(ref deadline);

        public void Add(JsonElement request, string reply) => waiting.Add((request, reply));

        void Work()
        {
            foreach (var (request, path) in waiting.GetConsumingEnumerable())
            {
                Volatile.Write(ref deadline, Service.Now + limitSeconds);
                byte[] reply;
                try
                {
                    reply = Json.Object(json => answer(request, json));
                }
                catch (Exception error)
                {
                    reply = Json.Error(error.ToString());
                }
                // A caller would wait in vain for this reply. It does notice a service that has gone.
                if (!Disk.Publish(path, reply)) Environment.Exit(1);
                Volatile.Write(ref deadline, double.MaxValue);
            }
        }
    }
}
