using System;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;
using UnityEditor;
using UnityEngine;

namespace StandIn
{
    /// <summary>Where the host enters a new script domain.</summary>
    static class Entry
    {
        // Fields, so that the collector keeps what the function pointers call.
        static readonly Wire.Handler serve = request => Wire.Serve(request, Dispatch);
        static readonly Wire.Signal tick = Tick;

        static readonly UnitySynchronizationContext context = new UnitySynchronizationContext();
        static object switches;
        static bool updated;

        public static object Switch(string name) => switches.Get(name);

        static void Main(string[] arguments)
        {
            Native.Attach((IntPtr)long.Parse(arguments[0], CultureInfo.InvariantCulture));
            Native.State.ScriptCall = Marshal.GetFunctionPointerForDelegate(serve);
            Native.State.ScriptTick = Marshal.GetFunctionPointerForDelegate(tick);
            AppDomain.CurrentDomain.UnhandledException += (_, unhandled) => Logging.Exception((Exception)unhandled.ExceptionObject);
            Console.SetOut(new LogWriter());
            Recorder.Attach();
            Windows.Attach();
            Authoring.Attach();
        }

        static object Dispatch(string name, object args)
        {
            switch (name)
            {
                case "switches": Apply(args.At(0)); break;
                case "load": Scripts.Load(args.At(0).Texts(), args.At(1).Bool()); break;
                case "logged": Native.RunScripts(() => Logging.Notify(args.At(0).Text(), "", (LogType)args.At(1).Int())); break;
                case "begin_game": World.Begin(args.At(0).Bool()); break;
                case "end_game": World.End(); break;
                case "frame": Frames.Run((float)(double)args.At(0)); break;
                case "drop_log_callback": Logging.CallbackDefined = false; break;
                case "call": return ScriptActions.Call(args.At(0).Get("method").Text(), args.At(0).Get("args").Items());
                case "menu": return ScriptActions.Menu(args.At(0).Get("path").Text());
                case "log": ScriptActions.Log(args.At(0)); break;
                case "world": return Authoring.Dispatch(args.At(0).Text(), args.At(1));
                case "postprocess": AssetPostprocessor.Tell(args.At(0).Texts()); break;
                default: Subscribers.Raise(name, args); break;
            }
            return null;
        }

        static void Apply(object changed)
        {
            Gpu.Switches = switches = changed;
            SynchronizationContext.SetSynchronizationContext(context);
            var culture = CultureInfo.GetCultureInfo(Switch("culture").Text());
            CultureInfo.DefaultThreadCurrentCulture = Thread.CurrentThread.CurrentCulture = culture;
            Subscribers.PlaceThrowers(Switch("throwing_subscribers").Texts());
        }

        static void Tick()
        {
            context.RunWaiting();
            Windows.Tick();
            var began = Stopwatch.GetTimestamp();
            var allocated = GC.GetAllocatedBytesForCurrentThread();
            try
            {
                // One call for the whole list, so a subscriber that throws skips the later ones.
                EditorApplication.update?.Invoke();
            }
            catch (Exception error)
            {
                Logging.Exception(error);
            }
            Native.State.UpdateBytes += GC.GetAllocatedBytesForCurrentThread() - allocated;
            if (!updated) Native.State.FirstUpdateTime = Stopwatch.GetTimestamp() - began;
            updated = true;
            Undo.FlushUndoRecordObjects();
            ObjectChangeEvents.Publish();

            var delayed = EditorApplication.delayCall;
            if (delayed == null || Switch("delay_call_starved").Bool()) return;
            EditorApplication.delayCall = null;
            Native.RunScripts(delayed.Invoke);
        }

        /// <summary>Unity sends standard output to the Editor log.</summary>
        sealed class LogWriter : TextWriter
        {
            public override Encoding Encoding => Encoding.UTF8;
            public override void Write(char value) => Write(value.ToString());
            public override void Write(char[] buffer, int index, int count) => Write(new string(buffer, index, count));
            public override void Write(string value) => Native.CallFromAnyThread("print", value ?? "");
        }
    }
}
