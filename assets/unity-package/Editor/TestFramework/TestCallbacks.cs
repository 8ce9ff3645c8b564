using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor.TestTools.TestRunner.Api;

namespace UnityAgentBridge
{
    /// <summary>
    /// Single tests' callbacks are only progress. The result is the last one's tree, which also has the tests that never started.
    /// </summary>
    sealed class TestCallbacks : IErrorCallbacks
    {
        // Beyond this much text each message is cut short, so that the response stays within its limit.
        const int Room = 2 << 20, LongText = 4000, ShortText = 100;

        int room = Room;

        static bool IsOurs => UnityRun.Id != null;

        public void RunStarted(ITestAdaptor testsToRun)
        {
            if (IsOurs) UnityRun.Started(Count(testsToRun));
        }

        public void TestStarted(ITestAdaptor test)
        {
            if (IsOurs && !test.IsSuite) UnityRun.Current = test.FullName;
        }

        public void TestFinished(ITestResultAdaptor result)
        {
            if (!IsOurs || result.Test.IsSuite) return;
            room = Room;
            UnityRun.TestEnded(result.TestStatus == TestStatus.Failed ? Describe(result) : null);
        }

        public void RunFinished(ITestResultAdaptor result)
        {
            if (!IsOurs) return;
            room = Room;
            var cases = new JArray();
            foreach (var child in Children(result)) Collect(child, cases);
            AddDroppedSkips(result, cases, new HashSet<string>(cases.Select(each => (string)each["name"])));
            UnityRun.Finished(cases);
        }

        public void OnError(string message)
        {
            if (IsOurs)
                UnityRun.Broke($"The Test Framework said: {message.TrimEnd('.')}. `unity-bridge console --type error` has the cause.");
        }

        static int Count(ITestAdaptor suite) => Leaves(suite).Count();

        static IEnumerable<ITestAdaptor> Leaves(ITestAdaptor suite) =>
            suite.Children?.SelectMany(test => test.IsSuite ? Leaves(test) : new[] { test }) ?? Enumerable.Empty<ITestAdaptor>();

        static IEnumerable<ITestResultAdaptor> Children(ITestResultAdaptor result) =>
            result.Children ?? Enumerable.Empty<ITestResultAdaptor>();

        void Collect(ITestResultAdaptor result, JArray cases)
        {
            foreach (var child in Children(result)) Collect(child, cases);
            // A suite that fails by itself, as in OneTimeTearDown, would otherwise go unseen.
            // One that failed with its parent has no children either, but its tests are listed beside it.
            var byItself = result.TestStatus == TestStatus.Failed && !result.ResultState.Contains("(Parent)") &&
                !Children(result).Any(child => child.TestStatus == TestStatus.Failed);
            if (!result.Test.IsSuite || byItself) cases.Add(Describe(result));
        }

        /// <summary>After a reload, 1.4 leaves out the tests of an ignored class that came before it.</summary>
        static void AddDroppedSkips(ITestResultAdaptor result, JArray cases, HashSet<string> listed)
        {
            if (!result.Test.IsSuite) return;
            foreach (var child in Children(result)) AddDroppedSkips(child, cases, listed);
            if (result.TestStatus != TestStatus.Skipped || Children(result).Any()) return;
            foreach (var test in Leaves(result.Test).Where(test => listed.Add(test.FullName)))
                cases.Add(new JObject { ["name"] = test.FullName, ["status"] = "skipped", ["seconds"] = 0 });
        }

        JObject Describe(ITestResultAdaptor result)
        {
            var json = new JObject
            {
                // Unlike the result's own name, this one numbers the cases that share it, as Unity's list does.
                ["name"] = result.Test.FullName,
                ["status"] = result.TestStatus.ToString().ToLowerInvariant(),
                ["seconds"] = System.Math.Round(result.Duration, 4),
            };
            void Add(string key, string text)
            {
                if (string.IsNullOrWhiteSpace(text)) return;
                json[key] = text = Words.Clip(text.TrimEnd(), room > 0 ? LongText : ShortText);
                room -= text.Length;
            }
            Add("message", result.Message);
            Add("output", result.Output);
            if (result.TestStatus == TestStatus.Failed) Add("stack", result.StackTrace);
            return json;
        }
    }
}
