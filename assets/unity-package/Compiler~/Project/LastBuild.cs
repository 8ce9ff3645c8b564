using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;

namespace UnityAgentBridge.Compiler
{
    /// <summary>What Unity's last Editor build left in one project's Library. All of it is only ever read.</summary>
    sealed class LastBuild
    {
        /// <summary>How long before a build Unity may have looked at the disk.</summary>
        public const long UsualLead = 10 * TimeSpan.TicksPerSecond, LongestLead = 2 * TimeSpan.TicksPerMinute;

        public readonly string Project, Dag;

        // The trace of a build's first run of the backend. The second name is Unity 2021's.
        static readonly string[] Traces = { "backend1.traceevents", "backend_profiler0.traceevents" };

        readonly string dataPath, logPath, markerPath;
        readonly FileCache<BuildData> data;
        readonly FileCache<ResponseFile> responses;
        readonly FileCache<HashSet<string>> logs = new((_, bytes) => FailedIn(bytes)), markers = new((_, bytes) => new(Lines(bytes)));
        HashSet<string> failed;

        public LastBuild(string project, string dag)
        {
            (Project, Dag) = (project, dag);
            dataPath = $"{project}/Library/Bee/{dag}-inputdata.json";
            logPath = project + "/Library/Bee/tundra.log.json";
            markerPath = project + "/.agents-unity-bridge/build-settings.txt";
            data = new((_, bytes) => new BuildData(project, bytes));
            responses = new((_, bytes) => new ResponseFile(project, bytes));
        }

        public BuildData Data { get; private set; }

        /// <summary>Unity has seen the files that are no newer than this.</summary>
        public long Began { get; private set; }

        /// <summary>The settings files that existed then, if the bridge was there to list them.</summary>
        public HashSet<string> Listed { get; private set; }

        public void Read()
        {
            responses.Trim();
            Data = data.Get(dataPath) ?? throw CannotTell.Stale($"Library/Bee/{Dag}-inputdata.json cannot be read.");
            failed = logs.Get(logPath) ?? new();
            Listed = markers.Get(markerPath);
            // The input data is written first, but only when it differs. The bridge lists as a build starts, or after the one at launch.
            var starts = new[] { Stamp.Of(markerPath).Time, Math.Max(StartIn(Traces[0]), StartIn(Traces[1])) }.Where(time => time > 0);
            Began = Math.Max(Stamp.Of(dataPath).Time, Math.Min(Stamp.Of(logPath).Time, starts.DefaultIfEmpty().Min()));
        }

        /// <summary>A trace is written as its build ends, and its first event has the time in microseconds since 1970.</summary>
        long StartIn(string trace)
        {
            var (path, head) = ($"{Project}/Library/Bee/{trace}", new char[1000]);
            if (!File.Exists(path)) return 0;
            using var reader = new StreamReader(Disk.Open(path));
            var time = Regex.Match(new string(head, 0, reader.ReadBlock(head)), "\"ts\":(\\d{16}),");
            return time.Success ? DateTime.UnixEpoch.Ticks + 10 * long.Parse(time.Groups[1].Value) : 0;
        }

        public bool HasMovedOn => data.Get(dataPath) != Data;

        public string Artifact(string assembly, string ending) => $"{Project}/Library/Bee/artifacts/{Dag}.dag/{assembly}{ending}";

        public ResponseFile Response(string assembly, string ending = ".rsp") => responses.Get(Artifact(assembly, ending));

        /// <summary>A failed compile leaves the outputs of an earlier one, or none.</summary>
        public bool Succeeded(string assembly) =>
            !failed.Contains(assembly) && File.Exists(Artifact(assembly, ".ref.dll")) &&
            Stamp.Of(Artifact(assembly, ".dll")).Time >= Stamp.Of(Artifact(assembly, ".rsp")).Time;

        /// <summary>With those of its csc.rsp.</summary>
        public HashSet<string> Symbols(BuildData.Assembly assembly) => Response(assembly.Name)?.Symbols ?? assembly.Defines.ToHashSet();

        /// <summary>Of a package, or of "Unity". Null if the build had no such package.</summary>
        public string VersionOf(string name) => name == "Unity" ? Data.UnityVersion :
            Data.Packages.TryGetValue(name, out var folder) ? Json.Parse(Disk.Read(Paths.Full(Project, folder + "/package.json"))).Text("version") ?? "0" : null;

        public Stamp StampOf(string name) => Stamp.Of(Paths.Full(Project, name));

        /// <summary>The file may have changed after the refresh that led to this build, whatever time of writing it was given.</summary>
        public bool IsRecent(string name) => StampOf(name) is var stamp && Math.Max(stamp.Time, stamp.Changed) > Began - LongestLead;

        /// <summary>So close that it counts as missed unless the build shows otherwise.</summary>
        public bool IsJustBefore(string name) => StampOf(name).Time is var time && time > Began - UsualLead && time <= Began;

        /// <summary>Whether a file was added to, or removed from, any folder on the way to this one since the build began.</summary>
        public bool FoldersChanged(string name, string top = "", long lead = 0)
        {
            for (var folder = Paths.Parent(name); folder.Length >= Math.Max(1, top.Length) && !folder.EndsWith(".."); folder = Paths.Parent(folder))
                if (Directory.GetLastWriteTimeUtc(Paths.Full(Project, folder)).Ticks > Began - lead) return true;
            return false;
        }

        static string[] Lines(byte[] bytes) => Encoding.UTF8.GetString(bytes).Split('\n', StringSplitOptions.RemoveEmptyEntries);

        static HashSet<string> FailedIn(byte[] log) =>
            Lines(log).Where(line => line.Contains("\"exitcode\":") && !line.Contains("\"exitcode\":0"))
                .Select(line => Regex.Match(line, "\"annotation\":\"Csc [^\"]*/([^\"/]+)\\.dll").Groups[1].Value).ToHashSet();
    }
}
