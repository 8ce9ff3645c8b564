using UnityEditor;

namespace UnityAgentBridge
{
    /// <summary>
    /// The assets that someone has edited, with Undo, since Unity started. Being dirty does not tell: Unity marks a font asset
    /// when it draws a new letter, and packages mark their settings as they load.
    /// </summary>
    static class AssetEdits
    {
        const string Key = "UnityAgentBridge.Edited.";

        public static bool Include(string path) => SessionState.GetBool(Key + AssetDatabase.AssetPathToGUID(path), false);

        [InitializeOnLoadMethod]
        static void Watch() => ObjectChangeEvents.changesPublished += Note;

        static void Note(ref ObjectChangeEventStream changes)
        {
            for (var i = 0; i < changes.length; i++)
            {
                if (changes.GetEventType(i) != ObjectChangeKind.ChangeAssetObjectProperties) continue;
                changes.GetChangeAssetObjectPropertiesEvent(i, out var change);
                SessionState.SetBool(Key + change.guid, true);
                AssetConflict.NoteEdit(AssetDatabase.GUIDToAssetPath(change.guid.ToString()));
            }
        }
    }
}
