using Game.Combat;
using Game.Core;
using UnityEngine;

public class Player : MonoBehaviour
{
    [SerializeField] float speed = 5f;

    readonly Health health = new Health(100);
    readonly Weapon weapon = new Weapon("Sword", 12);

    public Health Health => health;

    public static string Greeting()
    {
        return "Ready";
    }

    void Start()
    {
        Debug.Log("Player spawned");
    }

    void Update()
    {
        transform.position += Vector3.forward * speed * Time.deltaTime;
    }

    public void Attack(Enemy enemy)
    {
        weapon.Strike(enemy.Health);
    }
}
