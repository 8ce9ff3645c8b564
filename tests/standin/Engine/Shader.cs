using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine.Rendering;

namespace UnityEngine.Rendering
{
    public enum ShaderPropertyType { Color, Vector, Float, Range, Texture, Int }
    public enum TextureDimension { None, Any, Tex2D, Tex3D, Cube }

    [Flags]
    public enum ShaderPropertyFlags { None = 0, HideInInspector = 1, NoScaleOffset = 4, Normal = 8, HDR = 16, Gamma = 32, MainTexture = 128, MainColor = 256 }

    public struct LocalKeywordSpace
    {
        internal string[] Names;

        public string[] keywordNames => Names;
    }

    public abstract class RenderPipelineAsset : ScriptableObject
    {
        public virtual Shader defaultShader => null;
    }

    public sealed class GraphicsSettings : Object
    {
        sealed class Pipeline : RenderPipelineAsset
        {
            public override Shader defaultShader => Shader.Find("Universal Render Pipeline/Lit");
        }

        GraphicsSettings() { }

        public static RenderPipelineAsset currentRenderPipeline => Gpu.On("render_pipeline") ? new Pipeline() : null;
    }
}

namespace UnityEngine
{
    public enum FilterMode { Point, Bilinear, Trilinear }

    public sealed class Shader : Object
    {
        ShaderLab parsed;

        /// <summary>What came of each pass that was compiled, and with which keyword.</summary>
        internal readonly System.Collections.Generic.HashSet<(string, string)> Compiled = new System.Collections.Generic.HashSet<(string, string)>();

        internal Shader(string source)
        {
            parsed = new ShaderLab(source);
            name = parsed.Name;
        }

        internal ShaderLab Lab
        {
            get
            {
                if (File is { IsBuiltIn: false } && SourceAt(File.Path) is var source && source != parsed.Source) parsed = new ShaderLab(source);
                name = parsed.Name;
                return parsed;
            }
        }

        public bool isSupported => true;
        public LocalKeywordSpace keywordSpace => new LocalKeywordSpace { Names = Lab.Keywords };

        public static Shader Find(string name) => All().FirstOrDefault(shader => shader.Lab.Name == name);

        public int GetPropertyCount() => Lab.Properties.Count;
        public string GetPropertyName(int propertyIndex) => parsed.Properties[propertyIndex].Name;
        public string GetPropertyDescription(int propertyIndex) => parsed.Properties[propertyIndex].Label;
        public ShaderPropertyType GetPropertyType(int propertyIndex) => parsed.Properties[propertyIndex].Type;
        public ShaderPropertyFlags GetPropertyFlags(int propertyIndex) => parsed.Properties[propertyIndex].Flags;
        public string[] GetPropertyAttributes(int propertyIndex) => parsed.Properties[propertyIndex].Attributes.ToArray();
        public Vector2 GetPropertyRangeLimits(int propertyIndex) => Typed(propertyIndex, ShaderPropertyType.Range).Limits;
        public TextureDimension GetPropertyTextureDimension(int propertyIndex) => Typed(propertyIndex, ShaderPropertyType.Texture).Dimension;
        public string GetPropertyTextureDefaultName(int propertyIndex) => Typed(propertyIndex, ShaderPropertyType.Texture).Default.Trim('"');

        internal static string SourceAt(string path) => Native.CallFromAnyThread("assets.text", path).Text() ?? "";

        internal static IEnumerable<Shader> All()
        {
            using var own = Native.Own();
            var paths = Array.FindAll(Native.CallFromAnyThread("assets.paths").Texts(), path => path.EndsWith(".shader", StringComparison.Ordinal));
            return ShaderLab.BuiltIn.Keys.Select(id => (Shader)AssetFile.WithGuid(AssetFile.BuiltInExtra).Find(id))
                .Concat(paths.Select(path => (Shader)AssetFile.At(path).Main));
        }

        ShaderLab.Property Typed(int index, ShaderPropertyType type) =>
            parsed.Properties[index].Type == type ? parsed.Properties[index] : throw new ArgumentException($"Property type is not {type}.");
    }

    public sealed class ComputeShader : Object
    {
        internal ComputeShader() { }
    }
}
