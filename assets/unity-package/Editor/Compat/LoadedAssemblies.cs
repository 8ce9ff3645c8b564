using System;
using System.Collections.Generic;
using System.Reflection;

namespace UnityBridge
{
    static class LoadedAssemblies
    {
        public static Assembly[] All() => AppDomain.CurrentDomain.GetAssemblies();

        public static HashSet<string> Names()
        {
            var names = new HashSet<string>();
            foreach (var assembly in AppDomain.CurrentDomain.GetAssemblies()) names.Add(assembly.FullName.Split(',')[0]);
            return names;
        }
    }
}
