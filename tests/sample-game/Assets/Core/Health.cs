using UnityEngine;

namespace Game.Core
{
    public class Health
    {
        public Health(int maximum)
        {
            Maximum = maximum;
            Current = maximum;
        }

        public int Maximum { get; }
        public int Current { get; private set; }
        public bool IsDead => Current == 0;

        public void Damage(int amount)
        {
            Current = Mathf.Max(0, Current - amount);
        }

        public void Heal(int amount)
        {
            Current = Mathf.Min(Maximum, Current + amount);
        }
    }
}
