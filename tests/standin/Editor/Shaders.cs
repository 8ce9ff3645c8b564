using System.Linq;
using StandIn;
using UnityEditor.Rendering;
using UnityEngine;

namespace UnityEditor.Rendering
{
    public enum ShaderCompilerMessageSeverity { Error, Warning }
}

namespace UnityEditor
{
    public struct ShaderMessage
    {
        internal object Data;

        public string message => Data.At(0).Text();
        public string file => Data.At(1).Text();
        public int line => Data.At(2).Int();
        public ShaderCompilerMessageSeverity severity => (ShaderCompilerMessageSeverity)Data.At(3).Int();
    }

    public struct ShaderInfo
    {
        internal Shader Shader;

        public string name => Shader.Lab.Name;
        public bool supported => Shader.isSupported;
        public bool hasErrors => ShaderUtil.ShaderHasError(Shader);
    }

    public sealed partial class ShaderUtil
    {
        public static ShaderInfo[] GetAllShaderInfo() => Shader.All().Select(shader => new ShaderInfo { Shader = shader }).ToArray();
        public static ShaderMessage[] GetComputeShaderMessages(ComputeShader s) => Messages(s);

        public static ShaderMessage[] GetShaderMessages(Shader s) =>
            Messages(s).Where(message => message.Data.At(4).Text() is var keyword &&
                ((keyword == null && Entry.Switch("shader_errors_at_import").Bool()) || s.Compiled.Contains((Outcome(s), keyword)))).ToArray();

        public static bool ShaderHasError(Shader shader) =>
            GetShaderMessages(shader).Any(message => message.severity == ShaderCompilerMessageSeverity.Error);

        public static void CompilePass(Material material, int pass, bool forceSync = false)
        {
            if (Entry.Switch("no_graphics").Bool()) return;
            foreach (var keyword in material.shaderKeywords.Append(null)) material.shader.Compiled.Add((Outcome(material.shader), keyword));
        }

        static string Outcome(Shader shader) => string.Concat(Messages(shader).Select(message => message.line + message.message));

        static ShaderMessage[] Messages(UnityEngine.Object shader) => Native.Call("GetShaderMessages", "shader_messages", shader.File.Path).Items()
            .ConvertAll(data => new ShaderMessage { Data = data }).ToArray();
    }
}
