using System;
using System.Diagnostics;
using System.Runtime.CompilerServices;
using StandIn;

namespace UnityEngine
{
    public enum LogType { Error, Assert, Warning, Log, Exception }

    public enum LogOption { None, NoStacktrace }

    // Never inlined, since each of these is the first frame of its stack trace.
    public class Debug
    {
        const MethodImplOptions OwnFrame = MethodImplOptions.NoInlining;

        [MethodImpl(OwnFrame)] public static void Log(object message) => Logging.Log(LogType.Log, message);
        [MethodImpl(OwnFrame)] public static void Log(object message, Object context) => Logging.Log(LogType.Log, message);
        [MethodImpl(OwnFrame)] public static void LogWarning(object message) => Logging.Log(LogType.Warning, message);
        [MethodImpl(OwnFrame)] public static void LogWarning(object message, Object context) => Logging.Log(LogType.Warning, message);
        [MethodImpl(OwnFrame)] public static void LogError(object message) => Logging.Log(LogType.Error, message);
        [MethodImpl(OwnFrame)] public static void LogError(object message, Object context) => Logging.Log(LogType.Error, message);
        [MethodImpl(OwnFrame)] public static void LogException(Exception exception) => Logging.Exception(exception, new StackTrace(true));
        [MethodImpl(OwnFrame)] public static void LogException(Exception exception, Object context) => Logging.Exception(exception, new StackTrace(true));

        [MethodImpl(OwnFrame), Conditional("UNITY_ASSERTIONS")]
        public static void LogAssertion(object message) => Logging.Log(LogType.Assert, message);

        [MethodImpl(OwnFrame)]
        public static void LogFormat(string format, params object[] args) => Logging.Log(LogType.Log, string.Format(format, args));

        [MethodImpl(OwnFrame)]
        public static void LogFormat(LogType logType, LogOption logOptions, Object context, string format, params object[] args) =>
            Logging.Log(logType, string.Format(format, args), logOptions != LogOption.NoStacktrace);
    }
}
