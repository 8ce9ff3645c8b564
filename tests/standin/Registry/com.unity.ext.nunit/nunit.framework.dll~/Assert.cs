using System;
using System.Globalization;

namespace NUnit.Framework
{
    public delegate void TestDelegate();

    public class AssertionException : Exception
    {
        public AssertionException(string message) : base(message) { }
    }

    public class IgnoreException : Exception
    {
        public IgnoreException(string message) : base(message) { }
    }

    public class InconclusiveException : Exception
    {
        public InconclusiveException(string message) : base(message) { }
    }

    public class Constraint
    {
        internal string Expected;
        internal Predicate<object> Holds;
    }

    public static class Is
    {
        public static Constraint True => EqualTo(true);
        public static Constraint False => EqualTo(false);
        public static Constraint Null => EqualTo(null);

        public static Constraint EqualTo(object expected) =>
            new Constraint { Expected = Show(expected), Holds = actual => Same(expected, actual) };
        public static Constraint GreaterThan(double limit) =>
            new Constraint { Expected = "greater than " + Show(limit), Holds = actual => Number(actual) > limit };
        public static Constraint LessThan(double limit) =>
            new Constraint { Expected = "less than " + Show(limit), Holds = actual => Number(actual) < limit };

        internal static bool Same(object a, object b) => Equals(a, b) || Number(a) == Number(b);
        internal static string Show(object value) =>
            value is string ? $"\"{value}\"" : value == null ? "null" : Convert.ToString(value, CultureInfo.InvariantCulture);

        static double Number(object value) =>
            value is byte or short or int or long or float or double ? Convert.ToDouble(value) : double.NaN;
    }

    public static class Assert
    {
        public static void Fail(string message = "") => throw new AssertionException(message);
        public static void Ignore(string message = "") => throw new IgnoreException(message);
        public static void Inconclusive(string message = "") => throw new InconclusiveException(message);

        public static void That(bool condition, string message = null) => That(condition, Is.True, message);
        public static void IsTrue(bool condition, string message = null) => That(condition, Is.True, message);
        public static void IsFalse(bool condition, string message = null) => That(condition, Is.False, message);
        public static void IsNull(object value, string message = null) => That(value, Is.Null, message);
        public static void IsNotNull(object value, string message = null) => Check(value != null, "not null", value, message);
        public static void AreEqual(object expected, object actual, string message = null) => That(actual, Is.EqualTo(expected), message);
        public static void Greater(double value, double limit, string message = null) => That(value, Is.GreaterThan(limit), message);
        public static void Less(double value, double limit, string message = null) => That(value, Is.LessThan(limit), message);
        public static void That(object actual, Constraint constraint, string message = null) =>
            Check(constraint.Holds(actual), constraint.Expected, actual, message);

        public static void AreNotEqual(object expected, object actual, string message = null) =>
            Check(!Is.Same(expected, actual), "not equal to " + Is.Show(expected), actual, message);

        public static void AreEqual(double expected, double actual, double delta, string message = null) =>
            Check(Math.Abs(expected - actual) <= delta, $"{Is.Show(expected)} +/- {Is.Show(delta)}", actual, message);

        public static T Throws<T>(TestDelegate code) where T : Exception
        {
            Exception thrown = null;
            try
            {
                code();
            }
            catch (Exception error)
            {
                thrown = error;
            }
            Check(thrown?.GetType() == typeof(T), $"<{typeof(T)}>", thrown?.GetType(), null);
            return (T)thrown;
        }

        static void Check(bool holds, string expected, object actual, string message)
        {
            if (!holds) Fail($"{(message == null ? "" : $"  {message}\n")}  Expected: {expected}\n  But was:  {Is.Show(actual)}\n");
        }
    }
}
