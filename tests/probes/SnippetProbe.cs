using System;
using System.Linq;
using System.Reflection;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;
using UnityBridge;

/// <summary>Drives the Editor's client of the compiler service. It is internal, so this file goes into the package.</summary>
[BridgeCommand("Compile statements with the service and run them.", ReadOnly = true)]
class SnippetProbeCommand : Command
{
    [Param("The statements.", Positional = true)] public string Code;
    [Param("Another csc.dll.")] public string Csc;
    [Param("Another dotnet.")] public string Dotnet;

    [Saved] readonly CompilerCall call = new CompilerCall();

    public override Reply Run()
    {
        try
        {
            if (!call.IsPending) call.Start(Request(), Csc, Dotnet);
            if (call.Poll() is not { } reply) return Reply.Pending;
            if (reply["dll"] == null) return Reply.Failure("compile_errors", "It did not compile.", reply);
            var assembly = Assembly.Load(Convert.FromBase64String((string)reply["dll"]), Convert.FromBase64String((string)reply["pdb"]));
            var task = (Task<object>)assembly.GetType("Snippet").GetMethod("Run").Invoke(null, null);
            return Reply.Success(task.Result?.ToString());
        }
        catch (CompilerException error)
        {
            return Reply.NotRun(error.Code, error.Message);
        }
    }

    JObject Request() => new JObject
    {
        ["kind"] = "snippet",
        ["name"] = "Snippet" + Guid.NewGuid().ToString("N"),
        ["code"] = Code,
        ["usings"] = new JArray("System"),
        ["references"] = new JArray(AppDomain.CurrentDomain.GetAssemblies().Where(a => !a.IsDynamic && a.Location != "").Select(a => a.Location)),
    };
}

[BridgeCommand("Find the compiler in an install.", ReadOnly = true)]
class ToolsetProbeCommand : Command
{
    [Param("What Unity would give as applicationContentsPath.", Positional = true)] public string Contents;

    public override Reply Run()
    {
        try
        {
            var tools = new Toolset(Contents, null, null);
            return Reply.Success(new JArray(tools.Dotnet, tools.Roslyn));
        }
        catch (CompilerException error)
        {
            return Reply.NotRun(error.Code, error.Message);
        }
    }
}
