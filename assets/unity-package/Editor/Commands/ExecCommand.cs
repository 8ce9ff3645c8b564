using System;
using System.Collections.Generic;
using System.Reflection;
using Newtonsoft.Json.Linq;
using UnityEditor;

namespace UnityBridge
{
    [BridgeCommand("Run C# in the Editor, and give its value and what it logged.", Group = "Code", ReadOnlyIf = nameof(Check),
        Examples = new[] { "exec \"Application.unityVersion\"", "exec \"var p = new Player(); return p.Health;\" --depth 1", "exec \"Player.Greeting()\" --check" })]
    sealed class ExecCommand : Command
    {
        // Static, so it dies with the domain and with the assemblies that the snippets were built against.
        static readonly Dictionary<string, MethodInfo> Compiled = new Dictionary<string, MethodInfo>();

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

        [Param("Compile it even if the same code has run before.")]
        public bool NoCache = false;

        [Param("The path of a csc.dll to use instead of Unity's.")]
        public string Csc = null;

        [Param("The path of a dotnet program to use instead of Unity's.")]
        public string Dotnet = null;

        [Saved] bool began;
        CompilerCall call;
        SnippetRun run;
        bool cached;

        string Key => $"{AllowAsync}\n{Csc}\n{Dotnet}\n{Usings}\n{Code}";

        public override Reply Run()
        {
            // A request without an instance can arrive by git checkout.
            if (Job.Request.IsVersion1) return Reply.NotRun("needs_instance", "exec needs the \"instance\" from state.json in its request.");
            if (string.IsNullOrWhiteSpace(Code)) return Reply.NotRun("invalid_params", "There is no code to run. Give an expression or statements.");
            if (!began && Compile() is { } early) return early;
            if (run == null) return Refusals.Interrupted("A domain reload ended the snippet while it awaited.");
            if (!run.IsOver())
            {
                Report("awaiting");
                return Reply.Pending;
            }
            var result = new JObject { ["cached"] = cached };
            if (EditorUtility.scriptCompilationFailed) result["stale"] = true;
            return run.Finish(result, Depth, Strict);
        }

        /// <summary>Null once the snippet has begun to run.</summary>
        Reply Compile()
        {
            cached = Compiled.TryGetValue(Key, out var entry) && !NoCache && call == null;
            if (!cached)
            {
                JObject reply;
                try
                {
                    Report("compiling the snippet");
                    if (call == null) (call = new CompilerCall()).Start(SnippetInputs.Request(Code, Usings, AllowAsync || Check), Csc, Dotnet);
                    if ((reply = call.Poll()) == null) return Reply.Pending;
                }
                catch (CompilerException error)
                {
                    return Reply.NotRun(error.Code, error.Message);
                }
                if (reply["errors"] is JArray { Count: > 0 } errors)
                    return Reply.Failure("compile_errors", $"The snippet has {Words.Count(errors.Count, "error")} and did not run.",
                        new JObject { ["error_count"] = errors.Count, ["errors"] = errors });
                if (reply["lingers"] is { } work)
                    return Reply.NotRun("outlives_reply", $"Line {work["line"]} uses {work["message"]}, which would go on after the reply. " +
                        "Await the work instead, or pass --allow-async.");
                if (!Check) Compiled[Key] = entry = Load(reply);
            }
            if (Check) return Reply.Success(new JObject { ["checked"] = true });
            Report("running the snippet");
            began = true;
            run = new SnippetRun(entry);
            return null;
        }

        static MethodInfo Load(JObject reply) =>
            LoadedAssemblies.Load(Convert.FromBase64String((string)reply["dll"]), Convert.FromBase64String((string)reply["pdb"])).GetType("Snippet").GetMethod("Run");

        public override void Cancel()
        {
            call?.Cancel();
            run?.Stop();
        }
    }
}
