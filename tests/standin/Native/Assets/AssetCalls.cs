using System;
using System.Collections.Generic;
using System.IO;
using System.Text.RegularExpressions;

namespace StandIn
{
    /// <summary>The asset database's searches, and its operations on files.</summary>
    static class AssetCalls
    {
        public const string Prefix = "assets.";

        public static object Dispatch(string name, object args)
        {
            string Text(int index) => index < args.Items().Count ? args.At(index) as string : null;
            var (first, second) = (Text(0), Text(1));
            switch (name.Substring(Prefix.Length))
            {
                case "paths": return AssetIndex.Where(_ => true).ConvertAll(asset => asset.Path);
                case "find": return Find(args.At(0).Texts(), args.At(1).Texts(), args.At(2).Texts());
                case "dependencies": return AssetIndex.Find(first)?.Named.ConvertAll(AssetIndex.PathOf).FindAll(path => path != null && path != first);
                case "meta": return AssetIndex.Find(first)?.Meta;
                case "text": return AssetIndex.Find(first)?.Text;
                case "bundles":
                    return AssetIndex.Where(asset => Bundle(asset) != "").ConvertAll(asset => new object[] { Bundle(asset), asset.Path });
                case "folder": return Folder(first, second);
                case "copy": return Copy(AssetIndex.Find(first), second);
                case "move": return Move(AssetIndex.Find(first), second);
                case "delete": return Delete(AssetIndex.Find(first), args.At(1).Bool());
                default: throw new NotSupportedException(name);
            }
        }

        static bool Fails(string call) => Array.IndexOf(Switches.Value("failing_asset_calls").Texts(), call) >= 0;

        static string Bundle(Asset asset) => asset.Meta.Contains("assetBundleName") ? Regex.Match(asset.Meta, @"assetBundleName: *(\S*)").Groups[1].Value : "";

        static object Find(string[] words, string[] labels, string[] folders) => AssetIndex.Where(asset => asset.Guid != null && asset.Path != "Assets" &&
                (folders.Length == 0 || Array.Exists(folders, folder => Files.Under(asset.Path, folder.TrimEnd('/')))) &&
                Array.TrueForAll(words, word => Path.GetFileNameWithoutExtension(asset.Path).IndexOf(word, StringComparison.OrdinalIgnoreCase) >= 0) &&
                (labels.Length == 0 || Array.Exists(labels, label => asset.Meta.Contains($"\n- {label}\n"))))
            .ConvertAll(asset => new object[] { asset.Guid, asset.Path, asset.IsFolder });

        /// <summary>Where a new asset would lie, or null if its folder is unknown or immutable.</summary>
        static string Place(string path) =>
            AssetIndex.Find(Files.Parent(path)) is { IsFolder: true, Immutable: false } folder ? folder.Physical + "/" + Path.GetFileName(path) : null;

        static bool Exists(string place) => File.Exists(place) || Directory.Exists(place);

        /// <summary>A name that is taken gets a number.</summary>
        static string Folder(string parent, string name)
        {
            var path = parent + "/" + name;
            if (Place(path) == null) return "";
            for (var number = 1; Exists(Place(path)); number++) path = $"{parent}/{name} {number}";
            Directory.CreateDirectory(Place(path));
            AssetImporter.Import(path, false, false);
            return AssetIndex.Find(path).Guid;
        }

        /// <summary>The copy gets a new GUID even where it replaces an asset, which is the worst that the manual allows.</summary>
        static bool Copy(Asset source, string path)
        {
            if (source == null || Place(path) is not { } place || Fails("CopyAsset")) return false;
            foreach (var asset in AssetIndex.Where(each => each == source || Files.Under(each.Path, source.Path)))
            {
                var to = place + asset.Path.Substring(source.Path.Length);
                if (asset.IsFolder) Directory.CreateDirectory(to);
                else Files.Copy(asset.Physical, to);
                File.WriteAllText(to + ".meta", asset.Meta.Replace(asset.Guid, Guid.NewGuid().ToString("N")));
            }
            AssetImporter.Import(path, false, true);
            return true;
        }

        static string Move(Asset source, string path)
        {
            if (source == null || source.Immutable || Fails("MoveAsset")) return "The source cannot be moved";
            if (Place(path) is not { } place) return "Parent directory is not in asset database";
            if (Exists(place) || string.Equals(path, source.Path, StringComparison.OrdinalIgnoreCase))
                return "Destination path name does already exist";
            if (source.IsFolder) Directory.Move(source.Physical, place);
            else File.Move(source.Physical, place);
            File.Move(source.Physical + ".meta", place + ".meta");
            foreach (var scene in new List<OpenScene>(Scenes.All) { Scenes.Prefab })
            {
                if (scene != null && (scene.Path == source.Path || Files.Under(scene.Path, source.Path)))
                    scene.Path = path + scene.Path.Substring(source.Path.Length);
            }
            AssetImporter.ImportAll(source.Path, path);
            Scenes.Tell("sync");
            return "";
        }

        /// <summary>The trash is a folder in Temp.</summary>
        static bool Delete(Asset asset, bool toTrash)
        {
            if (asset == null || asset.Immutable || Fails(toTrash ? "MoveAssetToTrash" : "DeleteAsset")) return false;
            var kept = $"Temp/Trash/{asset.Guid}/{Path.GetFileName(asset.Path)}";
            if (toTrash && asset.IsFolder) Files.CopyFolder(asset.Physical, kept);
            else if (toTrash) Files.Copy(asset.Physical, kept);
            if (toTrash) Files.Copy(asset.Physical + ".meta", kept + ".meta");
            Files.Delete(asset.Physical);
            Files.Delete(asset.Physical + ".meta");
            AssetImporter.ImportAll(asset.Path);
            return true;
        }
    }
}
