using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.Rendering;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>The errors in the project's own shaders. Unity knows none for a variant that it has yet to compile.</summary>
    static class ShaderErrors
    {
        /// <summary>Compiles each pass with its default keywords, and adds the messages. Yields null wherever it may pause.</summary>
        /// <param name="eachKeyword">Also with each keyword alone.</param>
        public static IEnumerable<Reply> Gather(IEnumerable<string> paths, ProjectLayout layout, List<Diagnostic> messages,
            bool eachKeyword = false)
        {
            foreach (var path in paths)
            {
                foreach (var keyword in (eachKeyword ? Shaders.OwnKeywords(path) : new string[0]).Prepend(null))
                    for (var pass = 0; Compile(path, pass, keyword); pass++) yield return null;
                messages.AddRange(At(path, layout));
                yield return null;
            }
        }

        public static IEnumerable<string> Paths(ProjectLayout layout) => new[] { "t:Shader", "t:ComputeShader" }
            .SelectMany(filter => AssetDatabase.FindAssets(filter, layout.AssetFolders)).Select(guid => AssetDatabase.GUIDToAssetPath(guid))
                .Distinct();

        /// <summary>The errors and warnings of a shader or compute shader.</summary>
        static IEnumerable<Diagnostic> At(string path, ProjectLayout layout) =>
            Of(AssetDatabase.LoadAssetAtPath<Shader>(path)).Concat(Of(AssetDatabase.LoadAssetAtPath<ComputeShader>(path)))
                .Select(message => Describe(message, path, layout));

        /// <summary>Each variant, and each shader that includes a broken file, repeats the message.</summary>
        public static List<Diagnostic> Distinct(IEnumerable<Diagnostic> messages) =>
            messages.GroupBy(message => message.ToString()).Select(same => same.First()).ToList();

        /// <summary>Unity compiles a variant when something first draws with it. False past the last pass.</summary>
        static bool Compile(string path, int pass, string keyword)
        {
            var shader = AssetDatabase.LoadAssetAtPath<Shader>(path);
            if (shader == null) return false;
            var material = new Material(shader);
            try
            {
                if (pass >= material.passCount) return false;
                if (keyword != null) material.EnableKeyword(keyword);
                ShaderUtil.CompilePass(material, pass, true);
                return true;
            }
            finally
            {
                Object.DestroyImmediate(material);
            }
        }

        static ShaderMessage[] Of(Shader shader) => shader == null ? new ShaderMessage[0] : ShaderUtil.GetShaderMessages(shader);

        static ShaderMessage[] Of(ComputeShader shader) =>
            shader == null ? new ShaderMessage[0] : ShaderUtil.GetComputeShaderMessages(shader);

        static Diagnostic Describe(ShaderMessage message, string shader, ProjectLayout layout)
        {
            var own = layout.OnDisk(string.IsNullOrEmpty(message.file) ? shader : message.file);
            var isError = message.severity == ShaderCompilerMessageSeverity.Error;
            if (own != null)
                return new Diagnostic { File = own, Line = message.line, Code = "shader", Message = message.message, IsError = isError };
            // A line in one of Unity's include files helps less than the shader that includes it.
            var text = $"{message.message} (in {System.IO.Path.GetFileName(message.file)}:{message.line})";
            return new Diagnostic { File = AssetFiles.OnDisk(shader), Code = "shader", Message = text, IsError = isError };
        }
    }
}
