using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using System.Runtime.CompilerServices;

namespace UnityAgentBridge
{
    /// <summary>The methods that a method's code names, followed through the project's and its packages' code. Overrides are not seen.</summary>
    static class CallGraph
    {
        static readonly Dictionary<short, OperandType> Operands = typeof(OpCodes).GetFields(BindingFlags.Public | BindingFlags.Static)
            .Select(field => (OpCode)field.GetValue(null)).ToDictionary(code => code.Value, code => code.OperandType);

        public static HashSet<MethodBase> From(MethodBase start)
        {
            const int limit = 5000;
            var reached = new HashSet<MethodBase> { start };
            for (var open = new Queue<MethodBase>(reached); open.Count > 0 && reached.Count < limit;)
                foreach (var called in Called(open.Dequeue()))
                    if (reached.Add(called) && (called.Module == start.Module || IsUsers(called))) open.Enqueue(called);
            return reached;
        }

        static bool IsUsers(MethodBase method) => LoadedCode.Of(method.Module.Assembly).Origin is Origin.Project or Origin.Package;

        static IEnumerable<MethodBase> Called(MethodBase method)
        {
            // The body of an async method or an iterator is in a class that the compiler makes.
            var machine = Reflected.Safely(() => method.GetCustomAttribute<StateMachineAttribute>(false))?.StateMachineType;
            if (machine?.GetMethod("MoveNext", Reflected.Declared) is { } body) yield return body;
            var code = Reflected.Safely(() => method.GetMethodBody()?.GetILAsByteArray()) ?? Array.Empty<byte>();
            var (ofType, ofMethod) = (method.DeclaringType?.GetGenericArguments(), method.IsGenericMethod ? method.GetGenericArguments() : null);
            for (var at = 0; at < code.Length;)
            {
                var operand = Operands[code[at] == 0xFE ? (short)(code[at++] << 8 | code[at++]) : code[at++]];
                if (operand == OperandType.InlineMethod &&
                    Reflected.Safely(() => method.Module.ResolveMethod(BitConverter.ToInt32(code, at), ofType, ofMethod)) is { } called)
                    yield return called;
                at += operand switch
                {
                    OperandType.InlineNone => 0,
                    OperandType.ShortInlineBrTarget or OperandType.ShortInlineI or OperandType.ShortInlineVar => 1,
                    OperandType.InlineVar => 2,
                    OperandType.InlineI8 or OperandType.InlineR => 8,
                    OperandType.InlineSwitch => 4 + 4 * BitConverter.ToInt32(code, at),
                    _ => 4,
                };
            }
        }
    }
}
