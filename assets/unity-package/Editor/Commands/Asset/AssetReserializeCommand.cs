using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;

namespace UnityAgentBridge
{
    [BridgeCommand("Load assets and write them again in Unity's current format, as after renaming a field or editing YAML.", Group = "Author",
        Start = Start.InTurn, Examples = new[] { "asset reserialize Assets/Drafts" })]
    sealed class AssetReserializeCommand : SlicedCommand
    {
        // Each call into Unity has a cost of its own, and blocks it until the whole list is done.
        const int PerCall = 25;

        [Param("The assets or folders, by path or GUID.", Required = true, Positional = true)]
        public string[] Assets = { };

        [Param(EditScope.SaveAssetHelp)]
        public bool Save = false;

        // Unity writes what it holds: it would undo an edit on disk, and drop the fields that the loaded scripts lack.
        [Saved] readonly Gate gate = new Gate();
        [Saved] bool upToDate;

        protected override IEnumerable<Reply> Work()
        {
            if (EditorState.InPlayMode)
                yield return Reply.NotRun("play_mode", "Unity cannot reserialize in Play Mode. Run `unity-bridge stop` first.");
            // The refresh would settle such a conflict by dropping the unsaved changes.
            if (!upToDate) UnsavedAssets.CheckNoConflict();
            while (!upToDate)
            {
                var reply = gate.Step(this, default);
                upToDate = reply.Status == "success";
                yield return upToDate ? null : reply;
            }
            Report("reserializing");
            var paths = AssetGraph.NewSet();
            var dirty = new List<string>();
            foreach (var asset in Assets)
            {
                var named = AssetPaths.Find(asset);
                foreach (var path in AssetGraph.Contents(named))
                {
                    yield return null;
                    // Rewriting a script's .meta file could reload the scripts halfway.
                    if (AssetDatabase.IsValidFolder(path) || AssetFiles.IsCode(path) || !paths.Add(path)) continue;
                    AssetFiles.CheckWritable(path);
                    if (AssetFiles.Unsaved(path).Count > 0 || AssetFiles.IsDirty(path)) dirty.Add(path);
                }
            }
            if (PrefabStageUtility.GetCurrentPrefabStage() is { } stage && dirty.Contains(stage.assetPath))
                AssetFiles.CheckNotInUse(stage.assetPath);
            if (dirty.Count > 0 && !Save)
                yield return Reply.NotRun("unsaved_changes", $"Unity has unsaved changes in {Words.Clip(string.Join(", ", dirty), 700)}. " +
                    "Run again with --save to write those too.");

            var (changed, all) = (new JArray(), paths.ToList());
            for (var start = 0; start < all.Count; start += PerCall)
            {
                var some = all.GetRange(start, System.Math.Min(PerCall, all.Count - start));
                var before = some.ConvertAll(Content);
                Job.Detail = $"{start} of {all.Count}";
                Reserialize(some);
                foreach (var path in some.Where((path, index) => Content(path) != before[index])) changed.Add(path);
                yield return null;
            }
            yield return Reply.Success(new JObject { ["count"] = all.Count, ["changed_count"] = changed.Count, ["changed"] = changed });
        }

        void Reserialize(List<string> paths)
        {
            var closed = new List<string>();
            foreach (var path in paths)
            {
                var scene = SceneList.Loaded().Find(open => open.path == path);
                // Rewriting an open scene's file would raise a dialog. Saving it has the same effect.
                if (!scene.IsValid()) closed.Add(path);
                else if ((scene.isDirty && !Save) || !SaveFilter.Save(scene)) throw AssetFiles.Failed($"save {path}");
            }
            if (closed.Count > 0) SaveFilter.Only(closed, () => AssetDatabase.ForceReserializeAssets(closed));
        }

        /// <summary>Hashing a large file would hold Unity up, so its time stands for it.</summary>
        static (long?, long?) Content(string path)
        {
            var place = AssetFiles.OnDisk(path);
            var file = new System.IO.FileInfo(place);
            return (file is { Exists: true, Length: > 1 << 20 } ? file.LastWriteTimeUtc.Ticks : Stamp.Read(place, null)?.Content,
                Stamp.Read(place + ".meta", null)?.Content);
        }
    }
}
