using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    static class Shaders
    {
        public const string Help = "The shader, by its name, such as Unlit/Color, or by path or GUID.";

        /// <exception cref="Refused">With the nearest names.</exception>
        public static Shader Find(string name)
        {
            if (Shader.Find(name) is { } named && named) return named;
            if (AssetPaths.LooksLikeOne(name)) return AssetPaths.Load<Shader>(name);
            var names = ShaderUtil.GetAllShaderInfo().Select(info => info.name).ToList();
            var leaf = name.Substring(name.LastIndexOf('/') + 1);
            var near = Spelling.Nearest(name, names).Concat(names.Where(each => Spelling.Contains(each, leaf)).OrderBy(each => each.Length));
            throw new Refused("no_such_shader",
                $"There is no shader '{Words.Clip(name, 100)}'. {Spelling.Offer(near) ?? "`shader list` names them; `refresh` imports a new one."}");
        }

        /// <summary>Those that the file itself declares. Unity adds dozens, some of which compile only for other devices.</summary>
        public static string[] OwnKeywords(string path)
        {
            var shader = AssetDatabase.LoadAssetAtPath<Shader>(path);
            if (!shader) return new string[0];
            var lines = Regex.Matches(Disk.Read(AssetFiles.OnDisk(path)) ?? "", @"#pragma\s+(?:shader_feature|multi_compile)\w*(.*)");
            return lines.Cast<Match>().SelectMany(line => line.Groups[1].Value.Split()).Intersect(shader.keywordSpace.keywordNames).ToArray();
        }

        public static string State(bool hasErrors, bool supported) => hasErrors ? "errors" : supported ? "ok" : "unsupported";

        /// <summary>Null for one of Unity's own.</summary>
        public static string PathOf(Shader shader) =>
            AssetDatabase.GetAssetPath(shader) is var path && AssetGraph.IsAsset(path) ? path : null;
    }
}
