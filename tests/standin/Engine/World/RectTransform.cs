using System;
using StandIn;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) => (this.x, this.y) = (x, y);

        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);
        public static bool operator ==(Vector2 lhs, Vector2 rhs) => lhs.Equals(rhs);
        public static bool operator !=(Vector2 lhs, Vector2 rhs) => !lhs.Equals(rhs);
        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);

        public override bool Equals(object other) => other is Vector2 that && x == that.x && y == that.y;
        public override int GetHashCode() => (x, y).GetHashCode();
        public override string ToString() => FormattableString.Invariant($"({x:F2}, {y:F2})");
    }

    /// <summary>Anchored at its parent's origin, with its pivot in the middle.</summary>
    public sealed class RectTransform : Transform
    {
        public Vector2 sizeDelta { get; set; }
        public Rect rect => new Rect(-sizeDelta.x / 2, -sizeDelta.y / 2, sizeDelta.x, sizeDelta.y);

        internal override void Read(SceneEntry entry)
        {
            base.Read(entry);
            localPosition = entry.Vector("m_AnchoredPosition");
            sizeDelta = new Vector2(entry.Part("m_SizeDelta", "x"), entry.Part("m_SizeDelta", "y"));
        }
    }
}
