using Newtonsoft.Json.Linq;
using UnityEngine;
using UnityEngine.Rendering;

namespace UnityAgentBridge
{
    /// <summary>A picture read from the graphics card: rows of RGB bytes, in sRGB. It needs no optional engine module.</summary>
    sealed class Pixels
    {
        public const int BytesEach = 3;

        public byte[] Bytes;
        public int Width, Height;

        /// <summary>Null if Unity can draw.</summary>
        public static Reply NoDevice => SystemInfo.graphicsDeviceType != GraphicsDeviceType.Null ? null :
            Reply.NotRun("no_graphics", "Unity has no graphics device, so it draws nothing. Start it without -nographics.");

        /// <summary>Scales the source to the given size.</summary>
        public static Pixels Read(RenderTexture source, int width, int height)
        {
            var active = RenderTexture.active;
            // A default temporary follows the project's colour space, so gamma is applied once, to an HDR source too.
            var copy = RenderTexture.GetTemporary(width, height, 0);
            var texture = new Texture2D(width, height, TextureFormat.RGB24, false) { hideFlags = HideFlags.HideAndDontSave };
            var encoded = GL.sRGBWrite;
            try
            {
                // The Editor's own drawing can leave this off.
                GL.sRGBWrite = QualitySettings.activeColorSpace == ColorSpace.Linear;
                Graphics.Blit(source, copy);
                RenderTexture.active = copy;
                texture.ReadPixels(new Rect(0, 0, width, height), 0, 0, false);
                return new Pixels { Bytes = texture.GetRawTextureData(), Width = width, Height = height };
            }
            finally
            {
                GL.sRGBWrite = encoded;
                RenderTexture.active = active;
                RenderTexture.ReleaseTemporary(copy);
                Object.DestroyImmediate(texture);
            }
        }

        /// <summary>What a caller needs to read the file. Only the Game view's texture can have its top row first.</summary>
        public static JObject Describe(string file, int width, int height, bool fromGameView) => new JObject
        {
            ["file"] = file,
            ["width"] = width,
            ["height"] = height,
            ["top_first"] = fromGameView && SystemInfo.graphicsUVStartsAtTop,
        };
    }
}
