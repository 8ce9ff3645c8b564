using Game.Combat;
using Game.Core;
using NUnit.Framework;

namespace Game.Tests
{
    [Category("Combat")]
    public class WeaponTests
    {
        [Test]
        public void AStrongBlowKills()
        {
            var target = new Health(10);
            new Weapon("Axe", 12).Strike(target);
            Assert.IsTrue(target.IsDead);
        }
    }
}
