using System;
using System.Collections;
using System.Threading;

namespace UnityEngine
{
    public class Object
    {
        static int lastId;
        readonly int id = Interlocked.Add(ref lastId, -2);

        string ownName = "";
        bool destroyed;

        public string name { get => Alive().ownName; set => Alive().ownName = value; }

        public static void DestroyImmediate(Object obj) => obj.destroyed = true;

        // A destroyed object equals null.
        public static bool operator ==(Object x, Object y) => x is null ? !y : y is null ? !x : ReferenceEquals(x, y);
        public static bool operator !=(Object x, Object y) => !(x == y);
        public static implicit operator bool(Object exists) => exists is { destroyed: false };

        public override bool Equals(object other) => other is null or Object && this == (Object)other;
        public override int GetHashCode() => id;

        Object Alive() => destroyed
            ? throw new MissingReferenceException($"The object of type '{GetType().Name}' has been destroyed but you are still trying to access it.")
            : this;

#if UNITY_6000_5_OR_NEWER
        [Obsolete("Use GetEntityId instead.", true)]
#endif
        public int GetInstanceID() => id;

#if UNITY_6000_3_OR_NEWER
        public EntityId GetEntityId() => new EntityId(id);
#endif
    }

#if UNITY_6000_3_OR_NEWER
    public struct EntityId : IEquatable<EntityId>
    {
        readonly long raw;

        internal EntityId(long raw) => this.raw = raw;

        public bool Equals(EntityId other) => raw == other.raw;
        public override string ToString() => raw.ToString(System.Globalization.CultureInfo.InvariantCulture);
#if UNITY_6000_5_OR_NEWER
        public static ulong ToULong(EntityId entityId) => (ulong)entityId.raw;
        public static EntityId FromULong(ulong input) => new EntityId((long)input);
#endif
    }
#endif

    public class MissingReferenceException : SystemException
    {
        public MissingReferenceException(string message) : base(message) { }
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject => (T)Activator.CreateInstance(typeof(T), true);
    }

    public class Component : Object
    {
        Transform ownTransform;

        public Transform transform => ownTransform ??= this as Transform ?? new Transform();
    }

    public class Transform : Component, IEnumerable
    {
        Vector3 nativePosition, nativeAngles, nativeScale = new Vector3(1, 1, 1);

        internal Transform() { }

        public Vector3 position { get => nativePosition; set => nativePosition = value; }
        public Vector3 eulerAngles { get => nativeAngles; set => nativeAngles = value; }
        public Vector3 localScale { get => nativeScale; set => nativeScale = value; }
        public int childCount => 0;
        public Transform root => this;
        public Matrix4x4 localToWorldMatrix => Matrix4x4.identity;

        public IEnumerator GetEnumerator() => Array.Empty<Transform>().GetEnumerator();
    }

    public class Material : Object
    {
        internal Material() { }
    }

    public class Renderer : Component
    {
        Material shared = new Material { name = "Default-Material" };

        public Material sharedMaterial => shared;

        public Material material
        {
            get
            {
                if (!Application.isPlaying) Debug.LogError("Instantiating material due to calling renderer.material during edit mode.");
                return shared = new Material { name = shared.name + " (Instance)" };
            }
        }
    }

    public class Behaviour : Component
    {
        public bool enabled { get; set; } = true;
    }

    public class MonoBehaviour : Behaviour { }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class SerializeField : Attribute { }
}
