using System;
using StandIn;

namespace UnityEngine
{
    public class Application
    {
        public delegate void LogCallback(string condition, string stackTrace, LogType type);

        public static string dataPath => Fact("get_dataPath", "project") + "/Assets";
        public static string unityVersion => Native.Fact("version").Text();
        public static string consoleLogPath => Fact("get_consoleLogPath", "log").Text();
        public static bool isBatchMode => Fact("get_isBatchMode", "batch_mode").Bool();
        public static bool isPlaying => Native.Main("get_isPlaying").Playing;
        public static bool isFocused => Native.Call("get_isFocused", "switch", "focused").Bool();

        public static bool runInBackground
        {
            get => Native.Main("get_runInBackground").RunInBackground;
            set => Native.Main("set_runInBackground").RunInBackground = value;
        }

        public static event LogCallback logMessageReceived
        {
            add { Logging.MainThread += value; Logging.CallbackDefined = true; }
            remove => Logging.MainThread -= value;
        }

        public static event LogCallback logMessageReceivedThreaded
        {
            add { Logging.Threaded += value; Logging.CallbackDefined = true; }
            remove => Logging.Threaded -= value;
        }

        static object Fact(string member, string name)
        {
            Native.Main(member);
            return Native.Fact(name);
        }
    }

    public class UnityException : SystemException
    {
        public UnityException(string message) : base(message) { }
    }
}
