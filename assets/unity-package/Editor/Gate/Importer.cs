using System;
using System.Collections.Generic;
using System.IO;
using UnityEditor;

namespace UnityAgentBridge
{
    /// <summary>Makes Unity look at the disk.</summary>
    static class Importer
    {
        public static readonly SharedWork LastRefresh = new SharedWork("Refresh");

        /// <summary>Null, or the reason why a refresh would stop at a dialog or lose work.</summary>
        public static Reply Refresh()
        {
            var waiting = Bridge.Host.Mailbox.Queue.Waiting;
            if ((PrefabConflict.Refusal() ?? AssetConflict.Refusal()) is { } conflict) return conflict;
            if (OpenScenes.ReloadChanged(out var reloaded) is { } refusal) return refusal;
            var began = Clock.Ticks;
            AssetDatabase.Refresh();
            UnseenEdits.NoneBefore(began);
            // Unity may have noted the changed files for a prompt, although the scenes are now up to date.
            if (reloaded) SceneInternals.ForgetChangesOnDisk?.Invoke();
            LastRefresh.Serves(waiting);
            return null;
        }

        /// <summary>For files that a refresh missed.</summary>
        public static void Import(IEnumerable<string> paths)
        {
            var layout = new ProjectLayout();
            AssetDatabase.StartAssetEditing();
            try
            {
                foreach (var path in new HashSet<string>(paths))
                    if (File.Exists(path) && !path.EndsWith(".meta", StringComparison.Ordinal))
                        AssetDatabase.ImportAsset(layout.AssetPath(path), ImportAssetOptions.ForceUpdate);
            }
            finally
            {
                AssetDatabase.StopAssetEditing();
            }
        }
    }
}
