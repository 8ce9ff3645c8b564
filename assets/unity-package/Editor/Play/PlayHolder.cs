using System.IO;
using UnityEditor;

namespace UnityAgentBridge
{
    /// <summary>The agent whose Play Mode this is, and who may end it. references/parallel.md has the rules.</summary>
    static class PlayHolder
    {
        public const string ForceHelp = "With --stop-play, end another agent's Play Mode too.";

        const string Key = "UnityAgentBridge.Play.Holder", Mark = ":";
        const double Patience = 600;

        static string starter = SessionState.GetString(Key, "") is { Length: > 0 } stored ? stored.Substring(Mark.Length) : null;

        /// <summary>Empty for a caller with no name. Null if no agent plays, although a person may.</summary>
        public static string Name =>
            !EditorState.InPlayMode ? null : starter ?? (UnityRun.Id == null ? null : Bridge.Host.Dispatcher.TurnHolder()?.Request.Caller);

        /// <summary>The holder's own process rewrites this file too, since many of its commands never reach Unity.</summary>
        static string SignOfLife => Bridge.Host.Mailbox.Folder.At("holder");

        public static void Take(Request request)
        {
            if (request.Caller == null) return;
            SessionState.SetString(Key, Mark + (starter = request.Caller));
            Touch();
        }

        public static void Release()
        {
            starter = null;
            SessionState.EraseString(Key);
        }

        public static void Heard(Request request)
        {
            if (starter != null && starter == request.Caller) Touch();
        }

        public static bool IsAnothers(Request request) => Name != null && Name != (request.Caller ?? "");

        /// <param name="asked">By `stop` or --stop-play. Unasked, a command ends only its own caller's Play Mode.</param>
        public static bool MayEnd(Request request, bool asked, bool force) =>
            asked ? force || !IsProtectedFrom(request) : !request.IsVersion1 && Name == request.Caller;

        /// <param name="conflict">Sentences that say why the game is in the way, each followed by a space.</param>
        public static Reply Refusal(Request request, string conflict)
        {
            var holder = Name == null ? "that a person or a script started" : $"that {Words.Caller(Name)} holds";
            var way = IsProtectedFrom(request)
                ? "Wait until it has ended, or end it with `unity-bridge stop --force`. " +
                    "Without --force, `stop` and --stop-play end it only once its holder has been silent for ten minutes."
                : (IsAnothers(request) ? "Its holder has been silent for over ten minutes. " : "") +
                    "Run again with --stop-play, or once Play Mode has ended.";
            return Reply.NotRun("play_mode", $"Unity is in a Play Mode {holder}. {conflict}{way}");
        }

        /// <summary>For code that would not wait to be told that it may.</summary>
        public static Reply MightEnd(string what) =>
            Reply.NotRun("play_mode", $"Unity is in a Play Mode that {Words.Caller(Name)} holds, and {what} can end it or reload its code. " +
                "Wait until it has ended, or pass --force.");

        public static bool IsProtectedFrom(Request request) =>
            IsAnothers(request) && (Bridge.Host.Dispatcher.Serves(Name) || Silence() < Patience);

        /// <summary>Against the last heartbeat, so that both times are by the clock that stamps the folder's files.</summary>
        static double Silence()
        {
            // Without the file nothing is known, so the ten minutes begin again.
            if (!File.Exists(SignOfLife)) Touch();
            var (heard, beat) = (new FileInfo(SignOfLife), new FileInfo(Bridge.Host.Mailbox.Folder.State));
            return heard.Exists && beat.Exists ? (beat.LastWriteTimeUtc - heard.LastWriteTimeUtc).TotalSeconds : 0;
        }

        static void Touch() => Disk.Try(() => Disk.Publish(SignOfLife, "\n"));
    }
}
