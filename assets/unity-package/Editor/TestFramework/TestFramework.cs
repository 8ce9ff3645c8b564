using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEditor.TestTools.TestRunner.Api;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>Exists only in a project that has the Test Framework. It touches nothing there until it is asked to.</summary>
    sealed class TestFramework : ITestFramework
    {
        readonly Dictionary<TestModes, TestNode> lists = new Dictionary<TestModes, TestNode>();
        TestRunnerApi api;
        TestInternals internals;
        bool listening;

        [InitializeOnLoadMethod]
        static void Attach()
        {
            if (Bridge.IsMainEditor) UnityRun.Attach(new TestFramework());
        }

        // Unity destroys a loose ScriptableObject when it changes scenes.
        TestRunnerApi Api => api != null ? api : api = ScriptableObject.CreateInstance<TestRunnerApi>();
        TestInternals Internals => internals ??= new TestInternals(typeof(TestRunnerApi).Assembly);

        public List<string> ActiveRuns() => Internals.ActiveRuns();

        public TestNode List(TestModes mode)
        {
            if (lists.TryGetValue(mode, out var root)) return root;
            lists[mode] = null;
            Api.RetrieveTestList(InUnity(mode), top => lists[mode] = Copy(top, null));
            return null;
        }

        public string Execute(TestModes mode, string[] names, string[] assemblies) =>
            Api.Execute(new ExecutionSettings(new Filter { testMode = InUnity(mode), testNames = names, assemblyNames = assemblies }));

        public void Listen()
        {
            if (!listening) Api.RegisterCallbacks(new TestCallbacks());
            listening = true;
        }

#if BRIDGE_CAN_CANCEL_TESTS
        public bool Cancel(string id) => TestRunnerApi.CancelTestRun(id);
#else
        public bool Cancel(string id) => Internals.CancelEditModeRun(id);
#endif

        static TestMode InUnity(TestModes mode) => mode == TestModes.PlayMode ? TestMode.PlayMode : TestMode.EditMode;

        static TestNode Copy(ITestAdaptor test, string assembly)
        {
            var node = new TestNode
            {
                Name = test.Name,
                FullName = test.FullName,
                Assembly = test.IsTestAssembly ? Path.GetFileNameWithoutExtension(test.Name) : assembly,
                Categories = test.Categories ?? new string[0],
                IsSuite = test.IsSuite || assembly == null,
                IsExplicit = test.RunState == RunState.Explicit,
                HasCodeName = assembly != null,
            };
            node.Children.AddRange((test.Children ?? Enumerable.Empty<ITestAdaptor>()).Select(child => Copy(child, node.Assembly)));
            return node;
        }
    }
}
