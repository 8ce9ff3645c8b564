using System;
using System.Reflection;

namespace StandIn
{
    /// <summary>A managed DLL in the project, with the import settings from its .meta file.</summary>
    sealed class Plugin
    {
        public string AssetPath, Path, FileName;
        public bool InEditor, InPlayer, AutoReferenced, IsAnalyzer;

        /// <summary>Null for a native library.</summary>
        public static Plugin Read(Asset asset)
        {
            try
            {
                AssemblyName.GetAssemblyName(asset.Physical);
            }
            catch (Exception error) when (error is BadImageFormatException || error is System.IO.IOException)
            {
                return null;
            }
            var meta = string.Concat(asset.Meta.Split(' ', '\r', '\n'));
            var analyzer = meta.Contains("-RoslynAnalyzer");
            var disabledInEditor = meta.Contains("ExcludeEditor:1") ||
                !meta.Contains("Any:second:enabled:1") && meta.Contains("Editor:Editorsecond:enabled:0");
            return new Plugin
            {
                AssetPath = asset.Path,
                Path = asset.Physical,
                FileName = System.IO.Path.GetFileName(asset.Path),
                IsAnalyzer = analyzer,
                InEditor = !analyzer && !disabledInEditor,
                InPlayer = !analyzer && !asset.Path.Contains("/Editor/"),
                AutoReferenced = !meta.Contains("isExplicitlyReferenced:1"),
            };
        }
    }
}
