using System;

namespace NUnit.Framework
{
    public abstract class CombiningStrategyAttribute : Attribute { }
    public class TestAttribute : Attribute { }
    public class TestFixtureAttribute : Attribute { }
    public class SetUpAttribute : Attribute { }
    public class TearDownAttribute : Attribute { }
    public class OneTimeSetUpAttribute : Attribute { }
    public class OneTimeTearDownAttribute : Attribute { }
    public class ExplicitAttribute : Attribute { }

    [AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
    public class TestCaseAttribute : Attribute
    {
        public TestCaseAttribute(params object[] arguments) => Arguments = arguments ?? new object[] { null };

        public object[] Arguments { get; }
    }

    [AttributeUsage(AttributeTargets.Method | AttributeTargets.Class, AllowMultiple = true)]
    public class CategoryAttribute : Attribute
    {
        public CategoryAttribute(string name) => Name = name;

        public string Name { get; }
    }

    public class IgnoreAttribute : Attribute
    {
        public IgnoreAttribute(string reason) => Reason = reason;

        public string Reason { get; }
    }
}
