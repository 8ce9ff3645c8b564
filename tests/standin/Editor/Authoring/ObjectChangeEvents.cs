using System.Collections.Generic;
using System.Linq;
using UnityEngine;

#if UNITY_6000_5_OR_NEWER
namespace UnityEngine
#else
namespace UnityEditor
#endif
{
    public struct GUID
    {
        readonly string text;

        public GUID(string hexRepresentation) => text = hexRepresentation;

        public override string ToString() => text;
    }
}

namespace UnityEditor
{
    public enum ObjectChangeKind : ushort { ChangeAssetObjectProperties = 10 }

    public struct ChangeAssetObjectPropertiesEventArgs
    {
        internal string Guid;

        public GUID guid => new GUID(Guid);
    }

    public struct ObjectChangeEventStream
    {
        internal string[] Guids;

        public int length => Guids.Length;

        public ObjectChangeKind GetEventType(int eventIdx) => ObjectChangeKind.ChangeAssetObjectProperties;

        public void GetChangeAssetObjectPropertiesEvent(int eventIdx, out ChangeAssetObjectPropertiesEventArgs data) =>
            data = new ChangeAssetObjectPropertiesEventArgs { Guid = Guids[eventIdx] };
    }

    /// <summary>Once a tick it tells of the assets' changes that Undo recorded, and of no others.</summary>
    public static class ObjectChangeEvents
    {
        public delegate void ObjectChangeEventsHandler(ref ObjectChangeEventStream stream);

        public static event ObjectChangeEventsHandler changesPublished;

        internal static readonly List<Object> Recorded = new List<Object>();

        internal static void Publish()
        {
            if (Recorded.Count == 0) return;
            var paths = Recorded.Where(each => each && EditorUtility.IsPersistent(each)).Select(each => AssetDatabase.GetAssetPath(each));
            var stream = new ObjectChangeEventStream { Guids = paths.Distinct().Select(path => AssetDatabase.AssetPathToGUID(path)).ToArray() };
            Recorded.Clear();
            if (stream.length > 0) changesPublished?.Invoke(ref stream);
        }
    }
}
