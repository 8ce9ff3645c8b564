using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using StandIn;

namespace UnityEditor
{
    public static class TypeCache
    {
        public static TypeCollection GetTypesWithAttribute<T>() where T : Attribute => GetTypesWithAttribute(typeof(T));
        public static TypeCollection GetTypesDerivedFrom<T>() => GetTypesDerivedFrom(typeof(T));

        public static TypeCollection GetTypesWithAttribute(Type attrType)
        {
            using var own = Native.Own();
            return new TypeCollection(Scripts.Types.FindAll(type => type.IsDefined(attrType, false)));
        }

        public static TypeCollection GetTypesDerivedFrom(Type parentType)
        {
            using var own = Native.Own();
            var types = Scripts.Types.Concat(typeof(UnityEngine.Object).IsAssignableFrom(parentType) ? EngineTypes() : Type.EmptyTypes);
            return new TypeCollection(types.Where(type => type != parentType && parentType.IsAssignableFrom(type)).ToList());
        }

        public static MethodCollection GetMethodsWithAttribute<T>() where T : Attribute => new MethodCollection(Scripts.MethodsWith(typeof(T)).ToList());

        static IEnumerable<Type> EngineTypes() =>
            Directory.GetFiles(Path.GetDirectoryName(typeof(UnityEngine.Object).Assembly.Location), "UnityEngine.*Module.dll")
                .SelectMany(path => Assembly.Load(Path.GetFileNameWithoutExtension(path)).GetExportedTypes());

        public struct MethodCollection : IEnumerable<MethodInfo>
        {
            readonly List<MethodInfo> methods;

            internal MethodCollection(List<MethodInfo> methods) => this.methods = methods;

            IEnumerator<MethodInfo> IEnumerable<MethodInfo>.GetEnumerator() => methods.GetEnumerator();
            IEnumerator IEnumerable.GetEnumerator() => methods.GetEnumerator();
        }

        public struct TypeCollection : IEnumerable<Type>
        {
            readonly List<Type> types;

            internal TypeCollection(List<Type> types) => this.types = types;

            public int Count => types.Count;
            public Type this[int index] => types[index];

            public Enumerator GetEnumerator() => new Enumerator(types);
            IEnumerator<Type> IEnumerable<Type>.GetEnumerator() => GetEnumerator();
            IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

            public struct Enumerator : IEnumerator<Type>
            {
                readonly List<Type> types;
                int taken;

                internal Enumerator(List<Type> types)
                {
                    this.types = types;
                    taken = 0;
                }

                public Type Current => types[taken - 1];
                object IEnumerator.Current => Current;

                public bool MoveNext() => ++taken <= types.Count;
                public void Dispose() { }
                void IEnumerator.Reset() => taken = 0;
            }
        }
    }
}
