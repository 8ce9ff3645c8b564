using System;
using System.Collections.Generic;
using StandIn;
using UnityEditor.TestTools.TestRunner.TestRun;
using UnityEngine;

namespace UnityEditor.TestTools.TestRunner.Api
{
    [Flags] public enum TestMode { EditMode = 1, PlayMode = 2 }

    public enum TestStatus { Inconclusive, Skipped, Passed, Failed }

    public enum RunState { NotRunnable, Runnable, Explicit, Skipped, Ignored }

    public class Filter
    {
        public TestMode testMode;
        public string[] testNames, groupNames, categoryNames, assemblyNames;
    }

    public class ExecutionSettings
    {
        public Filter[] filters;

        public ExecutionSettings(params Filter[] filtersToExecute) => filters = filtersToExecute;
    }

    public interface ITestAdaptor
    {
        string Name { get; }
        string FullName { get; }
        bool IsSuite { get; }
        bool IsTestAssembly { get; }
        RunState RunState { get; }
        string[] Categories { get; }
        IEnumerable<ITestAdaptor> Children { get; }
    }

    public interface ITestResultAdaptor
    {
        ITestAdaptor Test { get; }
        string FullName { get; }
        TestStatus TestStatus { get; }
        string ResultState { get; }
        double Duration { get; }
        string Message { get; }
        string StackTrace { get; }
        string Output { get; }
        IEnumerable<ITestResultAdaptor> Children { get; }
    }

    public interface ICallbacks
    {
        void RunStarted(ITestAdaptor testsToRun);
        void RunFinished(ITestResultAdaptor result);
        void TestStarted(ITestAdaptor test);
        void TestFinished(ITestResultAdaptor result);
    }

    public interface IErrorCallbacks : ICallbacks
    {
        void OnError(string message);
    }

    public class TestRunnerApi : ScriptableObject
    {
        /// <summary>Global, for every run, and lost in a reload.</summary>
        internal static readonly List<ICallbacks> Listeners = new List<ICallbacks>();

        public string Execute(ExecutionSettings executionSettings) => TestJob.Begin(executionSettings.filters[0]);

        public void RegisterCallbacks<T>(T testCallbacks, int priority = 0) where T : ICallbacks => Listeners.Add(testCallbacks);
        public void UnregisterCallbacks<T>(T testCallbacks) where T : ICallbacks => Listeners.Remove(testCallbacks);

        public void RetrieveTestList(TestMode testMode, Action<ITestAdaptor> callback)
        {
            void Answer()
            {
                EditorApplication.update -= Answer;
                callback(Discovery.Tree(testMode));
            }
            EditorApplication.update += Answer;
        }

#if UNITY_6000_0_OR_NEWER
        public static bool CancelTestRun(string guid) =>
            TestJobDataHolder.instance.TestRuns.Find(run => run.guid == guid)?.Job.Cancel() ?? false;
#endif
    }
}

namespace UnityEditor.TestTools.TestRunner
{
    class EditModeRunner
    {
        internal TestJob Job;

        /// <summary>What the Cancel button of the run's progress bar calls.</summary>
        public void OnRunCancel() => Job.Cancel();
    }
}

namespace UnityEditor.TestTools.TestRunner.TestRun
{
    class TestJobData
    {
        public string guid;
        public EditModeRunner editModeRunner;

        internal TestJob Job;

        internal TestJobData() { }
    }

    class TestJobDataHolder : ScriptableSingleton<TestJobDataHolder>
    {
        public List<TestJobData> TestRuns = new List<TestJobData>();
    }
}
