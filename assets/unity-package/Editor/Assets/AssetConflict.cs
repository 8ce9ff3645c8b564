using System.Linq;
using UnityEditor;

namespace UnityAgentBridge
{
    /// <summary>A refresh loads a changed file over someone's unsaved edits of that asset, and asks nobody.</summary>
    sealed class AssetConflict : AssetPostprocessor
    {
        /// <summary>Each asset that has been edited since it was saved, with the stamp of the file that Unity had read.</summary>
        static readonly Stash Edited = new Stash("AssetConflict");

        /// <summary>Null unless a refresh would lose such an edit.</summary>
        public static Reply Refusal()
        {
            if (Edited.IsEmpty) return null;
            // A copy, since loading an asset can import it.
            foreach (var edit in Edited.Value.Properties().ToList())
                if (UnseenEdits.In(edit.Name) && AssetFiles.IsDirty(edit.Name) &&
                    !Stamp.Parse((string)edit.Value).SameContent(Stamp.Read(AssetFiles.OnDisk(edit.Name), null)))
                    return UnseenEdits.Conflict(edit.Name).Reply;
            return null;
        }

        public static void NoteEdit(string path)
        {
            if (!AssetGraph.IsAsset(path) || Edited.Value.ContainsKey(path) || !AssetFiles.IsDirty(path)) return;
            Edited.Set(path, ((UnseenEdits.In(path) ? null : Stamp.Read(AssetFiles.OnDisk(path), null)) ?? Stamp.Unknown).ToString());
        }

        static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom)
        {
            if (!Edited.IsEmpty && imported.Concat(deleted).Concat(movedFrom).Count(Edited.Value.Remove) > 0) Edited.Save();
        }
    }
}
