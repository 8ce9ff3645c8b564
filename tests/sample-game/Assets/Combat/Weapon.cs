using Game.Core;

namespace Game.Combat
{
    public class Weapon
    {
        public Weapon(string name, int damage)
        {
            Name = name;
            Damage = damage;
        }

        public string Name { get; }
        public int Damage { get; }

        public void Strike(Health target)
        {
            target.Damage(Damage);
        }
    }
}
