using UnityEditor;
using UnityEngine;

public static class BalanceReport
{
    [MenuItem("Game/Balance Report")]
    public static void Print()
    {
        var health = new Game.Core.Health(30);
        var sword = new Game.Combat.Weapon("Sword", 12);
        var strikes = 0;
        for (; !health.IsDead; strikes++)
        {
            sword.Strike(health);
        }
        Debug.Log($"An enemy falls after {strikes} strikes");
    }
}
