using System.Collections;
using System.Collections.Generic;
using StandIn;

namespace UnityEngine
{
    /// <summary>A parent moves and scales its children. Its rotation does not reach them.</summary>
    public class Transform : Component, IEnumerable
    {
        readonly List<Transform> children = new List<Transform>();
        Vector3 nativePosition, nativeAngles, nativeScale = Vector3.one;
        Transform above;

        internal Transform() { }

        public Vector3 localPosition { get => nativePosition; set => nativePosition = value; }
        public Vector3 eulerAngles { get => nativeAngles; set => nativeAngles = value; }
        public Quaternion rotation { get => new Quaternion { Angles = nativeAngles }; set => nativeAngles = value.Angles; }
        public Vector3 localScale { get => nativeScale; set => nativeScale = value; }
        public Vector3 lossyScale => above == null ? nativeScale : Vector3.Scale(above.lossyScale, nativeScale);
        public Transform parent { get => above; set => SetParent(value); }
        public int childCount => children.Count;
        public Transform root => above == null ? this : above.root;
        public Matrix4x4 localToWorldMatrix => Matrix4x4.identity;

        public Vector3 position
        {
            get => above == null ? nativePosition : above.TransformPoint(nativePosition);
            set
            {
                var (offset, scale) = above == null ? (value, Vector3.one) : (value - above.position, above.lossyScale);
                nativePosition = new Vector3(offset.x / scale.x, offset.y / scale.y, offset.z / scale.z);
            }
        }

        public Vector3 TransformPoint(Vector3 position) => this.position + Vector3.Scale(lossyScale, position);
        public Transform GetChild(int index) => children[index];
        public IEnumerator GetEnumerator() => children.ToArray().GetEnumerator();
        public void SetParent(Transform p) => SetParent(p, true);

        public void SetParent(Transform parent, bool worldPositionStays)
        {
            var before = position;
            Unlink();
            above = parent;
            parent?.children.Add(this);
            if (worldPositionStays) position = before;
        }

        public Transform Find(string n)
        {
            var parts = n.Split(new[] { '/' }, 2);
            var child = children.Find(candidate => candidate.name == parts[0]);
            return parts.Length == 1 ? child : child?.Find(parts[1]);
        }

        internal void Unlink() => above?.children.Remove(this);

        internal override void Read(SceneEntry entry)
        {
            nativePosition = entry.Vector("m_LocalPosition");
            nativeAngles = entry.Vector("m_LocalEulerAnglesHint");
            if (entry.Has("m_LocalScale")) nativeScale = entry.Vector("m_LocalScale");
            SetParent(entry.Reference("m_Father") as Transform, false);
        }
    }
}
