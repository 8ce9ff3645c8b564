using System;
using System.IO;
using UnityAgentBridge;
using UnityEditor;
using UnityEngine;

[BridgeCommand("Add enemies to the level's spawn table.", Group = "Game", Examples = new[] { "spawn --x 1 --prefab Goblin" })]
class SpawnCommand : Command
{
    const string Table = "Assets/Spawns.csv";

    [Param("The enemy's prefab.", Required = true)] public string Prefab = "";
    [Param("Metres east of the start.")] public float X;
    [Param("How many.", Min = 1, Max = 20)] public int Count = 1;
    [Param("An item that they drop; may be repeated.")] public string[] Loot = { "Coin" };

    public override Reply Run()
    {
        File.AppendAllText(Table, FormattableString.Invariant($"{Prefab},{X},{Count},{string.Join(" ", Loot)}\n"));
        AssetDatabase.ImportAsset(Table);
        return Reply.Success(new { prefab = Prefab, at = new Vector3(X, 0, 0), count = Count, loot = Loot });
    }
}
