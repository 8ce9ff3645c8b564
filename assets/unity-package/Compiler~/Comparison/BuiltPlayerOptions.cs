using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis.CSharp;

namespace UnityAgentBridge.Compiler
{
    /// <summary>Compares the player settings with the build. Which build profile is active is not written anywhere that we can read.</summary>
    static class BuiltPlayerOptions
    {
        public static IEnumerable<string> Contradicted(LastBuild build, Dictionary<string, string> digests)
        {
            var player = digests.GetValueOrDefault(PlayerOptions.File) ?? "";
            // Saved as binary.
            if (!player.Contains("scriptingDefineSymbols:")) return Enumerable.Empty<string>();
            var profiles = digests.Keys.Where(name => Paths.Has(name, ".asset") && name != PlayerOptions.File).ToList();
            bool FitsWith(string profile) => Fits(build.Data, digests[profile] + (digests[profile].Contains("scriptingDefineSymbols:") ? "" : player));
            return Fits(build.Data, player) || profiles.Exists(FitsWith)
                ? profiles.Where(name => build.IsJustBefore(name) && digests[name] != "" && !FitsWith(name))
                : profiles.Append(PlayerOptions.File).Where(build.IsRecent);
        }

        static bool Fits(BuildData data, string options)
        {
            if (GroupOf(data) is not { } group || data.Assemblies.Values.FirstOrDefault() is not { } any) return true;
            string Value(string key) => Regex.Match(options, $@"(?m)^  {key}: (.*)").Groups[1].Value;
            string ForTarget(string key) => Regex.Match(options, $@"(?m)^  {key}:\n(?:    .*\n)*?    (?:{group}):(.*(?:\n    - .*)*)").Groups[1].Value;

            var symbols = Regex.Split(ForTarget("scriptingDefineSymbols") + Regex.Match(options, @"m_ScriptingDefines:((\n  - .*)+)").Groups[1], @"[\s;,']")
                .Where(SyntaxFacts.IsValidIdentifier).ToList();
            if (symbols.Except(any.Defines).Any() || data.SharedSymbols.Except(symbols).Any()) return false;

            var arguments = ForTarget("additionalCompilerArguments").Split("\n    - ").Skip(1).Select(line => line.Trim('\'')).ToList();
            var given = any.Entry.Texts("CustomCompilerOptions");
            if (arguments.Except(given).Any() || given.Except(arguments).Any(option => !option.StartsWith("/nowarn:"))) return false;

            var input = Value("activeInputHandler");
            if (input != "" && (any.Defines.Contains("ENABLE_LEGACY_INPUT_MANAGER") != (input != "1") ||
                (input == "0" && any.Defines.Contains("ENABLE_INPUT_SYSTEM")))) return false;

            if (!data.Assemblies.TryGetValue("Assembly-CSharp", out var main)) return true;
            var level = ForTarget("apiCompatibilityLevelPerPlatform").Trim() is { Length: > 0 } own ? own : Value("apiCompatibilityLevel");
            return main.AllowsUnsafe == (Value("allowUnsafeCode") == "1") && (level is not ("3" or "6") || main.Defines.Contains("NET_4_6") == (level == "3"));
        }

        /// <summary>The target's key in the settings, which older projects give as a number. Null for a target that we do not know.</summary>
        static string GroupOf(BuildData data) => data.Target switch
        {
            "Android" => "Android|7",
            "iOS" => "iPhone|4",
            "WebGL" => "WebGL|13",
            _ when data.Target?.StartsWith("Standalone", StringComparison.Ordinal) != true => null,
            _ => data.Assemblies.Values.Any(assembly => assembly.Defines.Contains("UNITY_SERVER")) ? "Server" : "Standalone|1",
        };
    }
}
