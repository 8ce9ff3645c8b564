using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>The distinct errors logged while a job watches, across reloads and whoever clears the Console.</summary>
    sealed class LoggedErrors
    {
        const int MaxEntries = 50, MaxText = 4000;

        readonly Stash stash = new Stash("LoggedErrors");
        volatile bool watching;

        public LoggedErrors() => watching = !stash.IsEmpty && stash.Value["entries"] != null;

        public void Begin()
        {
            lock (stash)
            {
                stash.Clear();
                stash.Set("entries", new JArray());
                watching = true;
            }
        }

        /// <summary>Labels the errors that follow. With null they are ignored.</summary>
        public void During(string label)
        {
            lock (stash) stash.Set("during", label);
        }

        /// <summary>Each has `during`, `exception`, `message`, `stack` and `count`.</summary>
        public JArray End()
        {
            lock (stash)
            {
                var entries = stash.Value["entries"] as JArray ?? new JArray();
                watching = false;
                stash.Clear();
                return entries;
            }
        }

        public void Save()
        {
            if (watching) lock (stash) stash.Save();
        }

        /// <summary>From any thread.</summary>
        public void Add(LogType type, string message, string stack)
        {
            if (!watching || type == LogType.Log || type == LogType.Warning) return;
            message = Words.Clip(message?.TrimEnd() ?? "", MaxText);
            // These have checks of their own, which know whether they still stand.
            if (Diagnostic.IsCompilerLine(message) || message.StartsWith("Shader error in ", System.StringComparison.Ordinal)) return;
            lock (stash)
            {
                if (!watching || (string)stash.Value["during"] is not { } during) return;
                var entries = (JArray)stash.Value["entries"];
                var exception = type == LogType.Exception;
                var alike = entries.Where(entry => (string)entry["during"] == during && (bool)entry["exception"] == exception).ToList();
                if (alike.Find(entry => (string)entry["message"] == message) is { } same) same["count"] = (int)same["count"] + 1;
                else if (alike.Count < MaxEntries)
                    entries.Add(new JObject
                    {
                        ["during"] = during,
                        ["exception"] = exception,
                        ["message"] = message,
                        ["stack"] = Words.Clip(stack ?? "", MaxText),
                        ["count"] = 1,
                    });
            }
        }
    }
}
