using System;
using System.Diagnostics;
using System.Reflection;
using UnityEngine;

namespace StandIn
{
    /// <summary>A log's way to the Console and to the callbacks.</summary>
    static class Logging
    {
        [ThreadStatic] static bool inCallback;

        public static Application.LogCallback MainThread, Threaded;

        /// <summary>The native side's record that anyone listens. It can be lost; subscribing sets it again.</summary>
        public static volatile bool CallbackDefined;

        public static void Log(LogType type, object message, bool withStack = true)
        {
            var text = message is IFormattable value ? value.ToString(null, System.Globalization.CultureInfo.InvariantCulture) : message?.ToString() ?? "Null";
            Emit(type, text, withStack ? new StackText().AddLogFrames(new StackTrace(true)) : new StackText());
        }

        public static void Exception(Exception error, StackTrace loggedFrom = null)
        {
            while (error is TargetInvocationException && error.InnerException != null) error = error.InnerException;
            var stack = new StackText().AddException(error);
            if (loggedFrom != null) stack.AddLogFrames(loggedFrom);
            while (error.InnerException != null) error = error.InnerException;
            Emit(LogType.Exception, $"{error.GetType().Name}: {error.Message}", stack);
        }

        static void Emit(LogType type, string message, StackText stack)
        {
            var frames = stack.ToString();
            Native.CallFromAnyThread("log", (int)type, message, frames, stack.File, stack.Line);
            Notify(message, frames, type);
        }

        public static void Notify(string message, string stack, LogType type)
        {
            // What a callback logs is not passed to callbacks again.
            if (!CallbackDefined || inCallback) return;
            inCallback = true;
            try
            {
                if (Native.OnMainThread) MainThread?.Invoke(message, stack, type);
                Threaded?.Invoke(message, stack, type);
            }
            catch (Exception error)
            {
                Exception(error);
            }
            finally
            {
                inCallback = false;
            }
        }
    }
}
