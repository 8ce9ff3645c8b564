using System.IO;
using Newtonsoft.Json.Linq;
using UnityEditor;

namespace UnityAgentBridge
{
    [BridgeCommand("Copy an asset or folder as it is saved. An asset that is overwritten keeps its GUID.", Group = "Author",
        Examples = new[] { "asset copy Assets/Materials/Goblin.mat Assets/Drafts/Orc.mat", "asset copy Assets/Materials Assets/Backup" })]
    sealed class AssetCopyCommand : TransferCommand
    {
        protected override void Transfer(bool replaces)
        {
            if (replaces && source.EndsWith(".prefab", System.StringComparison.Ordinal)) ReplacePrefab();
            else if (replaces) Replace();
            else if (!AssetDatabase.CopyAsset(source, destination)) throw AssetFiles.Failed($"copy {source}");
        }

        protected override JArray LeftBehind() => AssetFiles.IsDirty(source) ? new JArray(source) : AssetFiles.Unsaved(source);

        /// <summary>References name objects inside the file. Unity's own save keeps their ids, matching them by name.</summary>
        void ReplacePrefab()
        {
            Prefabs.PrepareToWrite(destination);
            var original = Prefabs.Asset(source);
            Prefabs.CheckNoCycle(Prefabs.Family(original), destination);
            Prefabs.CheckNoMissingScript(original);
            var root = PrefabUtility.LoadPrefabContents(source);
            try
            {
                if (!PrefabContents.Write(root, destination)) throw AssetFiles.Failed($"save {destination}");
            }
            finally
            {
                PrefabUtility.UnloadPrefabContents(root);
            }
        }

        /// <summary>Not by CopyAsset, which does not promise to keep the GUID by which others refer to the destination.</summary>
        void Replace()
        {
            var (from, to, guid) = (AssetFiles.OnDisk(source), AssetFiles.OnDisk(destination), AssetDatabase.AssetPathToGUID(destination));
            var settings = Disk.Read(from + ".meta")?.Replace(AssetDatabase.AssetPathToGUID(source), guid);
            if (settings?.Contains(guid) != true)
                throw AssetFiles.Failed($"copy {source}", "Its .meta file changed. Run `unity-bridge refresh`.");
            // Windows replaces no file that Unity holds open.
            AssetDatabase.ReleaseCachedFileHandles();
            var temporary = to + ".tmp";
            try
            {
                File.Delete(temporary);
                File.Copy(from, temporary);
                File.SetAttributes(temporary, FileAttributes.Normal);
                File.Replace(temporary, to, null);
            }
            finally
            {
                File.Delete(temporary);
            }
            Disk.Publish(to + ".meta", settings);
            AssetDatabase.ImportAsset(destination, ImportAssetOptions.ForceUpdate);

            // Unity's own formats hold the main object's name, and the Inspector complains if it is not the file's.
            var main = AssetFiles.IsScene(destination) ? null : AssetDatabase.LoadMainAssetAtPath(destination);
            if (!main || main is UnityEngine.GameObject || !AssetDatabase.IsNativeAsset(main)) return;
            main.name = Path.GetFileNameWithoutExtension(destination);
            EditorUtility.SetDirty(main);
            SaveFilter.Save(main);
        }
    }
}
