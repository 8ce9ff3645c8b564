using UnityEditor;

namespace UnityAgentBridge
{
    /// <summary>What Unity is doing now. Main thread only; nothing here allocates.</summary>
    static class EditorState
    {
        public static string Phase =>
            EditorApplication.isUpdating ? UnityAgentBridge.Phase.Importing
            : EditorApplication.isCompiling ? UnityAgentBridge.Phase.Compiling
            : Internals.IsScriptReloadRequested?.Invoke() == true ? UnityAgentBridge.Phase.Reloading
            : UnityAgentBridge.Phase.Idle;

        /// <summary>Nothing compiles or imports, and no reload is coming.</summary>
        public static bool Settled => Phase == UnityAgentBridge.Phase.Idle;

        /// <summary>Settled, or as good as: the compile or reload that is due is being held back.</summary>
        public static bool Steady => Settled || Held(Phase) != null;

        /// <summary>When this Editor started, in <see cref="Clock.Ticks"/>.</summary>
        public static long Launched => Clock.Ticks - (long)(EditorApplication.timeSinceStartup * System.TimeSpan.TicksPerSecond);

        public static bool InPlayMode => EditorApplication.isPlaying || EditorApplication.isPlayingOrWillChangePlaymode;

        /// <summary>Why a compile or reload that is due may never happen by itself.</summary>
        public static string Held(string phase)
        {
            const int recompileAfterPlaying = 1;
            if (phase == UnityAgentBridge.Phase.Idle || phase == UnityAgentBridge.Phase.Importing) return null;
            if (EditorApplication.isPlaying && EditorPrefs.GetInt("ScriptCompilationDuringPlay", 0) == recompileAfterPlaying)
                return "deferred until Play Mode ends";
            return Internals.CanReloadAssemblies?.Invoke() == false ? "deferred by a reload lock, such as a test run holds" : null;
        }
    }
}
