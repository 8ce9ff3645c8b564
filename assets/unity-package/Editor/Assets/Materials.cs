using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>
    /// Changes a material as its Inspector does, where the shader's own editor derives keywords and blending from the values.
    /// </summary>
    static class Materials
    {
        public const string Help = "The material, by path or GUID.";
        const string Emission = "_EMISSION", ErrorShader = "Hidden/InternalErrorShader";

        public static bool LacksShader(Material material) => !material.shader || material.shader.name == ErrorShader;

        /// <summary>Gives the values as read back. After a refusal the caller must take back what was set.</summary>
        public static JObject Set(Material material, JObject values, string[] enable, string[] disable)
        {
            var all = MaterialValue.All(material);
            var asked = new Dictionary<MaterialValue, JToken>();
            foreach (var pair in values)
            {
                var value = MaterialValue.Find(all, pair.Key, material.shader);
                if (value.Property != null && MaterialVariants.IsLocked(material, value.Property))
                    throw new Refused("locked_property", $"{material.name} is a variant of a material that has locked {value.Property}, " +
                        "so nothing was changed. Set it there, or have a person unlock it.");
                value.Set(pair.Value);
                asked[value] = value.Get() ?? JValue.CreateNull();
            }
            var keywords = enable.Select(name => (Name: Keyword(material, name), On: true))
                .Concat(disable.Select(name => (Name: Keyword(material, name), On: false))).ToList();
            foreach (var (name, on) in keywords) Switch(material, name, on);

            MaterialEditor.ApplyMaterialPropertyDrawers(material);
            WithEditor(material, editor => editor.customShaderGUI?.ValidateMaterial(material));

            var overruled = asked.Where(pair => !JToken.DeepEquals(pair.Value, pair.Key.Get() ?? JValue.CreateNull()))
                .Select(pair => pair.Key.Name)
                .Concat(keywords.Where(keyword => material.IsKeywordEnabled(keyword.Name) != keyword.On).Select(keyword => keyword.Name))
                    .ToList();
            if (overruled.Count > 0)
                throw new Refused("derived_property",
                    $"The shader {material.shader.name} derives {string.Join(" and ", overruled)} from its other " +
                    "properties, so nothing was changed. Set those; `shader describe` lists them.");
            return new JObject(asked.Select(pair => new JProperty(pair.Key.Name, pair.Value)));
        }

        public static void SetShader(Material material, Shader shader)
        {
            WithEditor(material, editor => editor.SetShader(shader));
            if (material.shader != shader)
                throw AssetFiles.Failed($"give {material.name} that shader", "A material variant has its parent's; change that one.");
        }

        public static JObject Describe(Material material, JObject properties) => new JObject
        {
            ["path"] = AssetDatabase.GetAssetPath(material),
            ["shader"] = LacksShader(material) ? null : material.shader.name,
            ["keywords"] = new JArray(material.shaderKeywords.OrderBy(name => name, StringComparer.Ordinal)),
            ["values"] = properties,
        };

        static string Keyword(Material material, string name)
        {
            var names = material.shader.keywordSpace.keywordNames;
            return names.Length > 0 ? names[Typed.Choice(name, "A keyword", names)]
                : throw new Refused("bad_value", $"{material.shader.name} has no keywords.");
        }

        static void Switch(Material material, string keyword, bool on)
        {
            if (on) material.EnableKeyword(keyword);
            else material.DisableKeyword(keyword);
            // The Inspector's Emission box sets these flags, and Unity's shaders derive the keyword from them.
            if (keyword != Emission) return;
            var lit = material.globalIlluminationFlags & MaterialGlobalIlluminationFlags.AnyEmissive;
            material.globalIlluminationFlags = !on ? MaterialGlobalIlluminationFlags.EmissiveIsBlack
                : lit != 0 ? lit : MaterialGlobalIlluminationFlags.BakedEmissive;
        }

        static void WithEditor(Material material, Action<MaterialEditor> use)
        {
            var editor = (MaterialEditor)UnityEditor.Editor.CreateEditor(material, typeof(MaterialEditor));
            try
            {
                use(editor);
            }
            finally
            {
                UnityEngine.Object.DestroyImmediate(editor);
            }
        }
    }
}
