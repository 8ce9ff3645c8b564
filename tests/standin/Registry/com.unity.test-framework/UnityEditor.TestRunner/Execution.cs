using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Reflection;
using NUnit.Framework;
using UnityEditor.TestTools.TestRunner.Api;
using UnityEngine;
using UnityEngine.TestTools;

namespace StandIn
{
    /// <summary>
    /// Runs the tests of a tree that have no result yet. It yields what a test yields, and each test when that has ended.
    /// </summary>
    sealed class Execution
    {
        readonly Filter filter;
        TestNode current;

        public Execution(Filter filter) => this.filter = filter;

        public static void Tell(Action<ICallbacks> call) =>
            TestRunnerApi.Listeners.ToList().ForEach(listener => Native.RunScripts(() => call(listener)));

        public void Dispose() => Application.logMessageReceived -= OnLog;

        public IEnumerable Run(TestNode node, object fixture = null)
        {
            if (node.ResultState != null) yield break;
            Tell(listener => listener.TestStarted(node));
            var clock = Stopwatch.StartNew();
            if (node.RunState == RunState.Ignored) Conclude(node, "Skipped:Ignored", node.SkipReason);
            else if (node.RunState == RunState.Explicit && !node.IsNamedBy(filter)) Conclude(node, "Skipped:Explicit", null);
            else foreach (var step in node.IsSuite ? RunSuite(node, fixture) : RunTest(node, fixture)) yield return step;
            node.Duration = clock.Elapsed.TotalSeconds;
            Tell(listener => listener.TestFinished(node));
            if (!node.IsSuite) yield return node;
        }

        IEnumerable RunSuite(TestNode suite, object fixture)
        {
            if (suite.Fixture != null &&
                !Try(suite, () => Call<OneTimeSetUpAttribute>(fixture = Activator.CreateInstance(suite.Fixture, true))))
            {
                suite.Nodes.ForEach(node => Conclude(node, suite.ResultState + "(Parent)", "OneTimeSetUp: " + suite.Message));
                suite.ResultState += "(SetUp)";
                yield break;
            }
            foreach (var node in suite.Nodes)
                foreach (var step in Run(node, fixture)) yield return step;
            if (suite.Fixture != null && !Try(suite, () => Call<OneTimeTearDownAttribute>(fixture))) suite.ResultState += "(TearDown)";
            suite.ResultState ??= suite.Nodes.Exists(node => node.TestStatus == TestStatus.Failed) ? "Failed(Child)" : "Passed";
        }

        IEnumerable RunTest(TestNode test, object fixture)
        {
            (current, LogAssert.ignoreFailingMessages) = (test, false);
            LogAssert.Awaited.Clear();
            Application.logMessageReceived += OnLog;
            var routines = new Stack<IEnumerator>();
            Try(test, () =>
            {
                Call<SetUpAttribute>(fixture);
                if (test.Method.Invoke(fixture, test.Arguments) is IEnumerator routine) routines.Push(routine);
            });
            var more = false;
            while (test.ResultState == null && routines.Count > 0 && Try(test, () => more = routines.Peek().MoveNext()))
            {
                if (!more) routines.Pop();
                else if (routines.Peek().Current is IEnumerator inner) routines.Push(inner);
                else yield return routines.Peek().Current;
            }
            Try(test, () => Call<TearDownAttribute>(fixture));
            Dispose();
            if (LogAssert.Awaited.TryPeek(out var missing))
                End(test, "Failed", $"Expected log did not appear: [{missing.type}] {missing.pattern}");
            End(test, "Passed", null);
        }

        void OnLog(string message, string stack, LogType type)
        {
            current.Output += message + "\n";
            if (LogAssert.Awaited.TryPeek(out var next) && next.type == type && next.pattern.IsMatch(message)) LogAssert.Awaited.Dequeue();
            else if (type != LogType.Log && type != LogType.Warning && !LogAssert.ignoreFailingMessages)
                End(current, "Failed", $"Unhandled log message: '[{type}] {message}'. Use UnityEngine.TestTools.LogAssert.Expect", stack);
        }

        static void Call<T>(object fixture)
        {
            foreach (var method in fixture.GetType().GetMethods())
                if (method.IsDefined(typeof(T))) method.Invoke(fixture, null);
        }

        static bool Try(TestNode node, Action code)
        {
            try
            {
                code();
                return true;
            }
            catch (Exception error)
            {
                while (error is TargetInvocationException) error = error.InnerException;
                var state = error switch
                {
                    AssertionException => "Failed",
                    IgnoreException => "Skipped:Ignored",
                    InconclusiveException => "Inconclusive",
                    _ => "Failed:Error",
                };
                var frames = error.StackTrace.Split('\n').Where(frame => !frame.Contains("NUnit.") && !frame.Contains("StandIn."));
                End(node, state, state == "Failed:Error"
                    ? $"{error.GetType()} : {error.Message}"
                    : error.Message, string.Join("\n", frames));
                return false;
            }
        }

        /// <summary>The first verdict stands.</summary>
        static void End(TestNode node, string state, string message, string stack = null)
        {
            if (node.ResultState == null) (node.ResultState, node.Message, node.StackTrace) = (state, message, stack);
        }

        /// <summary>For tests that never start. They raise no callback.</summary>
        static void Conclude(TestNode top, string state, string message)
        {
            foreach (var node in top.All) End(node, state, message);
        }
    }
}
