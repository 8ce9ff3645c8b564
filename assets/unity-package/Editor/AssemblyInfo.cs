using System.Runtime.CompilerServices;

// The parts that need an optional package.
[assembly: InternalsVisibleTo("UnityAgentBridge.TestFramework")]
[assembly: InternalsVisibleTo("UnityAgentBridge.InputSystem")]
[assembly: InternalsVisibleTo("UnityAgentBridge.Ugui")]
