using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.Rendering;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>
    /// The errors that Unity holds for the project's own shaders. It knows none for a variant that it has yet to compile.
    /// </summary>
    static class ShaderErrors
    {
        public static List<Diagnostic> Standing(out int shaders)
        {
            var layout = new ProjectLayout();
            var all = Paths("t:Shader", layout).Select(path => (path, messages: Of(AssetDatabase.LoadAssetAtPath<Shader>(path))))
                .Concat(Paths("t:ComputeShader", layout)
                    .Select(path => (path, messages: Of(AssetDatabase.LoadAssetAtPath<ComputeShader>(path)))))
                .ToList();
            shaders = all.Count;
            // Each variant, and each shader that includes a broken file, repeats the error.
            return all.SelectMany(shader => shader.messages.Where(message => message.severity == ShaderCompilerMessageSeverity.Error)
                    .Select(message => Describe(message, shader.path, layout)))
                .GroupBy(error => error.ToString()).Select(same => same.First()).ToList();
        }

        static IEnumerable<string> Paths(string filter, ProjectLayout layout) =>
            AssetDatabase.FindAssets(filter, layout.AssetFolders).Select(guid => AssetDatabase.GUIDToAssetPath(guid)).Distinct();

        static ShaderMessage[] Of(Shader shader) => shader == null ? new ShaderMessage[0] : ShaderUtil.GetShaderMessages(shader);

        static ShaderMessage[] Of(ComputeShader shader) =>
            shader == null ? new ShaderMessage[0] : ShaderUtil.GetComputeShaderMessages(shader);

        static Diagnostic Describe(ShaderMessage message, string shader, ProjectLayout layout)
        {
            var own = layout.OnDisk(string.IsNullOrEmpty(message.file) ? shader : message.file);
            // A line in one of Unity's include files helps less than the shader that includes it.
            if (own != null) return new Diagnostic { File = own, Line = message.line, Code = "shader", Message = message.message };
            var place = $"{System.IO.Path.GetFileName(message.file)}:{message.line}";
            return new Diagnostic { File = layout.OnDisk(shader), Code = "shader", Message = $"{message.message} (in {place})" };
        }
    }
}
