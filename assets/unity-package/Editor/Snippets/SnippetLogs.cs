using System.Threading;
using Newtonsoft.Json.Linq;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>What one snippet logs, on any thread and after any await, and nothing that the game logs meanwhile.</summary>
    sealed class SnippetLogs
    {
        const int MaxEntries = 100, MaxText = 4000;

        static readonly AsyncLocal<SnippetLogs> Current = new AsyncLocal<SnippetLogs>();

        readonly JArray entries = new JArray();
        int dropped, errors;

        public SnippetLogs() => Application.logMessageReceivedThreaded += OnLog;

        /// <summary>Code that runs from here until <see cref="Leave"/> is the snippet's, and so is all that it starts.</summary>
        public void Enter() => Current.Value = this;

        public static void Leave() => Current.Value = null;

        public void Stop() => Application.logMessageReceivedThreaded -= OnLog;

        /// <returns>How many errors were logged.</returns>
        public int AddTo(JObject result)
        {
            lock (entries)
            {
                result["logs"] = entries.DeepClone();
                if (dropped > 0) result["logs_dropped"] = dropped;
                return errors;
            }
        }

        void OnLog(string message, string stack, LogType type)
        {
            if (Current.Value != this) return;
            var isError = type != LogType.Log && type != LogType.Warning;
            message = Words.Clip(message ?? "", MaxText);
            var name = ConsoleCapture.Name(type);
            lock (entries)
            {
                if (isError) errors++;
                if (entries.Last is { } last && (string)last["message"] == message && (string)last["type"] == name) last["count"] = (int)last["count"] + 1;
                // Errors have room of their own, so that chatter cannot hide them.
                else if (entries.Count >= (isError ? 2 : 1) * MaxEntries) dropped++;
                else entries.Add(new JObject { ["type"] = name, ["message"] = message, ["count"] = 1, ["stack"] = Words.Clip(stack ?? "", MaxText) });
            }
        }
    }
}
