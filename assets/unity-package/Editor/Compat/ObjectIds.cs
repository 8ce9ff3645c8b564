using System.Globalization;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>Ids are text, because from Unity 6000.5 they have 64 bits, which JSON readers would round.</summary>
    static class ObjectIds
    {
#if UNITY_6000_5_OR_NEWER
        public static string Of(Object thing) => OfId(thing.GetEntityId());

        /// <summary>Null unless the value is itself an id.</summary>
        public static string OfId(object value) => value is EntityId id ? EntityId.ToULong(id).ToString(CultureInfo.InvariantCulture) : null;
#else
        // Unity 6000.4 already warns of this call.
#pragma warning disable 618
        public static string Of(Object thing) => thing.GetInstanceID().ToString(CultureInfo.InvariantCulture);
#pragma warning restore 618

        public static string OfId(object value) => null;
#endif
    }
}
