using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json;

namespace UnityAgentBridge.Compiler
{
    /// <summary>Answers check requests, and holds what they have in common. Called from one thread.</summary>
    sealed class Workspace
    {
        const int Attempts = 3;

        public readonly Dictionary<string, Unit> Units = new();
        public readonly FileCache<string> Texts = new((_, bytes) => SourceFile.Decode(bytes)), Digests = new((_, bytes) => Digest.Text(bytes));

        /// <summary>Null between checks.</summary>
        public volatile Underway Underway;

        readonly FileCache<Definition> definitions = new((path, bytes) => new Definition(path, bytes));
        readonly string folder, home;
        Settings settings;
        LastBuild build;

        public Workspace(string folder) => (this.folder, home) = (folder, Paths.Full(folder, "../.."));

        public void Answer(JsonElement request, Utf8JsonWriter reply)
        {
            try
            {
                for (var attempt = 0; attempt < Attempts; attempt++)
                {
                    var pass = Check(request);
                    if (build.HasMovedOn) continue;
                    pass.Write(reply);
                    return;
                }
                throw new CannotTell("stale", "Unity keeps changing its compiler inputs. Try again once it has finished compiling.");
            }
            catch (Exception error) when (error is CannotTell or IOException or UnauthorizedAccessException)
            {
                reply.WriteString("code", (error as CannotTell)?.Code ?? "unreadable");
                reply.WriteString("reason", error is CannotTell ? error.Message : $"{error.Message} Fix that, or use `unity-bridge compile`.");
            }
            finally
            {
                Underway = null;
            }
        }

        Pass Check(JsonElement request)
        {
            // Relative to our own project, since the caller may know these folders by other paths.
            var (project, origin) = (Paths.Full(home, request.Text("project")), Paths.Full(home, request.Text("origin")));
            if (build?.Project != origin || build.Dag != request.Text("dag"))
            {
                build = new LastBuild(origin, request.Text("dag"));
                Units.Clear();
            }
            build.Read();
            RequireSameUnity(project);

            var repository = Paths.Full(origin, request.Text("repository") ?? ".");
            var built = new Scan(origin, build.Data, package => Paths.Full(origin, package));
            // A worktree has its own copy of every package in the repository.
            var scan = project == origin ? built : new Scan(project, build.Data,
                package => Paths.Full(Paths.Under(Paths.Full(origin, package), repository) ? project : origin, package));
            (settings ??= new Settings(Path.Combine(folder, "settings.json"))).Require(build, built, scan, definitions);

            var pass = new Pass(this, build, scan, new Membership(build, scan, built, new Definitions(build, scan, definitions)), request.Flag("warnings"));
            pass.Run(request.Texts("paths"));
            foreach (var gone in Units.Keys.Except(build.Data.Assemblies.Keys).ToList()) Units.Remove(gone);
            definitions.Trim();
            // A check of some paths reads only some of the files.
            if (request.Texts("paths").Length > 0) return pass;
            Texts.Trim();
            Digests.Trim();
            return pass;
        }

        void RequireSameUnity(string project)
        {
            var wanted = Texts.Get(project + "/ProjectSettings/ProjectVersion.txt")?.Split('\n')
                .FirstOrDefault(line => line.StartsWith("m_EditorVersion:"))?.Split(':')[1].Trim() ?? "";
            // The China edition adds a suffix, such as c1.
            if (wanted.Split('c')[0] != build.Data.UnityVersion.Split('c')[0])
                throw CannotTell.Stale($"The project is for Unity {wanted}, but was last compiled by {build.Data.UnityVersion}.");
            var ours = typeof(Microsoft.CodeAnalysis.CSharp.CSharpCompilation).Assembly.Location;
            var unitys = Path.Combine(build.Data.Roslyn, Path.GetFileName(ours));
            if (!File.Exists(unitys)) throw CannotTell.Stale($"The compiler that Unity last used is no longer in {build.Data.Roslyn}.");
            if (new FileInfo(unitys).Length != new FileInfo(ours).Length)
                throw new CannotTell("other_compiler", "The compiler service runs another compiler than Unity last used. Run `unity-bridge compile --force`.");
        }
    }
}
