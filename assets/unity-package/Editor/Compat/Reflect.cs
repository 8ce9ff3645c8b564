using System;
using System.Collections.Generic;
using System.Reflection;
using UnityEditor;

namespace UnityAgentBridge
{
    /// <summary>
    /// Finds Unity's internal members by "Type::Member". One that is missing gives null and is listed in status.
    /// The API check reads those strings from this folder, so write each as one literal.
    /// </summary>
    static class Reflect
    {
        const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance;

        static readonly List<string> Absent = new List<string>();

        /// <summary>Safe to read from any thread.</summary>
        public static volatile string[] Missing = Array.Empty<string>();

        public static T Member<T>(string target, Assembly assembly = null) where T : MemberInfo
        {
            var split = target.IndexOf("::", StringComparison.Ordinal);
            var type = (assembly ?? typeof(EditorApplication).Assembly).GetType(target.Substring(0, split));
            // Mono lists all of a type's members of each kind that is asked for.
            var kind = typeof(T) == typeof(MethodInfo) ? MemberTypes.Method : MemberTypes.Field | MemberTypes.Property;
            if (type?.GetMember(target.Substring(split + 2), kind, Any) is { Length: 1 } found && found[0] is T member) return member;
            return Miss<T>(target);
        }

        /// <summary>A delegate is called without boxing, which an idle tick relies on.</summary>
        public static T Static<T>(string target) where T : Delegate =>
            Member<MethodInfo>(target) is { } method ? (T)Delegate.CreateDelegate(typeof(T), method, false) ?? Miss<T>(target) : null;

        static T Miss<T>(string target) where T : class
        {
            if (!Absent.Contains(target)) Absent.Add(target);
            Missing = Absent.ToArray();
            return null;
        }
    }
}
