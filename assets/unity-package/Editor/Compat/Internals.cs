using System;

namespace UnityAgentBridge
{
    /// <summary>The internal calls that ticks use. Each is null where Unity lacks it.</summary>
    static class Internals
    {
        /// <summary>Thread-safe, and effective only from another thread.</summary>
        public static readonly Action SignalTick = Reflect.Static<Action>("UnityEditor.EditorApplication::SignalTick");

        public static readonly Func<bool> CanReloadAssemblies = Reflect.Static<Func<bool>>("UnityEditor.EditorApplication::CanReloadAssemblies");

        public static readonly Func<bool> IsScriptReloadRequested =
            Reflect.Static<Func<bool>>("UnityEditorInternal.InternalEditorUtility::IsScriptReloadRequested");

        public static readonly Func<bool> HaveSetupErrors =
            Reflect.Static<Func<bool>>("UnityEditor.Scripting.ScriptCompilation.CompilationSetupErrorsTracker::HaveCompilationSetupErrorsNative");
    }
}
