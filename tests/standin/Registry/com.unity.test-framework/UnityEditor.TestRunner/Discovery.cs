using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using NUnit.Framework;
using UnityEditor.Compilation;
using UnityEditor.TestTools.TestRunner.Api;
using UnityEngine.TestTools;

namespace StandIn
{
    /// <summary>Finds the tests in the loaded assemblies that use NUnit. Those of Editor-only assemblies are the EditMode tests.</summary>
    static class Discovery
    {
        public static TestNode Tree(TestMode mode)
        {
            var project = Path.GetFileName(Native.Fact("project").Text());
            var root = new TestNode { Name = project, FullName = project };
            var names = CompilationPipeline.GetAssemblies()
                .Where(assembly => assembly.flags.HasFlag(AssemblyFlags.EditorAssembly) == mode.HasFlag(TestMode.EditMode))
                .Select(assembly => assembly.name).ToList();
            foreach (var types in Scripts.Types.GroupBy(type => type.Assembly))
            {
                var name = types.Key.GetName().Name;
                if (!names.Contains(name) || !types.Key.GetReferencedAssemblies().Any(other => other.Name == "nunit.framework")) continue;
                var assembly = root.Add(name + ".dll", types.Key.Location);
                foreach (var type in types.Where(type => !type.IsAbstract).OrderBy(type => type.FullName, StringComparer.Ordinal))
                    AddFixture(assembly, type);
            }
            return root;
        }

        static void AddFixture(TestNode parent, Type type)
        {
            var methods = type.GetMethods().Where(IsTest).OrderBy(method => method.Name, StringComparer.Ordinal).ToList();
            if (methods.Count == 0) return;
            var path = "";
            foreach (var part in type.Namespace?.Split('.') ?? Array.Empty<string>())
            {
                parent = parent.Nodes.FindLast(node => node.Name == part) ?? parent.Add(part, path + part);
                path += part + ".";
            }
            var fixture = Mark(parent.Add(type.FullName.Substring(path.Length), type.FullName), type);
            fixture.Fixture = type;
            foreach (var method in methods)
            {
                var node = Mark(fixture.Add(method.Name, $"{type.FullName}.{method.Name}"), method);
                var cases = method.GetCustomAttributes<TestCaseAttribute>().ToList();
                if (cases.Count == 0) node.Method = method;
                foreach (var each in cases)
                {
                    var arguments = $"({string.Join(",", each.Arguments.Select(Spell))})";
                    var test = node.Add(node.Name + arguments, node.FullName + arguments);
                    (test.Method, test.Arguments) = (method, each.Arguments);
                    test.Number = node.Nodes.Count(other => other.Name == test.Name);
                }
            }
        }

        static bool IsTest(MethodInfo method) =>
            method.GetCustomAttributes().Any(mark => mark is TestAttribute or TestCaseAttribute or UnityTestAttribute);

        static string Spell(object value) =>
            value is string ? $"\"{value}\"" : value == null ? "null" : Convert.ToString(value, CultureInfo.InvariantCulture);

        static TestNode Mark(TestNode node, MemberInfo member)
        {
            node.OwnCategories = member.GetCustomAttributes<CategoryAttribute>().Select(category => category.Name).ToArray();
            node.SkipReason = member.GetCustomAttribute<IgnoreAttribute>()?.Reason;
            if (node.SkipReason != null) node.RunState = RunState.Ignored;
            else if (member.IsDefined(typeof(ExplicitAttribute))) node.RunState = RunState.Explicit;
            return node;
        }
    }
}
