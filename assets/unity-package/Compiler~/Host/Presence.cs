using System;
using System.Diagnostics;
using System.IO;

namespace UnityAgentBridge.Compiler
{
    /// <summary>service.json, which names the project's one service. The last to write it stays, and any other leaves.</summary>
    sealed class Presence
    {
        public readonly string Token = Guid.NewGuid().ToString("N").Substring(0, 12);

        readonly string path, host, build = Path.GetFileName(Path.GetDirectoryName(typeof(Presence).Assembly.Location));
        readonly Process self = Process.GetCurrentProcess();
        int beat;

        public Presence(string folder, string host)
        {
            path = Path.Combine(folder, "service.json");
            this.host = host;
        }

        public void TakeOver()
        {
            var before = Json.Parse(Disk.Read(path));
            if (before.Text("host") == host) End((int)before.Number("pid"), before.Number("started"));
            if (!Write()) throw new IOException($"Cannot write {path}.");
        }

        /// <summary>False once another service has taken over, or the file has been deleted.</summary>
        public bool Beat()
        {
            if (!File.Exists(path) || (Json.Parse(Disk.Read(path)).Text("token") ?? Token) != Token) return false;
            Write();
            return true;
        }

        public void Leave() => Disk.Try(() => File.Delete(path));

        bool Write() => Disk.Publish(path, Json.Object(json =>
        {
            json.WriteString("token", Token);
            json.WriteString("build", build);
            json.WriteString("host", host);
            json.WriteNumber("pid", self.Id);
            json.WriteNumber("started", StartOf(self));
            json.WriteNumber("beat", ++beat);
        }));

        /// <summary>A frozen service cannot leave by itself. Its id may have been reused, so its name and age must match too.</summary>
        void End(int pid, long started)
        {
            try
            {
                using var other = Process.GetProcessById(pid);
                if (pid != self.Id && other.ProcessName == self.ProcessName && Math.Abs(StartOf(other) - started) < 500) other.Kill();
            }
            catch (SystemException)
            {
                // It has gone, or is not ours to end.
            }
        }

        static long StartOf(Process process) => new DateTimeOffset(process.StartTime).ToUnixTimeMilliseconds();
    }
}
