using System.Linq;
using System.Text.RegularExpressions;

namespace UnityAgentBridge.Compiler
{
    /// <summary>The lines of the player settings, and of a Unity 6 build profile, that reach the compiler.</summary>
    static class PlayerOptions
    {
        public const string File = "ProjectSettings/ProjectSettings.asset";

        /// <summary>A profile can lie anywhere. Other objects may come before it in its file, but not this much of them.</summary>
        public const int ProfileHead = 32 << 10;

        // Each with the lines that are indented under it.
        const string Keys = @"(?m)^  (scriptingDefineSymbols|additionalCompilerArguments|allowUnsafeCode|\w*[cC]ompatibilityLevel\w*|" +
            @"scriptingBackend|activeInputHandler|suppressCommonWarnings|playModeTestRunnerEnabled|enableRoslynAnalyzers|" +
            @"useDeterministicCompilation|gcIncremental|gcWBarrierValidation):.*\n(   .*\n)*";

        /// <summary>By its script, or where assets are saved as binary, by a field's name.</summary>
        public static bool IsProfile(string head) =>
            head.Contains("m_Script: {fileID: 15003, guid: 0000000000000000e") || head.Contains("m_PlayerSettingsYaml");

        public static string InSettings(string yaml) => string.Concat(Regex.Matches(yaml + "\n", Keys).Select(match => match.Value));

        /// <summary>Its own symbols, and its copy of the player settings, of which each line is a string that YAML may have folded.</summary>
        public static string InProfile(string yaml)
        {
            var lines = Regex.Matches(Regex.Replace(yaml, @"\n {6,}", " "), @"(?m)^    - line: ['""]\| (.*)['""]$");
            return Regex.Match(yaml + "\n", @"(?m)^  m_ScriptingDefines:\n(  - .*\n)+").Value +
                InSettings(string.Join("\n", lines.Select(line => line.Groups[1].Value)));
        }
    }
}
