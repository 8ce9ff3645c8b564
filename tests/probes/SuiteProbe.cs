using System;
using System.Collections;
using System.IO;
using System.Runtime.CompilerServices;
using NUnit.Framework;
using UnityEditor.TestTools.TestRunner.Api;
using UnityEngine;
using UnityEngine.TestTools;

namespace Probe
{
    /// <summary>Each test misbehaves only while the project has a file named after it.</summary>
    public class Moods
    {
        static bool On(string name) => File.Exists(name + ".on");

        [Test]
        public void Asserts() => Assert.AreEqual("calm", On("asserts") ? "cross\u001b[31m" : "calm");

        [Test]
        public void AssertsToo() => Assert.IsFalse(On("asserts-too"));

        [Test]
        public void Throws()
        {
            if (On("throws")) Explode();
        }

        [Test]
        public void Logs()
        {
            LogAssert.Expect(LogType.Error, "expected");
            Debug.LogError("expected");
            if (On("logs")) Debug.LogError("unexpected");
        }

        [UnityTest]
        public IEnumerator Waits()
        {
            while (On("waits")) yield return null;
        }

        [Test, Ignore("not today")]
        public void Ignored() => Assert.Fail();

        [Test, Explicit]
        public void Wipes() => File.AppendAllText("effects.txt", "wiped\n");

        [OneTimeTearDown]
        public void End() => Assert.IsFalse(On("teardown"));

        [MethodImpl(MethodImplOptions.NoInlining)]
        static void Explode() => throw new InvalidOperationException("boom");

        public static void RunByHand() =>
            ScriptableObject.CreateInstance<TestRunnerApi>().Execute(new ExecutionSettings(new Filter { testMode = TestMode.EditMode }));
    }

    public class MoreMoods
    {
        [OneTimeSetUp]
        public void Begin() => Assert.IsFalse(File.Exists("setup.on"));

        [Test]
        public void Rests() { }
    }
}
