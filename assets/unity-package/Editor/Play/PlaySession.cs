using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>What we changed for Play Mode. All is put back when it ends, whoever ends it.</summary>
    static class PlaySession
    {
        const string OpenKey = "UnityAgentBridge.Play", BackgroundKey = OpenKey + ".Background";

        static bool? open;
        static bool playing;

        /// <summary>Something is still to be put back.</summary>
        public static bool Open
        {
            get => open ??= SessionState.GetBool(OpenKey, false);
            private set => SessionState.SetBool(OpenKey, (open = value).Value);
        }

        /// <summary>Asks Unity to enter Play Mode, which it does on a later tick.</summary>
        public static void Begin(Request request)
        {
            Open = true;
            PlayHolder.Take(request);
            EditorApplication.isPlaying = true;
        }

        /// <summary>Without this setting a game stands still while Unity is unfocused.</summary>
        public static void KeepRunning()
        {
            if (!EditorApplication.isPlaying || Application.runInBackground) return;
            Open = true;
            SessionState.SetBool(BackgroundKey, true);
            Application.runInBackground = true;
        }

        /// <summary>Looks at Unity's state and not its events, which an earlier subscriber can keep from us.</summary>
        public static void Tick()
        {
            PlayEnding.ForgetOncePlaying();
            if (!Open) return;
            if (!EditorState.InPlayMode)
            {
                Release();
                EditedScenes.Restore();
            }
            else if (!playing && EditorApplication.isPlaying) KeepRunning();
            playing = EditorApplication.isPlaying;
        }

        /// <summary>Puts the settings back and forgets the holder.</summary>
        public static void Release()
        {
            if (!Open) return;
            Open = false;
            if (SessionState.GetBool(BackgroundKey, false)) Application.runInBackground = false;
            SessionState.EraseBool(BackgroundKey);
            StartScene.Restore();
            PlayHolder.Release();
        }
    }
}
