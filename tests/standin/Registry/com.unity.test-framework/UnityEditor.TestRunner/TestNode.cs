using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using UnityEditor.TestTools.TestRunner.Api;

namespace StandIn
{
    /// <summary>A test or a suite, and in a run also its result.</summary>
    sealed class TestNode : ITestAdaptor, ITestResultAdaptor
    {
        public readonly List<TestNode> Nodes = new List<TestNode>();
        public TestNode Parent;
        public Type Fixture;
        public MethodInfo Method;
        public object[] Arguments;
        public string SkipReason;
        public int Number;

        public string Name { get; set; }
        public string FullName { get; set; }
        public bool IsSuite => Method == null;
        public bool IsTestAssembly => Parent is { Parent: null };
        public RunState RunState { get; set; } = RunState.Runnable;
        public string[] OwnCategories = Array.Empty<string>();
        public string[] Categories => Lineage.SelectMany(node => node.OwnCategories).DefaultIfEmpty("Uncategorized").Distinct().ToArray();

        /// <summary>Null until the test has ended.</summary>
        public string ResultState { get; set; }

        public TestStatus TestStatus =>
            ResultState == null ? TestStatus.Inconclusive : Enum.Parse<TestStatus>(ResultState.Split(':', '(')[0]);
        public double Duration { get; set; }
        public string Message { get; set; }
        public string StackTrace { get; set; }
        public string Output { get; set; } = "";
        public ITestAdaptor Test => this;

        IEnumerable<ITestAdaptor> ITestAdaptor.Children => Nodes;

        /// <summary>When a class's set-up fails, all that is in it hangs from the class itself, so its inner suites are empty.</summary>
        IEnumerable<ITestResultAdaptor> ITestResultAdaptor.Children =>
            ResultState?.EndsWith("(SetUp)") == true ? All.Skip(1)
            : ResultState?.EndsWith("(Parent)") == true ? Enumerable.Empty<TestNode>()
            : Nodes.Where(node => node.ResultState != null);

        /// <summary>Cases that share a name are numbered from the second on. Their results, and filters, have the bare name.</summary>
        string ITestAdaptor.FullName => Number > 1 ? FullName.Insert(FullName.Length - 1, " GeneratedTestCase" + Number) : FullName;

        public IEnumerable<TestNode> Lineage => Parent == null ? new[] { this } : Parent.Lineage.Append(this);
        public IEnumerable<TestNode> All => Nodes.SelectMany(node => node.All).Prepend(this);

        public TestNode Add(string name, string fullName)
        {
            Nodes.Add(new TestNode { Name = name, FullName = fullName, Parent = this });
            return Nodes[Nodes.Count - 1];
        }

        /// <summary>Fields combine with AND and values with OR. A test passes with any suite above it.</summary>
        public bool Prune(Filter filter)
        {
            Nodes.RemoveAll(node => !node.Prune(filter));
            if (IsSuite) return Nodes.Count > 0;
            return Passes(filter.testNames, name => Lineage.Any(node => node.FullName == name)) &&
                Passes(filter.groupNames, pattern => Lineage.Any(node => Regex.IsMatch(node.FullName, pattern))) &&
                Passes(filter.categoryNames, pattern => Categories.Any(category => Regex.IsMatch(category, pattern))) &&
                Passes(filter.assemblyNames,
                    name => name.Equals(Method.ReflectedType.Assembly.GetName().Name, StringComparison.OrdinalIgnoreCase));
        }

        /// <summary>An explicit test runs only if the filter names it, or something in it.</summary>
        public bool IsNamedBy(Filter filter) => All.Any(node =>
            filter.testNames?.Contains(node.FullName) == true ||
                filter.groupNames?.Any(pattern => Regex.IsMatch(node.FullName, pattern)) == true);

        static bool Passes(string[] values, Func<string, bool> matches)
        {
            var wanted = values?.ToLookup(value => !value.StartsWith("!"));
            return wanted == null ||
                (!wanted[true].Any() || wanted[true].Any(matches)) && !wanted[false].Any(value => matches(value.Substring(1)));
        }
    }
}
