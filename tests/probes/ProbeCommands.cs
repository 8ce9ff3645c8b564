using System.IO;
using Newtonsoft.Json.Linq;
using UnityAgentBridge;
using UnityEditor;

/// <summary>A side effect that shows how often a command ran.</summary>
[BridgeCommand("Append a line to effects.txt.")]
class AppendCommand : Command
{
    [Param("The line.", Positional = true)] public string Line = "ran";
    [Param("Stay unfinished until this file exists.")] public string Until;
    [Param("Ask for a domain reload after appending.")] public bool Reload;

    [Saved] bool appended;

    public override Reply Run()
    {
        if (!appended)
        {
            File.AppendAllText("effects.txt", Line + "\n");
            appended = true;
            Report("lingering");
            if (Reload)
            {
                EditorUtility.RequestScriptReload();
                return Reply.Pending;
            }
        }
        return Until == null || File.Exists(Until) ? Reply.Success(Line) : Reply.Pending;
    }

    public override void Cancel() => File.AppendAllText("effects.txt", "cancelled\n");
}

[BridgeCommand("Give the parameters back.", ReadOnly = true)]
class EchoCommand : Command
{
    public enum Key { Tab, PageUp }

    [Param("A number.", Positional = true)] public double X = 0.5;
    [Param("A count.", Min = 1, Max = 9)] public int Times = 1;
    [Param("A choice.")] public Key Press = Key.Tab;
    [Param("Characters of padding.")] public int Pad;

    public override Reply Run() =>
        Reply.Success(new JObject { ["x"] = X, ["times"] = Times, ["press"] = Press.ToString(), ["pad"] = new string('x', Pad) });
}

[BridgeCommand("Throw.")]
class ExplodeCommand : Command
{
    public override Reply Run() => throw new InvalidDataException("boom");
}

[BridgeCommand("Take a built-in command's name.", Name = "log")]
class Impostor : Command
{
    public override Reply Run() => Reply.Failure("impostor", "This must never run.");
}
