using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEngine;
using UnityEngine.Rendering;

namespace UnityAgentBridge
{
    /// <summary>One value of a material: a property of its shader, a texture's tiling and offset, or the render queue.</summary>
    sealed class MaterialValue
    {
        const int MaxQueue = 5000;

        public string Name, Label;

        /// <summary>The shader's property that holds it; null for the render queue.</summary>
        public string Property;
        public bool Hidden;
        public Func<JToken> Get;

        /// <summary>Throws <see cref="Refused"/> for a value that does not fit.</summary>
        public Action<JToken> Set;

        public static List<MaterialValue> All(Material material) =>
            ShaderProperty.Of(material.shader).SelectMany(property => Of(material, property))
            .Append(new MaterialValue
            {
                Name = "renderQueue",
                Label = "Render Queue",
                Get = () => material.renderQueue,
                Set = value => material.renderQueue = Typed.Int(value, "renderQueue") is >= -1 and <= MaxQueue and var queue
                    ? queue : throw Typed.Wrong("renderQueue", $"a number up to {MaxQueue}, or -1 for the shader's", value),
            }).ToList();

        /// <summary>By the shader's name for it, with or without the underscore, or by its label in the Inspector.</summary>
        public static MaterialValue Find(List<MaterialValue> all, string name, Shader shader)
        {
            var wanted = PropertyPaths.Loose(name);
            if (all.Find(each => each.Name == name) is { } exact) return exact;
            // A shader may keep a hidden _Color for old code, and label the one that counts "Color".
            foreach (var hidden in new[] { false, true })
            {
                var found = all.FindAll(each => each.Hidden == hidden && PropertyPaths.Loose(each.Name) == wanted);
                if (found.Count == 0)
                    found = all.FindAll(each => each.Hidden == hidden && wanted != "" && PropertyPaths.Loose(each.Label) == wanted);
                if (found.Count == 1) return found[0];
                if (found.Count > 1)
                    throw new Refused("ambiguous_property",
                        $"'{name}' fits several properties: {string.Join(", ", found.Select(each => each.Name))}.");
            }
            var names = all.ConvertAll(each => each.Name);
            var near = Spelling.Nearest("_" + name.TrimStart('_'), names)
                .Concat(names.Where(each => Spelling.Contains(each, name.TrimStart('_'))));
            throw new Refused("no_such_property", $"The shader {shader.name} has no property '{Words.Clip(name, 100)}'. " +
                (Spelling.Offer(near) ?? $"It has {Words.Clip(string.Join(", ", names), 600)}."));
        }

        static IEnumerable<MaterialValue> Of(Material material, ShaderProperty property)
        {
            var (name, hidden) = (property.Name, property.Has(ShaderPropertyFlags.HideInInspector));
            MaterialValue Make(Func<JToken> get, Action<JToken> set) =>
                new MaterialValue { Name = name, Property = name, Label = property.Label ?? "", Hidden = hidden, Get = get, Set = set };
            yield return property.Type switch
            {
                ShaderPropertyType.Color =>
                    Make(() => Typed.ColorJson(material.GetColor(name)), value => material.SetColor(name, Typed.Color(value, name))),
                ShaderPropertyType.Vector =>
                    Make(() => Typed.VectorJson(material.GetVector(name)), value => material.SetVector(name, Typed.Vector4(value, name))),
                ShaderPropertyType.Int => Make(() => material.GetInteger(name), value => material.SetInteger(name, Typed.Int(value, name))),
                ShaderPropertyType.Texture => Make(() => new Addresses().OfAny(material.GetTexture(name)),
                    value => material.SetTexture(name, Texture(property, value))),
                _ => Make(() => Scalars.Number(material.GetFloat(name)), value => material.SetFloat(name, Number(property, value))),
            };
            if (property.Type != ShaderPropertyType.Texture || property.Has(ShaderPropertyFlags.NoScaleOffset)) yield break;
            yield return Pair(name + ".tiling", () => material.GetTextureScale(name), pair => material.SetTextureScale(name, pair),
                Vector2.one);
            yield return Pair(name + ".offset", () => material.GetTextureOffset(name), pair => material.SetTextureOffset(name, pair),
                Vector2.zero);

            MaterialValue Pair(string called, Func<Vector2> get, Action<Vector2> set, Vector2 usual) => new MaterialValue
            {
                Name = called,
                Property = name,
                Label = property.Label + called.Substring(name.Length),
                Hidden = hidden || get() == usual,
                Get = () => Typed.NumbersJson(get().x, get().y),
                Set = value => set(Typed.Vector2(value, called)),
            };
        }

        static float Number(ShaderProperty property, JToken value)
        {
            // A toggle is a float too.
            var number = Json.Scalar(value)?.ToLowerInvariant() switch { "true" => 1, "false" => 0, _ => Typed.Float(value, property.Name) };
            if (property.Type != ShaderPropertyType.Range || (number >= property.Range.x && number <= property.Range.y)) return number;
            throw Typed.Wrong(property.Name, FormattableString.Invariant($"a number from {property.Range.x} to {property.Range.y}"), value);
        }

        static Texture Texture(ShaderProperty property, JToken value)
        {
            if (References.IsNone(value)) return null;
            var texture = AssetPaths.Load<Texture>(Json.Scalar(value) ??
                throw Typed.Wrong(property.Name, "a texture's path, or null", value));
            return property.Dimension == TextureDimension.Any || property.Dimension == texture.dimension ? texture
                : throw new Refused("wrong_type",
                    $"{property.Name} takes a {property.Dimension} texture, and {texture.name} is {texture.dimension}.");
        }
    }
}
