using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;

namespace UnityAgentBridge
{
    [BridgeCommand("Move or rename an asset or folder. References to it stay intact.", Group = "Author",
        Examples = new[] { "asset move Assets/Drafts/Orc.mat Assets/Drafts/Troll.mat" })]
    sealed class AssetMoveCommand : TransferCommand
    {
        [Saved] readonly AssetRefresh refresh = new AssetRefresh();
        bool recases;

        protected override bool Replaces => !recases && base.Replaces;

        // A file that was just written may refer to what would be replaced.
        protected override IEnumerable<Reply> Work() => Overwrite ? refresh.Steps(this).Concat(base.Work()) : base.Work();

        protected override string Destination()
        {
            var (to, slash) = (To.Replace('\\', '/'), source.LastIndexOf('/') + 1);
            if (!Spelling.Same(to, source) && !AssetDatabase.IsValidFolder(source)) to += Path.GetExtension(source);
            recases = to != source && Spelling.Same(to, source) && to.Substring(0, slash) == source.Substring(0, slash);
            return recases ? to : base.Destination();
        }

        protected override IEnumerable<Reply> Check()
        {
            AssetFiles.CheckMovable(source);
            foreach (var path in AssetGraph.Contents(source))
            {
                AssetFiles.CheckSaved(path);
                yield return null;
            }
            if (recases || !AssetFiles.IsImported(destination)) yield break;
            const string advice = "`asset copy --overwrite` replaces its content and keeps the references.";
            foreach (var pause in AssetGraph.CheckUnused(destination, advice)) yield return pause;
        }

        protected override void Transfer(bool replaces)
        {
            // Unity and most disks take the new name for one that exists.
            if (recases) WithAside(source, "renamed", aside => Move(aside, destination));
            else if (!replaces) Move(source, destination);
            else
                WithAside(destination, "replaced", aside =>
                {
                    Move(source, destination);
                    if (AssetDatabase.MoveAssetToTrash(aside)) return;
                    Move(destination, source);
                    throw AssetFiles.Failed($"move {destination} to the trash");
                });
        }

        /// <summary>Moves an asset to a free name, and back if the rest fails.</summary>
        static void WithAside(string path, string why, System.Action<string> rest)
        {
            var aside = Enumerable.Range(1, int.MaxValue)
                .Select(number => $"{Path.ChangeExtension(path, null)} ({why} {number}){Path.GetExtension(path)}")
                .First(each => !AssetFiles.IsOnDisk(each));
            Move(path, aside);
            try
            {
                rest(aside);
            }
            catch (Refused)
            {
                Move(aside, path);
                throw;
            }
        }

        static void Move(string from, string to)
        {
            var scenes = SceneList.Loaded().Select(SceneList.Label).Where(path => AssetGraph.Within(path, from)).ToList();
            if (AssetDatabase.MoveAsset(from, to) is { Length: > 0 } error) throw AssetFiles.Failed($"move {from} to {to}", error);
            // An open scene's file is watched by its path.
            foreach (var scene in scenes) OpenScenes.Note(to + scene.Substring(from.Length));
        }
    }
}
