using System;
using System.Text;

namespace StandIn
{
    /// <summary>SessionState, EditorPrefs, menu check marks and EditorUserSettings.</summary>
    static class Settings
    {
        const string UserSettingsFile = "UserSettings/EditorUserSettings.asset";
        const string KeyIndent = "    ", ValuePrefix = "      value: ";

        static readonly Map stored = new Map();
        static readonly Map switchForKey = new Map
        {
            ["prefs/int/ScriptCompilationDuringPlay"] = "compile_during_play",
            ["prefs/int/kAutoRefreshMode"] = "auto_refresh",
            ["front_tab"] = "front_tab",
        };
        static Map userSettings;

        public static object Get(string key) => switchForKey.Get(key) is string name ? Switches.Value(name) : stored.Get(key);

        public static void Set(string key, object value)
        {
            if (switchForKey.Get(key) is string name) Switches.Set(new Map { [name] = value });
            else stored[key] = value;
        }

        public static string GetUserSetting(string name) => (userSettings ??= ReadUserSettings()).Get(name).Text();

        public static void SetUserSetting(string name, string value)
        {
            if (GetUserSetting(name) == value) return;
            if (value == null) userSettings.Remove(name);
            else userSettings[name] = value;
            var text = new StringBuilder("%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!162 &1\nEditorUserSettings:\n  m_ConfigSettings:\n");
            foreach (var pair in userSettings)
            {
                // Unity scrambles the values too, so nothing outside the Editor should read them.
                var scrambled = Convert.ToBase64String(Encoding.UTF8.GetBytes(pair.Value.Text()));
                text.Append($"{KeyIndent}{pair.Key}:\n{ValuePrefix}{scrambled}\n      flags: 0\n");
            }
            Files.Write(UserSettingsFile, text.ToString());
        }

        static Map ReadUserSettings()
        {
            var settings = new Map();
            var lines = (Files.Read(UserSettingsFile) ?? "").Split('\n');
            for (var i = 1; i < lines.Length; i++)
            {
                if (!lines[i].StartsWith(ValuePrefix)) continue;
                try
                {
                    settings[lines[i - 1].Trim().TrimEnd(':')] = Encoding.UTF8.GetString(Convert.FromBase64String(lines[i].Substring(ValuePrefix.Length)));
                }
                catch (FormatException)
                {
                    // Written by a real Editor.
                }
            }
            return settings;
        }
    }
}
