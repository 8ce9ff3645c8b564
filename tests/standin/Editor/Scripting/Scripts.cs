using System;
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;
using UnityEditor;
using UnityEditor.Callbacks;

namespace StandIn
{
    /// <summary>The project's and packages' code in this domain, and its start-up callbacks.</summary>
    static class Scripts
    {
        public const BindingFlags Statics = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        /// <summary>Every type of the assemblies that use Unity; no other can carry its attributes.</summary>
        public static readonly List<Type> Types = new List<Type>();

        public static void Load(string[] paths, bool anonymously)
        {
            foreach (var assembly in Array.ConvertAll(paths, path => AssemblyLoader.Load(path, anonymously)))
            {
                if (assembly != null && MayUseUnity(assembly)) Types.AddRange(TypesOf(assembly));
            }

            var initializers = new List<Action>();
            foreach (var type in Types.FindAll(type => type.IsDefined(typeof(InitializeOnLoadAttribute), false)))
            {
                initializers.Add(() => RuntimeHelpers.RunClassConstructor(type.TypeHandle));
            }
            initializers.AddRange(MethodsWith(typeof(InitializeOnLoadMethodAttribute)).ConvertAll(Caller));
            var before = Native.State.ScriptTime;
            initializers.ForEach(Native.RunScripts);
            Native.State.InitializeTime = Native.State.ScriptTime - before;

            // Unity has its list of scenes without being asked, so making ours is not the first script's time.
            _ = World.Open;

            var didReload = MethodsWith(typeof(DidReloadScripts));
            didReload.Sort((a, b) => a.GetCustomAttribute<DidReloadScripts>().callbackOrder - b.GetCustomAttribute<DidReloadScripts>().callbackOrder);
            var first = Entry.Switch("did_reload_scripts_first").Bool();
            if (!first) Subscribers.Raise("afterAssemblyReload", null);
            didReload.ConvertAll(Caller).ForEach(Native.RunScripts);
            if (first) Subscribers.Raise("afterAssemblyReload", null);
        }

        public static List<MethodInfo> MethodsWith(Type attribute)
        {
            var found = new List<MethodInfo>();
            foreach (var type in Types) found.AddRange(Array.FindAll(type.GetMethods(Statics), method => method.IsDefined(attribute, false)));
            return found;
        }

        static Action Caller(MethodInfo method) => () => method.Invoke(null, null);

        static bool MayUseUnity(Assembly assembly) =>
            assembly.Location.Contains("ScriptAssemblies") ||
            Array.Exists(assembly.GetReferencedAssemblies(), name => name.Name.StartsWith("Unity", StringComparison.Ordinal));

        static Type[] TypesOf(Assembly assembly)
        {
            try
            {
                return assembly.GetTypes();
            }
            catch (ReflectionTypeLoadException partly)
            {
                return Array.FindAll(partly.Types, type => type != null);
            }
        }
    }
}
