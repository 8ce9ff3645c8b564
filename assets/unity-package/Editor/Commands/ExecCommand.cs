using Newtonsoft.Json.Linq;
using UnityEditor;

namespace UnityAgentBridge
{
    [BridgeCommand("Run C# in the Editor, and give its value and what it logged.", Group = "Code", ReadOnlyIf = nameof(Check),
        Examples = new[] { "exec \"Application.unityVersion\"", "exec \"var p = new Player(); return p.Health;\" --depth 1", "exec \"Player.Greeting()\" --check" })]
    sealed class ExecCommand : Command
    {
        [Param("An expression or statements. `-`, or nothing, reads stdin.", Positional = true)]
        public string Code = null;

        [Param("More namespaces to import, separated by commas.")]
        public string Usings = null;

        [Param("Only compile it.")]
        public bool Check = false;

        [Param("How many levels of the value to open.", Min = 1, Max = 8)]
        public int Depth = 3;

        [Param("Fail if it logs an error.")]
        public bool Strict = false;

        [Param("Allow work that goes on after the reply, such as a coroutine.")]
        public bool AllowAsync = false;

        [Param("Run it even if it can end another agent's Play Mode.")]
        public bool Force = false;

        [Param("Compile it even if the same code has run before.")]
        public bool NoCache = false;

        [Param("The path of a csc.dll to use instead of Unity's.")]
        public string Csc = null;

        [Param("The path of a dotnet program to use instead of Unity's.")]
        public string Dotnet = null;

        [Saved] bool began;
        SnippetBuild build;
        SnippetRun run;

        public override Reply Run()
        {
            // A request without an instance can arrive by git checkout.
            if (Job.Request.IsVersion1) return Refusals.NeedsInstance("exec");
            if (string.IsNullOrWhiteSpace(Code)) return Reply.NotRun("invalid_params", "There is no code to run. Give an expression or statements.");
            if (!began && Compile() is { } early) return early;
            if (run == null) return Refusals.Interrupted("A domain reload ended the snippet while it awaited.");
            if (!run.IsOver())
            {
                Report("awaiting");
                return Reply.Pending;
            }
            var result = new JObject { ["cached"] = build.Cached };
            if (EditorUtility.scriptCompilationFailed) result["stale"] = true;
            return run.Finish(result, Depth, Strict);
        }

        /// <summary>Null once the snippet has begun to run.</summary>
        Reply Compile()
        {
            build ??= new SnippetBuild
            {
                Code = Code,
                Usings = Usings,
                Csc = Csc,
                Dotnet = Dotnet,
                AllowAsync = AllowAsync,
                CheckOnly = Check,
                NoCache = NoCache,
            };
            if (build.Step(this, "Await the work instead, or pass --allow-async.") is { } early) return early;
            if (Check) return Reply.Success(new JObject { ["checked"] = true });
            if (!Force && PlayHolder.IsProtectedFrom(Job.Request) && new Hazards(build.Entry).EndsPlay) return PlayHolder.MightEnd("this snippet");
            Report("running the snippet");
            began = true;
            run = new SnippetRun(build.Entry);
            return null;
        }

        public override void Cancel()
        {
            build?.Cancel();
            run?.Stop();
        }
    }
}
