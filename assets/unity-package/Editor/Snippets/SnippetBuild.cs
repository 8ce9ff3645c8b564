using System;
using System.Collections.Generic;
using System.Reflection;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    /// <summary>Turns a snippet into a method, through the compiler service or from an earlier call.</summary>
    sealed class SnippetBuild
    {
        // Static, so it dies with the domain and with the assemblies that the snippets were built against.
        static readonly Dictionary<string, MethodInfo> Compiled = new Dictionary<string, MethodInfo>();

        public string Code, Usings, Csc, Dotnet;
        public bool AllowAsync, CheckOnly, NoCache;
        CompilerCall call;

        public MethodInfo Entry { get; private set; }
        public bool Cached { get; private set; }

        string Key => $"{AllowAsync}\n{Csc}\n{Dotnet}\n{Usings}\n{Code}";

        /// <summary>Null once the snippet has compiled, and until then what its command answers.</summary>
        /// <param name="ifItLingers">The advice for code that would go on after the reply.</param>
        public Reply Step(Command owner, string ifItLingers)
        {
            Cached = Compiled.TryGetValue(Key, out var earlier) && !NoCache && call == null;
            if (Cached)
            {
                Entry = earlier;
                return null;
            }
            JObject reply;
            try
            {
                owner.Report("compiling the snippet");
                if (call == null)
                    (call = new CompilerCall()).Start(SnippetInputs.Request(Code, Usings, AllowAsync || CheckOnly), Csc, Dotnet);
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
                return Reply.NotRun("outlives_reply",
                    $"Line {work["line"]} uses {work["message"]}, which would go on after the reply. {ifItLingers}");
            if (!CheckOnly) Compiled[Key] = Entry = Load(reply);
            return null;
        }

        public void Cancel() => call?.Cancel();

        static MethodInfo Load(JObject reply) =>
            LoadedAssemblies.Load(Convert.FromBase64String((string)reply["dll"]), Convert.FromBase64String((string)reply["pdb"]))
                .GetType("Snippet").GetMethod("Run");
    }
}
