using System;
using System.Diagnostics;
using System.IO;
using System.Threading;

namespace StandIn
{
    /// <summary>The driver's channel: one JSON line each way, on a thread that no dialog or reload can stop.</summary>
    static class Control
    {
        // Tells replies from anything that the runtime or a child process prints.
        const string Marker = "@stand-in ";

        static readonly StreamReader input = new StreamReader(Console.OpenStandardInput());
        static readonly StreamWriter output = new StreamWriter(Console.OpenStandardOutput());

        public static void Start()
        {
            // Read here, because whichever thread first touches Host is recorded as the main one.
            _ = Host.Now;
            var settings = Json.Parse(input.ReadLine());
            Switches.Set(settings.Get("switches").Fields());
            CompilerCache.Folder = settings.Get("cache").Text();
            Compile.ServerOptions = string.Join(" ", settings.Get("server").Texts());
            foreach (var point in Switches.Value("hold_at_launch").Texts()) Holds.Arm(point);
            new Thread(Listen) { IsBackground = true, Name = "Control" }.Start();
        }

        public static void Launched() => Reply(0, "result", null);

        static void Listen()
        {
            for (string line; (line = input.ReadLine()) != null;)
            {
                var request = Json.Parse(line);
                var id = request.Get("id").Int();
                var name = request.Get("action").Text();
                var arguments = request.Get("args");
                if (Actions.NeedsMainThread(name)) MainLoop.Post(() => Answer(id, () => Actions.OnMainThread(name, arguments)));
                else Answer(id, () => Actions.AtOnce(name, arguments));
            }
            // The pipe closes when the driver dies, however it dies.
            Process.GetCurrentProcess().Kill();
        }

        static void Answer(int id, Func<object> action)
        {
            try
            {
                Reply(id, "result", action());
            }
            catch (Exception error)
            {
                Reply(id, "error", Wire.Describe(error));
            }
        }

        static void Reply(int id, string key, object value)
        {
            var line = Marker + Json.Write(new Map { ["id"] = id, [key] = value });
            lock (output)
            {
                output.WriteLine(line);
                output.Flush();
            }
        }
    }
}
