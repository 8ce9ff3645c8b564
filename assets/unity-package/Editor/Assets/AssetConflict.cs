using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor;

namespace UnityAgentBridge
{
    /// <summary>A refresh loads a changed file over someone's unsaved edits of that asset, and asks nobody.</summary>
    sealed class AssetConflict : AssetPostprocessor
    {
        const string Key = "UnityAgentBridge.AssetConflict";

        /// <summary>Each asset that has been edited since it was saved, with the stamp of the file that Unity had read.</summary>
        static JObject Edited => SessionState.GetString(Key, "") is { Length: > 0 } text ? (JObject)Json.Parse(text) : new JObject();

        /// <summary>Null unless a refresh would lose such an edit.</summary>
        public static Reply Refusal()
        {
            foreach (var pair in Edited)
                if (UnseenEdits.In(pair.Key) && AssetFiles.IsDirty(pair.Key) &&
                    !Stamp.Parse((string)pair.Value).SameContent(Stamp.Read(AssetFiles.OnDisk(pair.Key), null)))
                    return UnseenEdits.Conflict(pair.Key).Reply;
            return null;
        }

        public static void NoteEdit(string path)
        {
            var edited = Edited;
            if (!AssetGraph.IsAsset(path) || edited.ContainsKey(path) || !AssetFiles.IsDirty(path)) return;
            edited[path] = ((UnseenEdits.In(path) ? null : Stamp.Read(AssetFiles.OnDisk(path), null)) ?? Stamp.Unknown).ToString();
            SessionState.SetString(Key, Json.Text(edited));
        }

        static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom)
        {
            var edited = Edited;
            if (imported.Concat(deleted).Concat(movedFrom).Count(edited.Remove) > 0) SessionState.SetString(Key, Json.Text(edited));
        }
    }
}
