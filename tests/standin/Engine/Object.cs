using System;
using System.Threading;

namespace UnityEngine
{
    public class Object
    {
        static int lastId;
        readonly int id = Interlocked.Add(ref lastId, -2);

        public string name { get; set; } = "";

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

    public class ScriptableObject : Object { }

    public class Component : Object
    {
        Transform ownTransform;

        public Transform transform => ownTransform ??= this as Transform ?? new Transform();
    }

    public class Transform : Component
    {
        internal Transform() { }

        public Vector3 position { get; set; }
    }

    public class Behaviour : Component
    {
        public bool enabled { get; set; } = true;
    }

    public class MonoBehaviour : Behaviour { }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class SerializeField : Attribute { }
}
