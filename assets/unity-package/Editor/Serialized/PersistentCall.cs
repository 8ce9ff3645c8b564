using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityAgentBridge
{
    /// <summary>One call of a UnityEvent, chosen by the rules of the Inspector's menu.</summary>
    sealed class PersistentCall
    {
        // By PersistentListenerMode, whose first two pass the event's arguments, or none.
        static readonly (Type Type, string Field)[] Modes =
        {
            default, default, (typeof(Object), "m_ObjectArgument"), (typeof(int), "m_IntArgument"), (typeof(float), "m_FloatArgument"),
            (typeof(string), "m_StringArgument"), (typeof(bool), "m_BoolArgument"),
        };

        const int PassesOn = 0, PassesNone = 1, PassesObject = 2, RuntimeOnly = 2;

        public Object Target;
        public MethodInfo Method;
        int mode;
        string argument;

        /// <param name="target">For an object, its components are searched too.</param>
        /// <param name="passed">The types of the event's own arguments.</param>
        public static PersistentCall Choose(Object target, string name, Type[] passed, string argument)
        {
            var offered = Targets(target).SelectMany(each => each.GetType().GetMethods(BindingFlags.Public | BindingFlags.Instance)
                .Where(method => method.ReturnType == typeof(void) && !method.IsGenericMethod && (!method.IsSpecialName || IsSetter(method.Name)))
                .Select(method => new PersistentCall { Target = each, Method = method, argument = argument })).ToList();
            var named = offered.FindAll(call => IsCalled(call.Method.Name, name));
            var address = new Addresses().OfAny(target);
            if (named.Count == 0)
                throw new Refused("no_such_method", $"{address} has no public method '{Words.Clip(name, 100)}' that returns void. " +
                    (Spelling.Offer(Spelling.Nearest(name, offered.Select(call => call.Method.Name))) ??
                        "`describe-type` lists a script's methods."));
            if (named.RemoveAll(call => IsObsolete(call.Method)) > 0 && named.Count == 0)
                throw new Refused("no_such_method", $"{name} is obsolete in {address}, so the Inspector does not offer it. Name another.");
            foreach (var call in named) call.mode = call.ModeFor(passed);
            var fitting = named.Where(call => call.mode >= 0).OrderBy(call => call.mode).ToList();
            if (fitting.Count == 0)
                throw new Refused("no_such_method",
                    $"The event cannot call {string.Join(" or ", named.Select(call => call.Signature).Distinct())} " +
                    $"{(argument == null ? "without --argument" : "with that argument")}. It can pass its own arguments, " +
                    "or one fixed int, float, string, bool or object.");
            // Each component has such members as `name`, and the object's own are meant.
            if (fitting.Exists(call => call.Target == target)) fitting.RemoveAll(call => call.Target != target);
            if (fitting.Select(call => call.Target).Distinct().ToList() is { Count: > 1 } several)
                throw new Refused("ambiguous_method", $"Several components have {name}. Name one: " +
                    string.Join(", ", several.Select(each => new Addresses().OfAny(each) + "." + name)) + ".");
            // Of overloads, text takes any argument, and an object would take it for a path.
            return fitting.OrderBy(call => call.mode == PassesObject ? 2 : Modes[call.mode].Type == typeof(string) ? 1 : 0).First();
        }

        public static List<Object> Targets(Object target) =>
            target is GameObject whole
                ? whole.GetComponents<Component>().Where(part => part).Prepend(target).ToList() : new List<Object> { target };

        public static bool IsCalled(string method, string name) => Spelling.Same(method, name) || Spelling.Same(method, "set_" + name);

        static bool IsSetter(string method) => method.StartsWith("set_", StringComparison.Ordinal);

        static bool IsObsolete(MethodInfo method) => method.IsDefined(typeof(ObsoleteAttribute), true) || method.DeclaringType.GetProperties()
            .Any(each => "set_" + each.Name == method.Name && each.IsDefined(typeof(ObsoleteAttribute), true));

        /// <summary>The event binds a delegate, which takes a base class but boxes nothing.</summary>
        static bool Accepts(Type parameter, Type given) => given.IsValueType ? parameter == given : parameter.IsAssignableFrom(given);

        string Signature => $"{Method.Name}({string.Join(", ", Method.GetParameters().Select(each => TypeNames.Short(each.ParameterType)))})";

        /// <summary>Negative if the event cannot call it.</summary>
        int ModeFor(Type[] passed)
        {
            var takes = Array.ConvertAll(Method.GetParameters(), each => each.ParameterType);
            if (argument == null)
                return takes.Length == 0 ? PassesNone
                    : takes.Length == passed.Length && takes.Zip(passed, Accepts).All(fits => fits) ? PassesOn : -1;
            if (takes.Length != 1) return -1;
            if (typeof(Object).IsAssignableFrom(takes[0])) return PassesObject;
            var wrong = Typed.Problem(() =>
            {
                if (takes[0] == typeof(int)) Typed.Whole(argument, "");
                if (takes[0] == typeof(float)) Typed.Number(argument, "");
                if (takes[0] == typeof(bool)) Typed.Bool(argument, "");
            });
            return wrong == null ? Array.FindIndex(Modes, each => each.Type == takes[0]) : -1;
        }

        /// <summary>Sets every field, since a new item of a list starts as a copy of the one before.</summary>
        public void Write(SerializedProperty call)
        {
            SerializedProperty Field(string name) => call.FindPropertyRelative(name) ?? call.FindPropertyRelative("m_Arguments." + name);
            var kind = mode == PassesObject ? Method.GetParameters()[0].ParameterType : typeof(Object);
            Field("m_Target").objectReferenceValue = Target;
            Field("m_TargetAssemblyTypeName").stringValue = TypeName(Method.DeclaringType);
            Field("m_MethodName").stringValue = Method.Name;
            Field("m_Mode").intValue = mode;
            Field("m_CallState").intValue = RuntimeOnly;
            Field("m_ObjectArgumentAssemblyTypeName").stringValue = TypeName(kind);
            Field("m_ObjectArgument").objectReferenceValue =
                mode == PassesObject && !References.IsNone(argument)
                    ? References.Find(argument, kind.Name, call.serializedObject.targetObject) : null;
            for (var each = PassesObject + 1; each < Modes.Length; each++)
                PropertyWriter.Set(Field(Modes[each].Field), each == mode ? argument : Modes[each].Type == typeof(string) ? "" : "0");
        }

        static string TypeName(Type type) => type.FullName + ", " + type.Assembly.GetName().Name;
    }
}
