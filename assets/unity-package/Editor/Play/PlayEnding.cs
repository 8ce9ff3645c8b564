using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>Tells an agent whose command it was that ended its Play Mode.</summary>
    static class PlayEnding
    {
        const string Key = "UnityAgentBridge.Play.Ending";

        static string cause = SessionState.GetString(Key, "");

        /// <summary>A sentence, or null if no other agent ended the last Play Mode.</summary>
        public static string Cause => cause == "" ? null : cause;

        /// <summary>For a job in whose step Unity was asked to leave Play Mode. A batch's step comes before the batch.</summary>
        public static void Note(Job job)
        {
            if (Cause != null || !PlayHolder.IsAnothers(job.Request)) return;
            var (holder, caller) = (Words.Caller(PlayHolder.Name), Words.Caller(job.Request.Caller ?? ""));
            SessionState.SetString(Key, cause = $"The Play Mode of {holder} was ended by {caller}, with `{job.Info.Name}`.");
            Debug.LogFormat(LogType.Warning, LogOption.NoStacktrace, null, "Unity Bridge: {0}", cause);
        }

        public static void ForgetOncePlaying()
        {
            if (Cause != null && EditorApplication.isPlayingOrWillChangePlaymode) SessionState.SetString(Key, cause = "");
        }
    }
}
