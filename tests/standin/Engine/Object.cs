using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using StandIn;

namespace UnityEngine
{
    public class Object
    {
        static int lastId;
        internal int Id = Interlocked.Add(ref lastId, -2);

        string ownName = "";

        internal bool Destroyed;

        public string name { get => Named().ownName; set => Named().ownName = value; }
        public HideFlags hideFlags { get; set; }

        public static void DestroyImmediate(Object obj)
        {
            if (obj == null) return;
            obj.Release();
            obj.Destroyed = true;
        }

        public static void Destroy(Object obj) => Destroy(obj, 0);

        public static void Destroy(Object obj, float t)
        {
            if (Application.isPlaying) Frames.Doomed.Add((obj, Time.time + t));
            else Debug.LogError("Destroy may not be called from edit mode! Use DestroyImmediate instead.");
        }

        public static void DontDestroyOnLoad(Object target) =>
            (target as GameObject ?? ((Component)target).gameObject).SceneId = World.KeptScene;
        public static T FindAnyObjectByType<T>() where T : Object => Active<T>().Find(_ => true);
#if UNITY_6000_5_OR_NEWER
        public static T[] FindObjectsByType<T>() where T : Object => Active<T>().ToArray();
#else
        public static T[] FindObjectsByType<T>(FindObjectsSortMode sortMode) where T : Object => Active<T>().ToArray();
#endif

        // A destroyed object equals null.
        public static bool operator ==(Object x, Object y) => x is null ? !y : y is null ? !x : ReferenceEquals(x, y);
        public static bool operator !=(Object x, Object y) => !(x == y);
        public static implicit operator bool(Object exists) => exists is { Destroyed: false };

        public override bool Equals(object other) => other is null or Object && this == (Object)other;
        public override int GetHashCode() => Id;

        /// <summary>Lets go of whatever the object holds, just before it counts as destroyed.</summary>
        internal virtual void Release() { }

        static List<T> Active<T>() where T : Object =>
            Resources.InScenes<T>().FindAll(found => (found as GameObject ?? (found as Component).gameObject).activeInHierarchy);

        Object Named() => Alive() is Component { Owner: { } owner } ? owner : this;

        internal Object Alive() => Destroyed
            ? throw new MissingReferenceException($"The object of type '{GetType().Name}' has been destroyed but you are still trying to access it.")
            : this;

#if UNITY_6000_5_OR_NEWER
        [Obsolete("Use GetEntityId instead.", true)]
#endif
        public int GetInstanceID() => Id;

#if UNITY_6000_3_OR_NEWER
        public EntityId GetEntityId() => new EntityId(Id);
#endif
    }

#if !UNITY_6000_5_OR_NEWER
    public enum FindObjectsSortMode { None, InstanceID }
#endif

    [Flags]
    public enum HideFlags { None = 0, HideInHierarchy = 1, DontSave = 52, HideAndDontSave = 61 }

    public sealed class Resources
    {
        internal static readonly List<Object> OutsideScenes = new List<Object>();

        public static T[] FindObjectsOfTypeAll<T>() where T : Object => InScenes<T>().Concat(OutsideScenes.OfType<T>()).ToArray();

        internal static List<T> InScenes<T>() where T : Object =>
            typeof(T) == typeof(GameObject) ? World.Objects.ConvertAll(found => found as T) : World.All<T>();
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

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class SerializeField : Attribute { }
}
