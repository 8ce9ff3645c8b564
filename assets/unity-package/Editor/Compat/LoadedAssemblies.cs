using System;
using System.Collections.Generic;

namespace UnityBridge
{
    static class LoadedAssemblies
    {
        public static HashSet<string> Names()
        {
            var names = new HashSet<string>();
            foreach (var assembly in AppDomain.CurrentDomain.GetAssemblies()) names.Add(assembly.FullName.Split(',')[0]);
            return names;
        }
    }
}
