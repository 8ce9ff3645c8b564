using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEngine;

namespace UnityAgentBridge
{
    [BridgeCommand("Give a material another shader, and save that material alone.", Group = "Author",
        Examples = new[] { "material shader Assets/Drafts/Lava.mat Unlit/Color" })]
    sealed class MaterialShaderCommand : Command
    {
        [Param(Materials.Help, Required = true, Positional = true)]
        public string Material = null;

        [Param(Shaders.Help, Required = true, Positional = true)]
        public string Shader = null;

        [Param(EditScope.SaveAssetHelp)]
        public bool Save = false;

        public override Reply Run() => EditScope.Run(this, Save, edit =>
        {
            var shader = Shaders.Find(Shader);
            var material = edit.Change(edit.Asset<Material>(Material));
            var before = MaterialValue.All(material).Where(value => !value.Hidden).Select(value => value.Name).ToList();
            var (queue, changed) = (material.renderQueue, new JObject());
            Materials.SetShader(material, shader);
            // Unity drops a queue that was set for the old shader.
            if (material.renderQueue != queue) changed["renderQueue"] = material.renderQueue;
            var result = Materials.Describe(material, changed);
            result["no_longer_used"] = new JArray(before.Except(MaterialValue.All(material).Select(value => value.Name)));
            return result;
        });
    }
}
