using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    /// <summary>
    /// The problems that a team has accepted, in a file that it commits. Each is one line of text without a line number,
    /// so that it survives edits above it. A line that is there twice excuses two.
    /// </summary>
    sealed class Baseline
    {
        public const string Name = "unity-bridge-baseline.json";
        const int Format = 1;

        /// <summary>The lists of a result that a baseline can shorten, each with its section in the file.</summary>
        static readonly (string list, string section)[] Sections =
            { ("warnings", "warnings"), ("shader_errors", "shader_errors"), ("failures", "failing_tests") };

        readonly JObject file;

        Baseline(JObject file) => this.file = file;

        static string Location => Path.Combine(Bridge.Project, Name);

        /// <exception cref="InvalidDataException">The message says what to do.</exception>
        public static Baseline Load()
        {
            const string remedy = "Run `unity-bridge verify --save-baseline`.";
            var text = Disk.Read(Location) ?? throw new InvalidDataException($"The project has no {Name}. {remedy}");
            JObject file;
            try
            {
                file = Json.Parse(text) as JObject;
            }
            catch (JsonException error)
            {
                throw new InvalidDataException($"{Name} is not valid JSON: {error.Message} Repair it, or start again: {remedy}");
            }
            if (Json.Scalar(file?["format"]) != Format.ToString())
                throw new InvalidDataException($"{Name} is not in format {Format}, which this version reads. " +
                    $"Update the bridge, or start again: {remedy}");
            foreach (var (_, section) in Sections)
                if (file[section] is { } lines && (lines is not JArray || lines.Any(line => line.Type != JTokenType.String)))
                    throw new InvalidDataException($"In {Name}, \"{section}\" must be a list of strings. " +
                        $"Repair it, or start again: {remedy}");
            return new Baseline(file);
        }

        public static Baseline Save(JObject findings)
        {
            var file = new JObject { ["format"] = Format };
            foreach (var (list, section) in Sections)
                file[section] = new JArray((findings[list] ?? new JArray()).Select(Line).OrderBy(line => line, StringComparer.Ordinal));
            Disk.Publish(Location, file.ToString(Formatting.Indented).Replace("\r\n", "\n") + "\n");
            return new Baseline(file);
        }

        /// <summary>Takes what is known out of the findings, and says how many those were.</summary>
        public int Excuse(JObject findings)
        {
            var excused = 0;
            foreach (var (list, section) in Sections)
            {
                if (findings[list] is not JArray found) continue;
                var known = new Dictionary<string, int>();
                foreach (string line in file[section] ?? new JArray()) known[line] = known.TryGetValue(line, out var times) ? times + 1 : 1;
                var fresh = found.Where(item => Line(item) is var line && (!known.ContainsKey(line) || known[line]-- <= 0)).ToList();
                excused += found.Count - fresh.Count;
                findings[list] = new JArray(fresh);
            }
            return excused;
        }

        static string Line(JToken item)
        {
            if (item["name"] != null) return Portable($"{item["mode"]} {item["name"]}");
            // A file outside the project lies elsewhere on each machine.
            var file = (string)item["file"] ?? "";
            if (Path.IsPathRooted(file) || file.StartsWith("../", StringComparison.Ordinal)) file = Path.GetFileName(file);
            return Portable($"{file}: {item["code"]}: {item["message"]}");
        }

        static string Portable(string text) => text.Replace(Bridge.Project + "/", "").Replace(Bridge.Project.Replace('/', '\\') + "\\", "");
    }
}
