using System;

namespace UnityAgentBridge
{
    /// <summary>Makes a <see cref="Command"/> class callable. Its flags, help and validation derive from here.</summary>
    [AttributeUsage(AttributeTargets.Class, Inherited = false)]
    public sealed class BridgeCommandAttribute : Attribute
    {
        public BridgeCommandAttribute(string help) => Help = help;

        public string Help { get; }

        /// <summary>By default the class name in kebab case, without a trailing "Command".</summary>
        public string Name { get; set; }

        public string Group { get; set; } = "Project";

        /// <summary>The command changes nothing, so it starts at once.</summary>
        public bool ReadOnly { get; set; }

        /// <summary>The name of a bool parameter that makes a call read-only, such as a dry run.</summary>
        public string ReadOnlyIf { get; set; }

        public Start Start { get; set; } = Start.WhenIdle;

        /// <summary>Command lines for the help, each without the program's name.</summary>
        public string[] Examples { get; set; } = Array.Empty<string>();
    }

    /// <summary>When a command that changes things may start.</summary>
    public enum Start
    {
        /// <summary>In its turn, once Unity is not compiling, importing or about to reload.</summary>
        WhenIdle,

        /// <summary>In its turn, whatever Unity is doing.</summary>
        InTurn,

        /// <summary>Between the steps of other jobs, without taking the turn.</summary>
        AtOnce,
    }
}
