using System.Collections.Generic;
using StandIn;

namespace UnityEditor
{
    public class SessionState
    {
        public static string GetString(string key, string defaultValue) => Native.Call("GetString", "get", "session/string/" + key).Text() ?? defaultValue;
        public static int GetInt(string key, int defaultValue) => Native.Call("GetInt", "get", "session/int/" + key).Int(defaultValue);
        public static bool GetBool(string key, bool defaultValue) => Native.Call("GetBool", "get", "session/bool/" + key).Bool(defaultValue);
        public static void SetString(string key, string value) => Native.Call("SetString", "set", "session/string/" + key, value ?? "");
        public static void SetInt(string key, int value) => Native.Call("SetInt", "set", "session/int/" + key, value);
        public static void SetBool(string key, bool value) => Native.Call("SetBool", "set", "session/bool/" + key, value);
        public static void EraseString(string key) => Native.Call("EraseString", "set", "session/string/" + key, null);
        public static void EraseInt(string key) => Native.Call("EraseInt", "set", "session/int/" + key, null);
        public static void EraseBool(string key) => Native.Call("EraseBool", "set", "session/bool/" + key, null);
    }

    public sealed class EditorPrefs
    {
        public static bool GetBool(string key, bool defaultValue) => Native.Call("GetBool", "get", "prefs/bool/" + key).Bool(defaultValue);
        public static void SetBool(string key, bool value) => Native.Call("SetBool", "set", "prefs/bool/" + key, value);
        public static int GetInt(string key) => GetInt(key, 0);
        public static int GetInt(string key, int defaultValue) => Native.Call("GetInt", "get", "prefs/int/" + key).Int(defaultValue);
        public static void SetInt(string key, int value) => Native.Call("SetInt", "set", "prefs/int/" + key, value);
    }

    public sealed class EditorUserSettings : UnityEngine.Object
    {
        EditorUserSettings() { }

        public static string GetConfigValue(string name) => Native.Call("GetConfigValue", "get_user_setting", name).Text();
        public static void SetConfigValue(string name, string value) => Native.Call("SetConfigValue", "set_user_setting", name, value);
    }

    public sealed class Menu
    {
        internal static void GetMenuItemDefaultShortcuts(List<string> outItemNames, List<string> outItemDefaultShortcuts)
        {
            outItemNames.AddRange(Menus.Paths());
            outItemDefaultShortcuts.AddRange(outItemNames.ConvertAll(_ => ""));
        }

        public static bool GetEnabled(string menuPath) => Menus.IsEnabled(menuPath);
        public static bool GetChecked(string menuPath) => Native.Call("GetChecked", "get", "menu/" + menuPath).Bool();
        public static void SetChecked(string menuPath, bool isChecked) => Native.Call("SetChecked", "set", "menu/" + menuPath, isChecked);
    }
}
