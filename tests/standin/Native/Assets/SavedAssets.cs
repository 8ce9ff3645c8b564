using System;
using System.IO;

namespace StandIn
{
    /// <summary>The files behind the objects that scripts load and save.</summary>
    static class SavedAssets
    {
        public static Map Describe(string path) =>
            AssetIndex.Find(path) is Asset asset ? new Map
            {
                ["guid"] = asset.Guid,
                ["hash"] = asset.Hash,
                ["physical"] = asset.Physical,
                ["immutable"] = asset.Immutable
            } : null;

        /// <summary>Gives null, with an error in the Console, if the file cannot be written. It makes no folder.</summary>
        public static Map Write(string path, string text)
        {
            try
            {
                File.WriteAllText(AssetIndex.Find(path)?.Physical ??
                    (AssetIndex.Find(Files.Parent(path))?.Physical ?? Files.Parent(path)) + "/" + Path.GetFileName(path), text);
            }
            catch (Exception error) when (error is IOException or UnauthorizedAccessException)
            {
                ConsoleRows.Log(LogKind.Error, $"Could not write '{path}': {error.Message}", null);
                return null;
            }
            AssetImporter.NoteSaved(path);
            Scenes.Postprocess(new System.Collections.Generic.List<string> { path });
            return Describe(path) ?? new Map();
        }

        public static object ScriptsNamed(string name) =>
            AssetIndex.Where(asset => asset.Path.EndsWith($"/{name}.cs", StringComparison.Ordinal)).ConvertAll(asset => asset.Guid);
    }
}
