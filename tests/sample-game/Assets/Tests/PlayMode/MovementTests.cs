using System.Collections;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.SceneManagement;
using UnityEngine.TestTools;

namespace Game.PlayTests
{
    public class MovementTests
    {
        [UnityTest]
        public IEnumerator ThePlayerRunsForward()
        {
            SceneManager.LoadScene("Main");
            yield return null;
            var player = GameObject.Find("Player").transform;
            var start = player.position.z;
            yield return new WaitForSeconds(0.05f);
            Assert.Greater(player.position.z, start);
        }

        [Test]
        public void TheGameIsPlaying() => Assert.IsTrue(Application.isPlaying);
    }
}
