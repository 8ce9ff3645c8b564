using Game.Core;
using NUnit.Framework;

namespace Game.Tests
{
    public class HealthTests
    {
        [TestCase(30, 70)]
        [TestCase(150, 0)]
        public void DamageLowersHealth(int damage, int left)
        {
            var health = new Health(100);
            health.Damage(damage);
            Assert.AreEqual(left, health.Current);
        }

        [Test]
        public void HealingStopsAtTheMaximum()
        {
            var health = new Health(100);
            health.Damage(10);
            health.Heal(50);
            Assert.AreEqual(100, health.Current);
        }
    }
}
