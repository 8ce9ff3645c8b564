using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace UnityAgentBridge
{
    /// <summary>
    /// Chooses tests from Unity's list. Its own filters take only exact names or regular expressions,
    /// and a regular expression would also match assemblies' names and set off [Explicit] tests.
    /// </summary>
    sealed class TestSelection
    {
        public readonly List<TestNode> Tests = new List<TestNode>();

        /// <summary>For Unity's filter. A whole suite goes by its own name, since Unity tries each name on each test.</summary>
        public readonly List<string> Names = new List<string>();

        /// <summary>The [Explicit] tests that nobody named. A run without a filter reports them as skipped.</summary>
        public int HeldBack { get; private set; }

        readonly TestOptions options;
        readonly HashSet<string> exact, failed;

        /// <param name="roots">Of every mode: a filter that is the name of something in any of them is no part of a name.</param>
        /// <param name="failed">Null, or the only tests and suites to choose from.</param>
        public TestSelection(TestOptions options, TestNode root, IEnumerable<TestNode> roots, HashSet<string> failed)
        {
            (this.options, this.failed) = (options, failed);
            exact = new HashSet<string>(options.Filter.Where(filter => roots.Any(top => Has(top, filter))));
            Visit(root, named: options.Filter.Length == 0, hasFailed: failed == null, held: false);
        }

        static bool Has(TestNode node, string name) => IsCalled(node, name) || node.Children.Exists(child => Has(child, name));

        static bool IsCalled(TestNode node, string name) =>
            node.HasCodeName && (node.FullName == name || (IsClass(node) && node.Name == name));

        // The other suites that hold tests are parameterised methods, whose cases begin with the suite's name.
        static bool IsClass(TestNode node) =>
            node.Children.Exists(child => !child.IsSuite && !child.Name.StartsWith(node.Name + "(", StringComparison.Ordinal)) ||
            node.Children.Exists(child => child.Children.Exists(each => each.Name.StartsWith(child.Name + "(", StringComparison.Ordinal)));

        /// <param name="held">It is in an [Explicit] suite that nobody named.</param>
        /// <returns>Whether everything in the node that would run was chosen.</returns>
        bool Visit(TestNode node, bool named, bool hasFailed, bool held)
        {
            var called = exact.Any(name => IsCalled(node, name));
            var failedHere = failed?.Contains(node.FullName) == true;
            (named, hasFailed) = (named || called, hasFailed || failedHere);
            held = (held || node.IsExplicit) && !called && !failedHere;
            var before = Names.Count;
            if (!node.IsSuite)
            {
                if (held)
                {
                    HeldBack++;
                    return true;
                }
                if (!hasFailed || !(named || HasPart(node)) || !Allows(options.Assembly, node.Assembly) ||
                    !node.Categories.DefaultIfEmpty("").Any(category => Allows(options.Category, category))) return false;
                Tests.Add(node);
                Names.Add(KnownToUnityAs(node.FullName));
                return !node.IsExplicit;
            }
            var whole = true;
            foreach (var child in node.Children) whole &= Visit(child, named, hasFailed, held);
            if (!whole || Names.Count == before || !node.HasCodeName) return whole;
            Names.RemoveRange(before, Names.Count - before);
            Names.Add(node.FullName);
            return !node.IsExplicit;
        }

        bool HasPart(TestNode test) =>
            options.Filter.Any(part => !exact.Contains(part) && test.FullName.IndexOf(part, StringComparison.OrdinalIgnoreCase) >= 0);

        static bool Allows(string[] wanted, string value) => wanted.Length == 0 || wanted.Contains(value, StringComparer.OrdinalIgnoreCase);

        /// <summary>Unity numbers tests that share a name, but filters by the bare one.</summary>
        static string KnownToUnityAs(string name) =>
            name.Contains(" GeneratedTestCase") ? Regex.Replace(name, @" GeneratedTestCase\d+(?=\)?$)", "") : name;
    }
}
