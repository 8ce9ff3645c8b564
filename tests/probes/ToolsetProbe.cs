using Newtonsoft.Json.Linq;
using UnityAgentBridge;

/// <summary>Toolset is internal, so this file goes into the package.</summary>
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
