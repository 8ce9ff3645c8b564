using System;

namespace UnityEngine
{
    public struct Color
    {
        public float r, g, b, a;

        public Color(float r, float g, float b, float a) => (this.r, this.g, this.b, this.a) = (r, g, b, a);

        public static Color white => new Color(1, 1, 1, 1);

        internal Color Each(Func<float, float> change) => new Color(change(r), change(g), change(b), a);
    }

    public struct Rect
    {
        public Rect(float x, float y, float width, float height) => (this.x, this.y, this.width, this.height) = (x, y, width, height);

        public float x { get; set; }
        public float y { get; set; }
        public float width { get; set; }
        public float height { get; set; }
        public Vector2 center => new Vector2(x + width / 2, y + height / 2);
    }

    public struct Bounds
    {
        public Bounds(Vector3 center, Vector3 size) => (this.center, extents) = (center, size * 0.5f);

        public Vector3 center { get; set; }
        public Vector3 extents { get; set; }

        public void Encapsulate(Bounds bounds)
        {
            static Vector3 Pick(Func<float, float, float> one, Vector3 a, Vector3 b) => new Vector3(one(a.x, b.x), one(a.y, b.y), one(a.z, b.z));
            var low = Pick(Math.Min, center - extents, bounds.center - bounds.extents);
            var high = Pick(Math.Max, center + extents, bounds.center + bounds.extents);
            this = new Bounds((low + high) * 0.5f, high - low);
        }
    }

    /// <summary>Kept as Euler angles, which Unity applies in the order z, x, y.</summary>
    public struct Quaternion
    {
        internal Vector3 Angles;

        public static Quaternion identity => default;

        public static Quaternion Euler(float x, float y, float z) => new Quaternion { Angles = new Vector3(x, y, z) };

        public static Vector3 operator *(Quaternion rotation, Vector3 point)
        {
            Turn(ref point.x, ref point.y, rotation.Angles.z);
            Turn(ref point.y, ref point.z, rotation.Angles.x);
            Turn(ref point.z, ref point.x, rotation.Angles.y);
            return point;
        }

        internal Vector3 Undo(Vector3 point)
        {
            Turn(ref point.z, ref point.x, -Angles.y);
            Turn(ref point.y, ref point.z, -Angles.x);
            Turn(ref point.x, ref point.y, -Angles.z);
            return point;
        }

        static void Turn(ref float a, ref float b, float degrees)
        {
            var (sin, cos) = ((float)Math.Sin(degrees * Math.PI / 180), (float)Math.Cos(degrees * Math.PI / 180));
            (a, b) = (a * cos - b * sin, a * sin + b * cos);
        }
    }
}
