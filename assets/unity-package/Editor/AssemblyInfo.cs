using System.Runtime.CompilerServices;

// The parts that need an optional package.
[assembly: InternalsVisibleTo("UnityBridge.TestFramework")]
[assembly: InternalsVisibleTo("UnityBridge.InputSystem")]
[assembly: InternalsVisibleTo("UnityBridge.Ugui")]
