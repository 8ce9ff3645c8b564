using System;
using Newtonsoft.Json.Linq;
using UnityEngine;
using UnityEngine.Rendering;

namespace UnityAgentBridge
{
    [BridgeCommand("Create a material.", Group = "Author",
        Examples = new[] { "material create Assets/Drafts/Lava.mat --values '{\"_Color\": \"#ff8800\"}'" })]
    sealed class MaterialCreateCommand : Command
    {
        [Param("The new material. Missing folders are made.", Required = true, Positional = true)]
        public string Path = null;

        [Param(Shaders.Help + " By default the render pipeline's own.")]
        public string Shader = null;

        [Param("Its first values, as an object of property and value.")]
        public JObject Values = null;

        [Param("A shader keyword to turn on, such as _EMISSION.")]
        public string[] Enable = { };

        [Param(AssetFiles.OverwriteHelp)]
        public bool Overwrite = false;

        public override Reply Run()
        {
            var path = NewPath.Check(Path, ".mat", Overwrite);
            var fresh = new Material(Shader != null ? Shaders.Find(Shader) : DefaultShader());
            return NewAsset.Save(this, fresh, path,
                () => Materials.Describe(fresh, Materials.Set(fresh, Values ?? new JObject(), Enable, Array.Empty<string>())));
        }

        /// <summary>Standard draws magenta under any scriptable pipeline.</summary>
        static Shader DefaultShader()
        {
            var pipeline = GraphicsSettings.currentRenderPipeline;
            if (!pipeline) return Shaders.Find("Standard");
            return pipeline.defaultShader ? pipeline.defaultShader
                : throw new Refused("no_such_shader", "The render pipeline has no default shader. Name one with --shader.");
        }
    }
}
