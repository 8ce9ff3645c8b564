using System;
using System.Diagnostics;
using System.IO;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    /// <summary>
    /// One request to the compiler service. Keep it in a [Saved] field, call <see cref="Start"/>, then <see cref="Poll"/> on each tick.
    /// Requests change nothing, so one that a dead or hung service took is simply sent to its successor.
    /// </summary>
    sealed class CompilerCall
    {
        const double LookSeconds = 0.05, SilentSeconds = 5;
        const int MaxLaunches = 3;

        static readonly string Host = Platform.Host();

        [Saved] string request, csc, dotnet;

        /// <summary>The token of the service that has the request, and the stem of the request's files.</summary>
        [Saved] string token, stem;

        /// <summary>The token of the last service that was found dead, hung or outdated.</summary>
        [Saved] string rejected;

        [Saved] int launches;
        long beat;
        double heardAt, lookedAt;

        /// <summary>True from <see cref="Start"/> until the reply, an error or <see cref="Cancel"/>.</summary>
        public bool IsPending => request != null;

        /// <param name="csc">A csc.dll to use instead of Unity's.</param>
        /// <param name="dotnet">A dotnet program to use instead of Unity's.</param>
        public void Start(JObject body, string csc = null, string dotnet = null)
        {
            Cancel();
            (request, this.csc, this.dotnet, rejected, launches) = (Json.Text(body), csc, dotnet, null, 0);
        }

        /// <summary>The reply, or null if it has not come yet. Never blocks, and is cheap enough to call in a loop.</summary>
        /// <exception cref="CompilerException">No reply will come.</exception>
        public JObject Poll()
        {
            try
            {
                if (token != null && Read(stem + ".reply") is { } reply)
                {
                    Cancel();
                    return reply["error"] is { } error ? throw new CompilerException("The compiler service failed: " + Words.Clip((string)error, 1000)) : reply;
                }
                if (token == null || Clock.Now - lookedAt > LookSeconds) Look();
                return null;
            }
            catch (Exception error) when (error is CompilerException || Disk.IsFault(error))
            {
                Cancel();
                throw error as CompilerException ?? new CompilerException($"Cannot use {ServiceBuild.Folder}: {error.Message} Delete that folder and try again.");
            }
        }

        public void Cancel()
        {
            Withdraw();
            request = null;
        }

        void Look()
        {
            lookedAt = Clock.Now;
            var build = ServiceBuild.For(csc, dotnet);
            var service = Read("service.json");
            var found = (string)service?["token"];
            // On Windows the file cannot be read while it is being replaced.
            if (token != null && found == null && File.Exists(At("service.json")) && !IsSilent(beat)) return;
            if (found != null && found != rejected)
            {
                if (found != token) heardAt = 0;
                if ((string)service["build"] == build.Name && !IsGone(service) && !IsSilent((long)service["beat"]))
                {
                    build.Arrived();
                    if (found != token) Post(found);
                    return;
                }
                rejected = found;
            }
            Withdraw();
            Replace(build);
        }

        void Replace(ServiceBuild build)
        {
            if (build.IsStarting()) return;
            if (launches == MaxLaunches)
                throw new CompilerException($"The compiler service stopped {MaxLaunches} times without answering. " +
                    Words.Clip(Disk.Read(At("crash.log")) ?? "The code may be too much for the compiler: try a smaller piece.", 1000));
            RefuseLink();
            if (!build.Step()) return;
            launches++;
            build.Launch();
        }

        void Post(string to)
        {
            Withdraw();
            RefuseLink();
            (token, stem) = (to, to + "." + Guid.NewGuid().ToString("N").Substring(0, 12));
            Disk.Publish(At(stem + ".request"), request);
        }

        void Withdraw()
        {
            if (token == null) return;
            Disk.Try(() => File.Delete(At(stem + ".request")));
            Disk.Try(() => File.Delete(At(stem + ".reply")));
            token = null;
        }

        bool IsSilent(long now)
        {
            // A file that is already old needs only a second more to prove it.
            if (heardAt == 0) heardAt = Clock.Now - Math.Min(SilentSeconds - 1, Clock.SecondsSince(File.GetLastWriteTimeUtc(At("service.json")).Ticks));
            else if (now != beat) heardAt = Clock.Now;
            beat = now;
            return Clock.Now - heardAt > SilentSeconds;
        }

        /// <summary>Asked only of a service that is slow to answer, since looking for a process takes time.</summary>
        bool IsGone(JObject service)
        {
            if (token == null || (string)service["host"] != Host) return false;
            try
            {
                using var process = Process.GetProcessById((int)service["pid"]);
                return process.HasExited;
            }
            catch (ArgumentException)
            {
                return true;
            }
            catch (SystemException)
            {
                // Not ours to look at. The beat decides.
                return false;
            }
        }

        static void RefuseLink()
        {
            if (Disk.IsLink(new DirectoryInfo(ServiceBuild.Folder))) throw new IOException("It is a symbolic link.");
        }

        static string At(string name) => Path.Combine(ServiceBuild.Folder, name);

        static JObject Read(string name)
        {
            try
            {
                return Disk.Read(At(name)) is { } text ? Json.Parse(text) as JObject : null;
            }
            catch (JsonReaderException)
            {
                return null;
            }
        }
    }
}
