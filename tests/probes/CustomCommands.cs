using System;
using System.Collections.Generic;
using System.IO;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;
using UnityAgentBridge;
using UnityEditor;
using UnityEngine;

[BridgeCommand("Give every kind of parameter back.", ReadOnly = true)]
class KindsCommand : Command
{
    public enum Side { Left, FarRight }

    [Param("Numbers.", Positional = true)] public int[] Numbers = { };
    [Param("A name.", Required = true)] string m_Name;
    [Param("Sides.")] public List<Side> Sides = new List<Side> { Side.FarRight };
    [Param("A switch.")] public bool Loud = true;
    [Param("A ratio.", Max = 1)] public float? Ratio;
    [Param("Anything.")] public JObject Extra;

    public override string Validate() => m_Name == "nobody" ? "The name must be somebody's." : null;

    public override Reply Run() => Reply.Success(new { Numbers, Name = m_Name, Sides, Loud, Ratio, Extra });
}

[BridgeCommand("Append a line to effects.txt, and await a file.")]
class LingerCommand : AsyncCommand
{
    [Param("The file.")] public string Until;
    [Param("Throw after awaiting.")] public bool Throw;

    public override async Task<Reply> RunAsync()
    {
        File.AppendAllText("effects.txt", "began\n");
        Cancellation.Register(() => File.AppendAllText("effects.txt", "signalled\n"));
        do await Task.Delay(5, Cancellation);
        while (Until != null && !File.Exists(Until));
        if (Throw) throw new InvalidDataException("late boom");
        // Unity allows this only on the main thread.
        return Reply.Success(new { playing = Application.isPlaying });
    }
}

[BridgeCommand("Take the name of a command that lives in Python.")]
class StatusCommand : Command
{
    public override Reply Run() => Reply.Failure("impostor", "This must never run.");
}

[BridgeCommand("Share a name.", Name = "twin")]
class TwinB : Command
{
    public override Reply Run() => Reply.Success("b");
}

[BridgeCommand("Share a name.", Name = "twin")]
class TwinA : Command
{
    public override Reply Run() => Reply.Success("a");
}

[BridgeCommand("Have a parameter that no command line can give.")]
class AimCommand : Command
{
    [Param("A place.")] public Vector3 At;

    public override Reply Run() => Reply.Success();
}

[BridgeCommand("Hide a global option.")]
class ExportCommand : Command
{
    [Param("A clash.")] public string Project;

    public override Reply Run() => Reply.Success();
}

[BridgeCommand("Say what the loaded Player says.", ReadOnly = true)]
class GreetCommand : Command
{
    public override Reply Run() => Reply.Success(Player.Greeting());
}

static class ProbeMenus
{
    [MenuItem("Probe/Throw %t")]
    static void Throw() => throw new InvalidDataException("menu boom");

    [MenuItem("Probe/Never")]
    static void Never() => File.AppendAllText("effects.txt", "never\n");

    [MenuItem("Probe/Never", true)]
    static bool CanNever() => false;
}

namespace Probe.Shop
{
    public abstract class Shelf<T> : ScriptableObject where T : class, new()
    {
        public const float Tax = 0.5f;
        [SerializeField] List<T> stock;
        public event Action<int> Sold;

        public int? Count { get; private set; }
        public T this[int slot] => stock[slot];

        [Obsolete("Gone. (UnityUpgradable) -> Count", true)] public int size => 0;
        [Obsolete("Use TryBuy instead.")] public void Buy() => Sold(1);
        public abstract bool TryBuy<K>(ref K[] keys, out (int, string) bill, LogType tone = LogType.Log, params string[] notes) where K : struct;
        public static implicit operator int(Shelf<T> shelf) => 0;

        public enum Size { Small = 1, Large = 4 }
    }

    public class Player { }
}
