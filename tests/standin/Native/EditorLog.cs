using System;
using System.IO;

namespace StandIn
{
    static class EditorLog
    {
        static Stream stream;

        public static string Location { get; private set; }

        public static void Open()
        {
            var chosen = Host.Argument("-logFile");
            if (chosen == "-")
            {
                Location = "";
                stream = Console.OpenStandardOutput();
            }
            else
            {
                Location = Files.Slashes(Path.GetFullPath(chosen ?? DefaultFolder() + "/Editor.log"));
                Directory.CreateDirectory(Files.Parent(Location));
                if (chosen == null) KeepPrevious();
                stream = new FileStream(Location, FileMode.Create, FileAccess.Write, FileShare.ReadWrite | FileShare.Delete);
            }
            Write($"Unity Editor version:    {Install.Version} (000000000000)\nBatch mode:              {(Host.BatchMode ? "YES" : "NO")}\n");
            Write("COMMAND LINE ARGUMENTS:\n" + string.Join("\n", Environment.GetCommandLineArgs()));
            Write($"Successfully changed project path to: {Host.Project}\n{Host.Project}");
        }

        public static void Write(string line) => Append(line + "\n");

        public static void Append(string text)
        {
            lock (stream)
            {
                var bytes = System.Text.Encoding.UTF8.GetBytes(text);
                stream.Write(bytes, 0, bytes.Length);
                stream.Flush();
            }
        }

        static void KeepPrevious()
        {
            var previous = Files.Parent(Location) + "/Editor-prev.log";
            try
            {
                File.Delete(previous);
                if (File.Exists(Location)) File.Move(Location, previous);
            }
            catch (IOException)
            {
                // Another Editor that shares the global log is launching too.
            }
        }

        static string DefaultFolder()
        {
            if (Install.AtLeast("6000.5") && !Switches.On("global_log")) return "Logs";
            if (Install.Platform == "WIN") return Variable("LOCALAPPDATA") + "/Unity/Editor";
            if (Install.Platform == "OSX") return Variable("HOME") + "/Library/Logs/Unity";
            return (Variable("XDG_CONFIG_HOME") ?? Variable("HOME") + "/.config") + "/unity3d";
        }

        static string Variable(string name) => Environment.GetEnvironmentVariable(name) is { Length: > 0 } value ? value : null;
    }
}
