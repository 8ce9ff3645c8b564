using System.Collections.Generic;
using Newtonsoft.Json.Linq;
using UnityEditor;

namespace UnityAgentBridge
{
    [BridgeCommand("Move an asset or folder to the system's trash, unless something refers to it.", Group = "Author",
        Examples = new[] { "asset delete Assets/Backup" })]
    sealed class AssetDeleteCommand : SlicedCommand
    {
        [Param(AssetFiles.Help, Required = true, Positional = true)]
        public string Asset = null;

        [Param("Even though that breaks references to it.")]
        public bool Force = false;

        [Saved] readonly AssetRefresh refresh = new AssetRefresh();

        protected override IEnumerable<Reply> Work()
        {
            // A file that was just written may refer to it.
            if (!Force)
                foreach (var reply in refresh.Steps(this)) yield return reply;
            var path = AssetPaths.Find(Asset);
            AssetFiles.CheckMovable(path);
            var (count, compiles) = (0, false);
            foreach (var each in AssetGraph.Contents(path))
            {
                yield return null;
                AssetFiles.CheckWritable(each);
                AssetFiles.CheckNotInUse(each);
                AssetFiles.CheckNoCompileInGame(each);
                if (!AssetDatabase.IsValidFolder(each)) count++;
                compiles |= AssetFiles.IsCode(each);
            }
            if (!Force)
                foreach (var pause in AssetGraph.CheckUnused(path, "Run again with --force to break those references.")) yield return pause;
            // Someone may have opened a scene during the pauses.
            foreach (var open in AssetFiles.Open().FindAll(open => AssetGraph.Within(open.Path, path))) AssetFiles.CheckNotInUse(open.Path);
            SaveFilter.Only(path, () =>
            {
                if (!AssetDatabase.MoveAssetToTrash(path))
                    throw AssetFiles.Failed($"move {path} to the trash", "It is still there. Does this drive have a trash?");
            });
            yield return Reply.Success(new JObject { ["path"] = path, ["count"] = count, ["compiles"] = compiles });
        }
    }
}
