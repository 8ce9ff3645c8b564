using System.Collections.Generic;
using System.Text.RegularExpressions;

namespace UnityAgentBridge
{
    /// <summary>Finds the user's own code in a stack trace.</summary>
    static class StackPlace
    {
        // Mono writes "in FILE:LINE", and Unity's logs "(at FILE:LINE)".
        static readonly Regex Frame = new Regex(@"(?:\(at |[\])] in )(?:\.[/\\])?([^<\r\n]+):(\d+)\)?\s*$", RegexOptions.Multiline);

        /// <summary>Innermost first, with each file relative to the project.</summary>
        public static IEnumerable<(string file, int line)> In(string stack, ProjectLayout layout)
        {
            foreach (Match frame in Frame.Matches(stack ?? ""))
                if (layout.OnDisk(frame.Groups[1].Value) is { } file && !file.Contains("com.agents.unity-bridge") &&
                    int.TryParse(frame.Groups[2].Value, out var line)) yield return (file, line);
        }
    }
}
