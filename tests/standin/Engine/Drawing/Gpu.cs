using System;
using StandIn;
using UnityEngine;

namespace StandIn
{
    /// <summary>A convex shape of one colour. Its corners are fractions of a texture's width and height, from its first row.</summary>
    sealed class Shape
    {
        public (float x, float y)[] Corners;
        public Color Colour;

        public static Shape Box(float left, float bottom, float right, float top, Color colour) =>
            new Shape { Corners = new[] { (left, bottom), (right, bottom), (right, top), (left, top) }, Colour = colour };

        /// <summary>Fills the pixels whose centres lie inside.</summary>
        public void Fill(byte[] rgb, int width, int height)
        {
            static byte Byte(float level) => (byte)Math.Round(Math.Max(0, Math.Min(1, level)) * 255);
            var (r, g, b) = (Byte(Colour.r), Byte(Colour.g), Byte(Colour.b));
            for (var row = 0; row < height; row++)
            {
                float y = (row + 0.5f) / height, left = 1, right = 0;
                for (var i = 0; i < Corners.Length; i++)
                {
                    var (from, to) = (Corners[i], Corners[(i + 1) % Corners.Length]);
                    if (from.y <= y == to.y <= y) continue;
                    var x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
                    (left, right) = (Math.Min(left, x), Math.Max(right, x));
                }
                var (start, end) = ((int)Math.Round(Math.Max(0, left) * width), (int)Math.Round(Math.Min(1, right) * width));
                for (var at = (row * width + start) * 3; at < (row * width + end) * 3; at += 3) (rgb[at], rgb[at + 1], rgb[at + 2]) = (r, g, b);
            }
        }
    }

    /// <summary>What the switches say of the graphics card, and the shader compiler's state.</summary>
    static class Gpu
    {
        public static object Switches;
        public static int CompilingTicks;
        static int compiledFor;

        public static bool On(string name) => Switches.Get(name).Bool();
        public static int ViewWidth => Switches.Get("game_view_size").At(0).Int();
        public static int ViewHeight => Switches.Get("game_view_size").At(1).Int();

        public static Color Decode(Color colour) => colour.Each(v => v <= 0.04045f ? v / 12.92f : (float)Math.Pow((v + 0.055) / 1.055, 2.4));
        public static Color Encode(Color colour) => colour.Each(v => v <= 0.0031308f ? v * 12.92f : (float)(1.055 * Math.Pow(v, 1 / 2.4) - 0.055));

        /// <summary>A shader starts compiling when it is first drawn, and is cyan until then.</summary>
        public static Color Shade(Color colour)
        {
            var ticks = Switches.Get("shader_compile_ticks").Int();
            if (ticks != compiledFor) CompilingTicks = compiledFor = ticks;
            return CompilingTicks > 0 ? new Color(0, 1, 1, 1) : colour;
        }
    }
}

namespace UnityEngine
{
    public enum ColorSpace { Uninitialized = -1, Gamma, Linear }

    public sealed class QualitySettings : Object
    {
        QualitySettings() { }

        public static ColorSpace activeColorSpace => Gpu.On("linear_colour") ? ColorSpace.Linear : ColorSpace.Gamma;
    }

    public sealed class SystemInfo
    {
        public static bool graphicsUVStartsAtTop => Gpu.On("uv_starts_at_top");

        public static Rendering.GraphicsDeviceType graphicsDeviceType => Gpu.On("no_graphics") ? Rendering.GraphicsDeviceType.Null :
            graphicsUVStartsAtTop ? Rendering.GraphicsDeviceType.Vulkan : Rendering.GraphicsDeviceType.OpenGLCore;
    }

    public sealed class GL
    {
        public static bool sRGBWrite { get; set; }

        public static void Clear(bool clearDepth, bool clearColor, Color backgroundColor)
        {
            if (clearColor) RenderTexture.active.Clear(backgroundColor);
        }
    }

    public class Graphics
    {
        public static void Blit(Texture source, RenderTexture dest)
        {
            var from = (RenderTexture)source;
            RenderTexture.active = dest;
            dest.Shapes = from.Shapes.ConvertAll(shape =>
            {
                var sampled = from.sRGB ? Gpu.Decode(shape.Colour) : shape.Colour;
                return new Shape { Corners = shape.Corners, Colour = dest.sRGB && GL.sRGBWrite ? Gpu.Encode(sampled) : sampled };
            });
        }
    }
}

namespace UnityEngine.Rendering
{
    public enum GraphicsDeviceType { Null = 4, OpenGLCore = 17, Vulkan = 21 }

    public struct ScriptableRenderContext { }

    public static class RenderPipelineManager
    {
        public static event Action<ScriptableRenderContext, Camera> endCameraRendering;

        internal static void Ended(Camera camera) => endCameraRendering?.Invoke(default, camera);
    }

#if UNITY_2022_3_OR_NEWER
    public abstract class RenderPipeline
    {
        public class StandardRequest
        {
            public RenderTexture destination;
        }

        public static bool SupportsRenderRequest<RequestData>(Camera camera, RequestData data) => Gpu.On("render_pipeline") && data is StandardRequest;
        public static void SubmitRenderRequest<RequestData>(Camera camera, RequestData data) => camera.Draw((data as StandardRequest).destination);
    }
#endif
}
