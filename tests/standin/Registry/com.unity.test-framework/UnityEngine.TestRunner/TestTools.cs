using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;

[assembly: InternalsVisibleTo("UnityEditor.TestRunner")]

namespace UnityEngine.TestTools
{
    [AttributeUsage(AttributeTargets.Method)]
    public class UnityTestAttribute : NUnit.Framework.CombiningStrategyAttribute { }

    public static class LogAssert
    {
        internal static readonly Queue<(LogType type, Regex pattern)> Awaited = new Queue<(LogType, Regex)>();

        public static bool ignoreFailingMessages { get; set; }

        public static void Expect(LogType type, string message) => Expect(type, new Regex($"^{Regex.Escape(message)}$"));
        public static void Expect(LogType type, Regex message) => Awaited.Enqueue((type, message));
    }
}
