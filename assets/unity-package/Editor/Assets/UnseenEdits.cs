using System.Globalization;
using System.IO;
using UnityEditor;

namespace UnityAgentBridge
{
    /// <summary>
    /// Which files changed on disk since Unity read them. Unity tells only by importing, which drops an asset's unsaved changes,
    /// so this goes by the time of the last refresh and of each import since.
    /// </summary>
    sealed class UnseenEdits : AssetPostprocessor
    {
        const string Key = "UnityAgentBridge.Imported.";

        // Unity refreshes at launch.
        static long LastRefresh => Noted("") ?? Note("", EditorState.Launched);

        /// <summary>After a refresh, which imports no file that was only touched.</summary>
        public static void NoneBefore(long ticks) => Note("", ticks);

        /// <param name="file">An asset's path, or that of its .meta file.</param>
        public static bool In(string file) =>
            TimeOf(file) is var time && time > LastRefresh && time <= Clock.Ticks && time != Noted(file) && !AssetPaths.IsImmutable(file);

        /// <summary>For a file that is about to be written from what Unity holds.</summary>
        /// <exception cref="Refused">That would lose an edit.</exception>
        public static void CheckNone(string file)
        {
            if (In(file)) throw Conflict(file);
        }

        public static Refused Conflict(string file) => Refused.NotNow("asset_conflict",
            $"{file} changed on disk and also has unsaved changes in Unity. Neither version was touched. " +
            "Have a person save or reimport it in Unity, or put the file back and run `unity-bridge refresh`.");

        // Unity imports its own saves too.
        static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom)
        {
            var since = LastRefresh;
            foreach (var paths in new[] { imported, moved })
                foreach (var path in paths)
                    foreach (var file in new[] { path, path + ".meta" })
                        if (TimeOf(file) is var time && time > since) Note(file, time);
        }

        static long TimeOf(string file)
        {
            var time = 0L;
            Disk.Try(() => time = File.GetLastWriteTimeUtc(AssetFiles.OnDisk(file)).Ticks);
            return time;
        }

        static long? Noted(string file) =>
            SessionState.GetString(Key + file, "") is { Length: > 0 } text ? long.Parse(text, CultureInfo.InvariantCulture) : (long?)null;

        static long Note(string file, long ticks)
        {
            SessionState.SetString(Key + file, ticks.ToString(CultureInfo.InvariantCulture));
            return ticks;
        }
    }
}
