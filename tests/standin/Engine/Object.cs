using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using StandIn;

namespace UnityEngine
{
    public partial class Object
    {
        static readonly Dictionary<int, Object> registered = new Dictionary<int, Object>();

        int id;
        bool destroyed;

        internal string OwnName = "";

        /// <summary>The asset that holds it, and its number in that file or in its scene's.</summary>
        internal AssetFile File;
        internal long FileId;
        internal bool Dirty;

        /// <summary>For a broken reference, the asset that it named.</summary>
        internal string MissingGuid;

        /// <summary>Undo may bring it back.</summary>
        internal bool Restorable;

        [Serialized("m_ObjectHideFlags", Hidden = true)] HideFlags flags;
        [Serialized("m_CorrespondingSourceObject", Hidden = true, Structure = true)] internal Object Source;
        [Serialized("m_PrefabInstance", Hidden = true, Structure = true)] internal PrefabInstance Instance;

        // Each launch counts from the same start, so an id from an earlier one names some other object.
        public Object() => Id = -10000 - Interlocked.Add(ref Native.State.ObjectIds, 2);

        public string name { get => Named().OwnName; set => Named().OwnName = value ?? ""; }
        public HideFlags hideFlags { get => flags; set => flags = value; }

        internal long LocalId => Instance is null || File != null ? FileId : Instance.IdFor(Source);

        internal int Id
        {
            get => id;
            set
            {
                Register(false);
                id = value;
                Register(!destroyed);
            }
        }

        internal bool Destroyed
        {
            get => destroyed;
            set => Register(!(destroyed = value));
        }

        public static void DestroyImmediate(Object obj) => DestroyImmediate(obj, false);

        public static void DestroyImmediate(Object obj, bool allowDestroyingAssets)
        {
            if (obj == null || !obj.MayBeDestroyed(allowDestroyingAssets)) return;
            if (obj.Instance is { } instance && !ReferenceEquals(instance.Root, obj)) instance.RemovedLike(obj).Add(obj.Source);
            obj.Discard();
        }

        public static Object Instantiate(Object original) => Cloning.Instantiate(original, null, false);
        public static T Instantiate<T>(T original) where T : Object => (T)Cloning.Instantiate(original, null, false);
        public static T Instantiate<T>(T original, Transform parent) where T : Object => (T)Cloning.Instantiate(original, parent, false);

        public static T Instantiate<T>(T original, Transform parent, bool worldPositionStays) where T : Object =>
            (T)Cloning.Instantiate(original, parent, worldPositionStays);

        public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation) where T : Object =>
            (T)Cloning.Instantiate(original, null, false, place => place.SetPositionAndRotation(position, rotation));

        public static void Destroy(Object obj) => Destroy(obj, 0);

        public static void Destroy(Object obj, float t)
        {
            if (Application.isPlaying) Frames.Doomed.Add((obj, Time.time + t));
            else Debug.LogError("Destroy may not be called from edit mode! Use DestroyImmediate instead.");
        }

        public static void DontDestroyOnLoad(Object target) =>
            World.Move(target as GameObject ?? ((Component)target).gameObject, World.KeptScene);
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

        public override string ToString() => destroyed ? "null" : $"{name} ({GetType().FullName})";

        internal static Object Registered(int id)
        {
            lock (registered) return registered.TryGetValue(id, out var thing) ? thing : null;
        }

        internal static Object WithId(int id)
        {
            if (Registered(id) is { } thing) return thing;
            World.BuildAll();
            return Registered(id) ?? AssetFile.WithInstanceId(id);
        }

        /// <summary>What a broken reference holds: it equals null, yet has an id.</summary>
        internal static Object Missing(string guid, long fileId) => new Object { Destroyed = true, MissingGuid = guid, FileId = fileId };

        internal Object AsMissing(Type type)
        {
            if (!destroyed || type.IsAbstract) return null;
            var typed = (Object)System.Runtime.Serialization.FormatterServices.GetUninitializedObject(type);
            (typed.destroyed, typed.id, typed.MissingGuid, typed.FileId) = (true, id, MissingGuid ?? File?.Guid, FileId);
            return typed;
        }

        /// <summary>Refuses as Unity does: mostly with an error in the Console, and no exception.</summary>
        internal bool MayBeDestroyed(bool assetsToo)
        {
            var refusal = File != null && !assetsToo ? "Destroying assets is not permitted to avoid data loss." : WhyItMustStay();
            if (refusal != null) Debug.LogError(refusal);
            return refusal == null;
        }

        internal void Discard()
        {
            if (destroyed) return;
            Release();
            Destroyed = true;
        }

        internal virtual string WhyItMustStay() => null;

        /// <summary>Forgets its place, before its file is read again.</summary>
        internal virtual void Detach() => (Source, Instance, Destroyed) = (null, null, false);

        /// <summary>Sends a script a message such as OnValidate, if it has the method.</summary>
        internal void Notify(string message)
        {
            if (MonoBehaviour.Handler(GetType(), message) is { } method) Native.RunScripts(() => method.Invoke(this, null));
        }

        void Register(bool present)
        {
            // Nothing destroys the textures that each frame makes.
            if (this is RenderTexture) return;
            lock (registered)
            {
                if (present) registered[id] = this;
                else if (registered.TryGetValue(id, out var thing) && ReferenceEquals(thing, this)) registered.Remove(id);
            }
        }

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
    public enum HideFlags
    {
        None = 0, HideInHierarchy = 1, HideInInspector = 2, DontSaveInEditor = 4, NotEditable = 8, DontSaveInBuild = 16,
        DontUnloadUnusedAsset = 32, DontSave = 52, HideAndDontSave = 61,
    }

    public sealed partial class Resources
    {
        internal static readonly List<Object> OutsideScenes = new List<Object>();

        public static T[] FindObjectsOfTypeAll<T>() where T : Object =>
            InScenes<T>().Concat(OutsideScenes.Concat(World.Previewed()).Concat(AssetFile.Loaded.SelectMany(file => file.Objects)).OfType<T>()).ToArray();

        internal static List<T> InScenes<T>() where T : Object
        {
            using var own = Native.Own();
            return typeof(T) == typeof(GameObject) ? World.Objects.ConvertAll(found => found as T) : World.All<T>();
        }
    }

#if UNITY_6000_3_OR_NEWER
    public struct EntityId : IEquatable<EntityId>
    {
        readonly long raw;

        internal EntityId(long raw) => this.raw = raw;

        public static EntityId None => default;

        internal int Number => (int)raw;

        public static bool operator ==(EntityId left, EntityId right) => left.raw == right.raw;
        public static bool operator !=(EntityId left, EntityId right) => left.raw != right.raw;
#if !UNITY_6000_5_OR_NEWER
        public static implicit operator EntityId(int intValue) => new EntityId(intValue);
        public static implicit operator int(EntityId entityId) => entityId.Number;
#endif

        public override bool Equals(object obj) => obj is EntityId other && raw == other.raw;
        public override int GetHashCode() => Number;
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
        [Serialized("m_Script", Structure = true)] Object Script => Classes.ScriptOf(this);
        [Serialized("m_Name", Hidden = true)] string SavedName { get => OwnName; set => OwnName = value; }
        [Serialized("m_EditorClassIdentifier", Hidden = true, Structure = true)] string Identifier => Classes.IdentifierOf(this);

        public static T CreateInstance<T>() where T : ScriptableObject => (T)CreateInstance(typeof(T));

        public static ScriptableObject CreateInstance(Type type)
        {
            if (!type.IsAbstract && typeof(ScriptableObject).IsAssignableFrom(type)) return (ScriptableObject)Activator.CreateInstance(type, true);
            Debug.LogError($"Instance of {type.Name} couldn't be created. The script class needs to derive from ScriptableObject and can't be abstract.");
            return null;
        }
    }
}
