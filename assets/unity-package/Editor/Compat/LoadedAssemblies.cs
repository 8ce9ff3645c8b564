using System.Collections.Generic;
using System.Reflection;

namespace UnityAgentBridge
{
    /// <summary>From 6000.5 Unity wants these asked of it, and not of the AppDomain.</summary>
    static class LoadedAssemblies
    {
#if UNITY_6000_5_OR_NEWER
        public static IEnumerable<Assembly> All() => UnityEngine.Assemblies.CurrentAssemblies.GetLoadedAssemblies();

        public static Assembly Load(byte[] code, byte[] symbols) => UnityEngine.Assemblies.CurrentAssemblies.LoadFromBytes(code, symbols);
#else
        public static IEnumerable<Assembly> All() => System.AppDomain.CurrentDomain.GetAssemblies();

        public static Assembly Load(byte[] code, byte[] symbols) => Assembly.Load(code, symbols);
#endif

        public static HashSet<string> Names()
        {
            var names = new HashSet<string>();
            foreach (var assembly in All()) names.Add(assembly.FullName.Split(',')[0]);
            return names;
        }
    }
}
