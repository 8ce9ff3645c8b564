using System;
using System.Diagnostics;
using StandIn;

namespace UnityEditor
{
    public enum PlayModeStateChange { EnteredEditMode, ExitingEditMode, EnteredPlayMode, ExitingPlayMode }

    public sealed class EditorApplication
    {
        public delegate void CallbackFunction();

        public static CallbackFunction update, delayCall;

        public static event Action quitting { add => Subscribers.Add("quitting", value); remove => Subscribers.Remove("quitting", value); }

        public static event Action<PlayModeStateChange> playModeStateChanged
        {
            add => Subscribers.Add("playModeStateChanged", value);
            remove => Subscribers.Remove("playModeStateChanged", value);
        }

        public static bool isCompiling => Native.Main("get_isCompiling").CompileRequested || Native.State.Building;
        public static bool isUpdating => Native.Main("get_isUpdating").Updating;
        public static bool isPlayingOrWillChangePlaymode => Native.Main("get_isPlayingOrWillChangePlaymode").WillPlay;
        public static bool isPlaying { get => Native.Main("get_isPlaying").Playing; set => Native.Call("set_isPlaying", "request_play", value); }
        public static bool isPaused { get => Native.Main("get_isPaused").Paused; set => Native.Main("set_isPaused").Paused = value; }

        public static double timeSinceStartup =>
            (double)(Stopwatch.GetTimestamp() - Native.Main("get_timeSinceStartup").StartedAt) / Stopwatch.Frequency;

        public static string applicationContentsPath => Native.Fact("contents").Text();
#if UNITY_6000_3_OR_NEWER
        internal static string applicationScriptingPath => applicationContentsPath;
#endif

        public static void LockReloadAssemblies() => Native.Call("LockReloadAssemblies", "lock_reload");
        public static void UnlockReloadAssemblies() => Native.Call("UnlockReloadAssemblies", "unlock_reload");
        public static bool ExecuteMenuItem(string menuItemPath) => Menus.Execute(menuItemPath);
        public static void Exit(int returnValue) => Native.Call("Exit", "exit", returnValue);

        internal static void SignalTick() => Wire.Send(Native.State.NativeSignalTick);
        internal static bool CanReloadAssemblies() => Native.Main("CanReloadAssemblies").ReloadLocks == 0;
    }

    public static class AssemblyReloadEvents
    {
        public delegate void AssemblyReloadCallback();

        public static event AssemblyReloadCallback beforeAssemblyReload
        {
            add => Subscribers.Add("beforeAssemblyReload", value);
            remove => Subscribers.Remove("beforeAssemblyReload", value);
        }

        public static event AssemblyReloadCallback afterAssemblyReload
        {
            add => Subscribers.Add("afterAssemblyReload", value);
            remove => Subscribers.Remove("afterAssemblyReload", value);
        }
    }
}
