namespace UnityEngine
{
    public sealed class Shader : Object
    {
        internal string AssetPath;

        internal Shader() { }
    }

    public sealed class ComputeShader : Object
    {
        internal string AssetPath;

        internal ComputeShader() { }
    }
}
