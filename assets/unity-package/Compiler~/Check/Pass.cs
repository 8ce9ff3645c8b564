using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.Json;
using Assembly = UnityAgentBridge.Compiler.BuildData.Assembly;

namespace UnityAgentBridge.Compiler
{
    /// <summary>One check: each assembly in dependency order, against fresh references.</summary>
    sealed class Pass
    {
        const int MaxListed = 1000;

        enum State { Prebuilt, Empty, Sound, Failed, Unchecked }

        readonly Workspace workspace;
        readonly LastBuild build;
        readonly Scan scan;
        readonly Membership membership;
        readonly bool listWarnings;
        readonly Dictionary<Assembly, State> states = new();
        readonly Dictionary<string, Surface> libraries = new();
        readonly List<(string Name, Unit Unit)> done = new();
        readonly List<string> compiled = new();

        public Pass(Workspace workspace, LastBuild build, Scan scan, Membership membership, bool listWarnings) =>
            (this.workspace, this.build, this.scan, this.membership, this.listWarnings) = (workspace, build, scan, membership, listWarnings);

        public void Run(string[] paths)
        {
            foreach (var assembly in paths.Length == 0 ? build.Data.Assemblies.Values : AffectedBy(paths)) Visit(assembly);
        }

        IEnumerable<Assembly> AffectedBy(string[] paths)
        {
            var chosen = new HashSet<Assembly>();
            foreach (var path in paths)
            {
                var folder = Paths.Has(path, ".asmdef") || Paths.Has(path, ".asmref") ? Paths.Parent(path) : path;
                var owners = membership.Scripts.Where(owner => folder == "." || owner.Value.Exists(script => Paths.Under(script.Name, folder))).ToList();
                if (owners.Count == 0) throw new CannotTell("not_compiled", $"The Editor compiles no script at {path}. Name a script, or no path.");
                chosen.UnionWith(owners.Select(owner => build.Data.Assemblies[owner.Key]));
            }
            for (var count = 0; count != chosen.Count;)
            {
                count = chosen.Count;
                chosen.UnionWith(build.Data.Assemblies.Values.Where(assembly => assembly.References.Any(chosen.Contains)));
            }
            return chosen;
        }

        State Visit(Assembly assembly)
        {
            if (states.TryGetValue(assembly, out var state)) return state;
            var upstream = Array.ConvertAll(assembly.References, Visit);
            return states[assembly] = upstream.Any(other => other is State.Failed or State.Unchecked) ? State.Unchecked : Check(assembly, upstream);
        }

        State Check(Assembly assembly, State[] upstream)
        {
            var name = assembly.Name;
            var response = build.Response(name) ?? throw CannotTell.Stale($"Unity has not written a response file for {name}.");
            var scripts = membership.Scripts.GetValueOrDefault(name) ?? new();
            // Scripts in packages that cannot be edited are taken from Unity's list.
            var others = response.SourcesOutside(scan);
            if (scripts.Count + others.Count == 0) return State.Empty;
            if (scripts.Count == 0 && others.Count == response.Sources.Count && upstream.All(other => other == State.Prebuilt) && build.Succeeded(name))
                return State.Prebuilt;

            if (!workspace.Units.TryGetValue(name, out var unit) || !unit.Recipe.IsCurrent(build, assembly, workspace.Digests))
                unit = workspace.Units[name] = new Unit(name, new Recipe(build, assembly, workspace.Digests), workspace.Digests);

            // A csc.rsp can name further scripts.
            var named = unit.Recipe.Arguments.SourceFiles.Select(file => Paths.Name(build.Project, file.Path)).Except(scripts.Select(script => script.Name));
            var extra = others.Union(named).Select(file => Paths.Full(build.Project, file));
            // A worktree's scripts go by their paths in the main checkout, which Unity's options refer to.
            var sources = scripts.Select(script => (Path: Paths.Full(build.Project, script.Name), Text: workspace.Texts.Get(script.Path, script.Stamp)))
                .Concat(extra.Select(path => (Path: path, Text: workspace.Texts.Get(path)))).ToList();
            if (sources.Find(source => source.Text == null).Path is { } unreadable)
                throw new CannotTell("unreadable", $"{Paths.Name(build.Project, unreadable)} cannot be read. Try again, or use `unity-bridge compile`.");
            sources.Sort((a, b) => string.CompareOrdinal(a.Path, b.Path));

            workspace.Underway = new Underway(unit.Recipe, scripts);
            if (unit.Check(sources, unit.Recipe.References.Select(one => Find(one.Path, one.Assembly)).ToArray(), listWarnings)) compiled.Add(name);
            done.Add((name, unit));
            return unit.Findings.Exists(finding => finding.IsError) ? State.Failed : State.Sound;
        }

        Surface Find(string path, string assembly)
        {
            var state = assembly == null ? State.Prebuilt : states[build.Data.Assemblies[assembly]];
            if (state != State.Prebuilt) return state == State.Empty ? null : workspace.Units[assembly].Surface();
            if (libraries.TryGetValue(path, out var known)) return known;
            return libraries[path] = new Surface(References.Get(path) ?? throw CannotTell.Stale($"{path}, which Unity last compiled against, cannot be read."));
        }

        public void Write(Utf8JsonWriter reply)
        {
            reply.WriteStartObject("result");
            WriteNames(reply, "assemblies", done.Select(one => one.Name));
            WriteNames(reply, "recompiled", compiled);
            WriteNames(reply, "unchecked", states.Where(pair => pair.Value == State.Unchecked).Select(pair => pair.Key.Name));
            reply.WriteBoolean("warnings_complete", done.TrueForAll(one => one.Unit.IsExact));
            WriteFindings(reply, "error", list: true);
            WriteFindings(reply, "warning", listWarnings);
            reply.WriteEndObject();
        }

        void WriteFindings(Utf8JsonWriter reply, string kind, bool list)
        {
            var found = done.SelectMany(one => one.Unit.Findings.Where(finding => finding.IsError == (kind == "error"))
                .OrderBy(finding => finding.File, StringComparer.Ordinal).ThenBy(finding => (finding.Line, finding.Column))
                .Select(finding => (Assembly: one.Name, Finding: finding))).ToList();
            reply.WriteNumber(kind + "_count", found.Count);
            if (!list) return;
            reply.WriteStartArray(kind + "s");
            foreach (var (assembly, finding) in found.Take(MaxListed)) finding.Write(reply, build.Project, assembly);
            reply.WriteEndArray();
        }

        static void WriteNames(Utf8JsonWriter reply, string key, IEnumerable<string> names)
        {
            reply.WriteStartArray(key);
            foreach (var name in names) reply.WriteStringValue(name);
            reply.WriteEndArray();
        }
    }
}
