using System;

namespace StandIn
{
    /// <summary>The player settings that reach the compiler.</summary>
    static class PlayerSettings
    {
        const string Location = "ProjectSettings/ProjectSettings.asset";

        static bool savedInBackground;

        public static string[] Defines = new string[0];
        public static bool AllowUnsafe, UsesFramework, LegacyInput = true, NewInput;

        /// <summary>True if one of them changed.</summary>
        public static bool Reread()
        {
            var before = Summary();
            var lines = Array.ConvertAll((Files.Read(Location) ?? "").Split('\n'), line => line.TrimEnd());
            var inBackground = Array.IndexOf(lines, "  runInBackground: 1") >= 0;
            if (inBackground != savedInBackground) Host.State.RunInBackground = savedInBackground = inBackground;
            AllowUnsafe = Array.IndexOf(lines, "  allowUnsafeCode: 1") >= 0;
            UsesFramework = Array.IndexOf(lines, "  apiCompatibilityLevel: 3") >= 0;
            LegacyInput = Array.IndexOf(lines, "  activeInputHandler: 1") < 0;
            NewInput = !LegacyInput || Array.IndexOf(lines, "  activeInputHandler: 2") >= 0;
            Defines = new string[0];
            for (var i = Array.IndexOf(lines, "  scriptingDefineSymbols:") + 1; i > 0 && i < lines.Length && lines[i].StartsWith("    "); i++)
            {
                var pair = lines[i].Trim().Split(':');
                if (pair[0] == "Standalone" || pair[0] == "1") Defines = pair[1].Trim().Split(new[] { ';' }, StringSplitOptions.RemoveEmptyEntries);
            }
            return before != Summary();
        }

        static string Summary() => string.Join(";", Defines) + AllowUnsafe + UsesFramework + LegacyInput + NewInput;
    }
}
