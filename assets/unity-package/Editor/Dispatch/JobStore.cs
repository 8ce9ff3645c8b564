using System;
using System.Collections.Generic;
using Newtonsoft.Json.Linq;
using UnityEditor;

namespace UnityAgentBridge
{
    /// <summary>Running jobs in SessionState, which outlives a reload and dies with the Editor.</summary>
    static class JobStore
    {
        const string JobsKey = "UnityAgentBridge.Jobs", KeysKey = "UnityAgentBridge.JobKeys";

        /// <summary>Kept apart as plain text, so that start-up need not wait for the JSON library.</summary>
        public static string[] Keys() => SessionState.GetString(KeysKey, "").Split(new[] { ' ' }, StringSplitOptions.RemoveEmptyEntries);

        public static JArray Load() => (JArray)Json.Parse(SessionState.GetString(JobsKey, "[]"));

        public static void Save(List<Job> jobs)
        {
            var saved = new JArray();
            var keys = "";
            foreach (var job in jobs)
            {
                saved.Add(job.ToJson());
                keys += job.Request.Key + " ";
                job.Unsaved = false;
            }
            SessionState.SetString(JobsKey, jobs.Count == 0 ? "" : Json.Text(saved));
            SessionState.SetString(KeysKey, keys);
        }
    }
}
