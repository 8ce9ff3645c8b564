using System.Collections;
using System.IO;
using NUnit.Framework;
using UnityEngine.TestTools;

namespace Probe
{
    public class Playing
    {
        static int runs;

        [Test]
        public void StaticsAreFresh() => Assert.AreEqual(1, ++runs);

        [UnityTest]
        public IEnumerator Waits()
        {
            while (File.Exists("play-waits.on")) yield return null;
        }
    }
}
