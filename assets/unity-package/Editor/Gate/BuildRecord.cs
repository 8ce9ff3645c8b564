using System.Collections.Generic;
using Newtonsoft.Json.Linq;
using UnityEditor;

namespace UnityAgentBridge
{
    /// <summary>
    /// The diagnostics that stand now. Unity reports each only once, and its Console can be cleared,
    /// so every verdict is read from here.
    /// </summary>
    sealed class BuildRecord
    {
        const string Key = "UnityAgentBridge.Record", CountKey = "UnityAgentBridge.Standing";
        const int MaxListed = 1000;
        const string Ours = nameof(UnityAgentBridge) + ".";

        readonly Outbox outbox;
        List<Diagnostic> compiler, other;
        HashSet<string> warningsKnown;

        public BuildRecord(Outbox outbox, bool firstDomain)
        {
            this.outbox = outbox;
            if (firstDomain) SessionState.EraseString(Key);
            StandingCount = firstDomain ? 0 : SessionState.GetInt(CountKey, 0);
        }

        public int StandingCount { get; private set; }

        public List<Diagnostic> CompileErrors => Load().compiler.FindAll(d => d.IsError);
        public List<Diagnostic> Warnings => Load().compiler.FindAll(d => !d.IsError);

        /// <summary>What the last verdict found wrong that the compiler did not report.</summary>
        public List<Diagnostic> Other => Load().other;

        /// <summary>Unity reports an assembly's warnings only when it compiles it, which may have been before we started.</summary>
        public bool KnowsAllWarnings(Receipt receipt) => receipt != null && Load().warningsKnown.IsSupersetOf(receipt.Assemblies.Keys);

        /// <summary>Replaces the errors, and the warnings of every assembly that is not in <paramref name="untouched"/>.</summary>
        public void BeginBuild(ICollection<string> untouched, IEnumerable<string> rebuilt)
        {
            Load().compiler.RemoveAll(d => d.IsError || d.Assembly == null || !untouched.Contains(d.Assembly));
            warningsKnown.RemoveWhere(name => !untouched.Contains(name));
            warningsKnown.UnionWith(rebuilt);
            other.Clear();
        }

        public void Add(List<Diagnostic> messages, Receipt receipt)
        {
            if (messages.Count == 0) return;
            var layout = new ProjectLayout();
            var seen = new HashSet<string>(Load().compiler.ConvertAll(d => d.ToString()));
            foreach (var message in messages)
            {
                if (message.File != null) message.File = layout.OnDisk(message.File) ?? ProjectLayout.Relative(message.File);
                if (message.File != null && receipt != null && receipt.Sources.TryGetValue(message.File, out var assembly)) message.Assembly = assembly;
                // A project's analyzers may see our package too, and the user cannot act on that.
                if (!message.IsError && message.Assembly?.StartsWith(Ours, System.StringComparison.Ordinal) == true) continue;
                if (seen.Add(message.ToString())) compiler.Add(message);
            }
        }

        public void SetOther(List<Diagnostic> problems)
        {
            if (problems.Count == 0 && Other.Count == 0) return;
            Load().other = problems;
            Save();
        }

        public void Save()
        {
            var json = new JObject { ["compiler"] = ToJson(Load().compiler, int.MaxValue), ["other"] = ToJson(other, int.MaxValue), ["known"] = string.Join("/", warningsKnown) };
            SessionState.SetString(Key, Json.Text(json));
            SessionState.SetInt(CountKey, StandingCount = Standing().Count);
            Publish();
        }

        /// <summary>A bad assembly definition stops the build, so errors from an earlier one may be out of date.</summary>
        public List<Diagnostic> Standing() => Other.Count > 0 ? other : CompileErrors;

        public void Publish() => outbox.Publish("compile.json", Json.Text(new JObject { ["errors"] = ToJson(Standing()) }));

        public static JArray ToJson(List<Diagnostic> diagnostics, int limit = MaxListed)
        {
            var array = new JArray();
            for (var i = 0; i < diagnostics.Count && i < limit; i++) array.Add(diagnostics[i].ToJson());
            return array;
        }

        BuildRecord Load()
        {
            if (compiler != null) return this;
            (compiler, other, warningsKnown) = (new List<Diagnostic>(), new List<Diagnostic>(), new HashSet<string>());
            var text = SessionState.GetString(Key, "");
            if (text == "") return this;
            var json = Json.Parse(text);
            foreach (var item in (JArray)json["compiler"]) compiler.Add(Diagnostic.From(item));
            foreach (var item in (JArray)json["other"]) other.Add(Diagnostic.From(item));
            warningsKnown.UnionWith(((string)json["known"]).Split('/'));
            return this;
        }
    }
}
