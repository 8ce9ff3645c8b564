using System;

namespace UnityAgentBridge
{
    /// <summary>The compiler service gave no reply. The message names the cause and the next step.</summary>
    sealed class CompilerException : Exception
    {
        /// <summary>no_compiler if it cannot be found, else compiler_failed.</summary>
        public readonly string Code;

        public CompilerException(string message, string code = "compiler_failed") : base(message) => Code = code;
    }
}
