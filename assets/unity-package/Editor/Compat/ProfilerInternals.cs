using System.Reflection;
using UnityEditor;
using UnityEditorInternal;
using UnityEngine;

namespace UnityAgentBridge
{
    static class ProfilerInternals
    {
        static readonly MethodInfo PressRecord =
            Reflect.Member<MethodInfo>("UnityEditor.ProfilerWindow::SetRecordingEnabled", typeof(ProfilerWindow).Assembly);

        /// <summary>An open Profiler window puts its own Record button's state back whenever it gets the focus or reappears.</summary>
        public static void Record(bool on)
        {
            foreach (var window in Resources.FindObjectsOfTypeAll<ProfilerWindow>()) PressRecord?.Invoke(window, new object[] { on });
            ProfilerDriver.enabled = on;
        }
    }
}
