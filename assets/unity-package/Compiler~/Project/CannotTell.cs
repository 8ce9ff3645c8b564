using System;

namespace UnityAgentBridge.Compiler
{
    /// <summary>A check has no verdict. The message names the cause and the next step.</summary>
    sealed class CannotTell : Exception
    {
        public readonly string Code;

        public CannotTell(string code, string message) : base(message) => Code = code;

        /// <summary>Unity's record of how to compile no longer fits the project.</summary>
        public static CannotTell Stale(string cause) =>
            new("stale", $"{cause} Run `unity-bridge compile`, with --force if it finds nothing to do, or let Unity compile once.");
    }
}
