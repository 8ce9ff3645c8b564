using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEditor.Compilation;
using Assembly = System.Reflection.Assembly;

namespace UnityAgentBridge
{
    /// <summary>Where an assembly comes from, in the order in which callers are likely to mean it.</summary>
    enum Origin { Project, Unity, Package, Plugin, System, Memory }

    /// <summary>One loaded assembly. What is read from it is kept until the domain ends.</summary>
    sealed class LoadedCode
    {
        static readonly Dictionary<Assembly, LoadedCode> Known = new Dictionary<Assembly, LoadedCode>();

        public readonly string Name, Version;
        public readonly Origin Origin;
        readonly Assembly assembly;
        Type[] types;

        LoadedCode(Assembly assembly)
        {
            this.assembly = assembly;
            var name = assembly.GetName();
            (Name, Version) = (name.Name, name.Version?.ToString());
            Origin = Classify();
        }

        public static LoadedCode Of(Assembly assembly) =>
            Known.TryGetValue(assembly, out var code) ? code : Known[assembly] = new LoadedCode(assembly);

        public static IEnumerable<LoadedCode> All() =>
            LoadedAssemblies.All().Select(Of).OrderBy(code => code.Origin).ThenBy(code => code.Name, StringComparer.OrdinalIgnoreCase);

        /// <summary>Those that someone wrote. Snippets and what the compiler generates are left out.</summary>
        public Type[] Types => types ??= Origin == Origin.Memory ? Type.EmptyTypes : Array.FindAll(Loadable(), IsWritten);

        static bool IsWritten(Type type) => type != null && Reflected.Safely(() => type.FullName.IndexOf('<') < 0);

        Type[] Loadable()
        {
            try
            {
                return assembly.GetTypes();
            }
            catch (ReflectionTypeLoadException partly)
            {
                return partly.Types;
            }
        }

        Origin Classify()
        {
            if (assembly.IsDynamic) return Origin.Memory;
            if (Name.StartsWith("Assembly-CSharp", StringComparison.Ordinal)) return Origin.Project;
            if (CompilationPipeline.GetAssemblyDefinitionFilePathFromAssemblyName(Name) is { Length: > 0 } asmdef)
                return asmdef.StartsWith("Assets", StringComparison.Ordinal) ? Origin.Project : Origin.Package;
            var family = Name.Split('.')[0];
            if (family is "mscorlib" or "netstandard" or "System" or "Mono" or "Microsoft" or "I18N") return Origin.System;
            if (family is "UnityEngine" or "UnityEditor") return Origin.Unity;
            var file = assembly.Location.Replace('\\', '/');
            if (file == "") return Origin.Memory;
            return file.StartsWith(EditorApplication.applicationContentsPath, StringComparison.OrdinalIgnoreCase) ? Origin.Unity : Origin.Plugin;
        }
    }
}
