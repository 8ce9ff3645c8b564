using System;
using System.Collections.Generic;
using StandIn;

namespace UnityEngine
{
    public enum TextureFormat { RGB24 = 3 }

    public class Texture : Object
    {
        internal int Width, Height;

        protected Texture() { }

        public virtual int width => Width;
        public virtual int height => Height;
        public virtual Rendering.TextureDimension dimension => Rendering.TextureDimension.Tex2D;
    }

    /// <summary>It holds shapes, which become pixels only when read, so a frame that nobody looks at costs little.</summary>
    public class RenderTexture : Texture
    {
        internal static int Temporaries;

        internal List<Shape> Shapes = new List<Shape>();

        internal RenderTexture(int width, int height, bool floats, bool topFirst)
        {
            (Width, Height, TopFirst) = (width, height, topFirst);
            sRGB = Gpu.On("linear_colour") && !floats;
        }

        public static RenderTexture active { get; set; }
        public bool sRGB { get; }
        internal bool TopFirst { get; }

        public static RenderTexture GetTemporary(int width, int height, int depthBuffer)
        {
            if (width <= 0 || height <= 0) throw new ArgumentException("RenderTextureDesc width and height must be greater than zero.");
            Temporaries++;
            return new RenderTexture(width, height, false, false);
        }

        public static void ReleaseTemporary(RenderTexture temp)
        {
            if (temp == active) Debug.LogWarning("Releasing render texture that is set to be RenderTexture.active!");
            Temporaries--;
        }

        public bool IsCreated() => !Gpu.On("no_graphics");

        internal void Clear(Color colour)
        {
            Shapes.Clear();
            Add(Shape.Box(0, 0, 1, 1, colour));
        }

        /// <summary>Takes a shape with y upwards and its colour as the Inspector shows it.</summary>
        internal void Add(Shape shape)
        {
            if (Gpu.On("linear_colour") && !sRGB) shape.Colour = Gpu.Decode(shape.Colour);
            if (TopFirst) shape.Corners = Array.ConvertAll(shape.Corners, corner => (corner.x, 1 - corner.y));
            Shapes.Add(shape);
        }
    }

    public sealed class Texture2D : Texture
    {
        readonly byte[] rgb;

        public Texture2D(int width, int height, TextureFormat textureFormat, bool mipChain)
        {
            (Width, Height) = (width, height);
            rgb = new byte[width * height * 3];
        }

        public static Texture2D whiteTexture { get; } = new Texture2D(4, 4, TextureFormat.RGB24, false);

        public byte[] GetRawTextureData() => (byte[])rgb.Clone();

        public void ReadPixels(Rect source, int destX, int destY, bool recalculateMipMaps)
        {
            var from = RenderTexture.active;
            if ((source.x, source.y, source.width, source.height, destX, destY, from.width, from.height) != (0, 0, Width, Height, 0, 0, Width, Height))
                throw new NotSupportedException("The stand-in reads only whole textures.");
            using var own = Native.Own();
            foreach (var shape in from.Shapes) shape.Fill(rgb, Width, Height);
        }
    }
}
