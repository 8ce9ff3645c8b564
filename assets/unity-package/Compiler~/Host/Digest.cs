using System;

namespace UnityAgentBridge.Compiler
{
    static class Digest
    {
        /// <summary>FNV-1a. The cryptography library needs OpenSSL on Linux, and nothing here is a secret.</summary>
        public static ulong Of(ReadOnlySpan<byte> bytes)
        {
            var hash = 0xCBF29CE484222325;
            foreach (var value in bytes) hash = (hash ^ value) * 0x100000001B3;
            return hash;
        }

        public static string Text(ReadOnlySpan<byte> bytes) => Of(bytes).ToString("x");
    }
}
