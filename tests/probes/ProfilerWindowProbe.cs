using System.Reflection;
using UnityEditor;
using UnityEngine;

static class ProfilerWindowProbe
{
    static ProfilerWindow window;

    public static void Open() => window = ScriptableObject.CreateInstance<ProfilerWindow>();

    public static void Click() => typeof(ProfilerWindow).GetMethod("OnFocus", BindingFlags.NonPublic | BindingFlags.Instance).Invoke(window, null);
}
