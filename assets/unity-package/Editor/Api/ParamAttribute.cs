using System;

namespace UnityAgentBridge
{
    /// <summary>
    /// Marks a field of a command as a parameter: a string, bool, int, long, float, double or enum, an array or List of one
    /// of those, or a JToken. The field's initial value is the default.
    /// </summary>
    [AttributeUsage(AttributeTargets.Field)]
    public sealed class ParamAttribute : Attribute
    {
        public ParamAttribute(string help) => Help = help;

        public string Help { get; }
        public bool Required { get; set; }

        /// <summary>Given on the command line without a flag.</summary>
        public bool Positional { get; set; }

        public double Min { get; set; } = double.NegativeInfinity;
        public double Max { get; set; } = double.PositiveInfinity;
    }
}
