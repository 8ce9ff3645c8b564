using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>Unsaved work outside the scenes. A build or a PlayMode test run saves it without asking, and quitting loses it.</summary>
    static class UnsavedAssets
    {
        const int MaxNames = 10;

        static readonly string[] Everywhere = { "Assets", "Packages", "ProjectSettings" };

        /// <summary>Null unless `cause` would save someone's edits, or anything that the caller meant to discard.</summary>
        public static Reply BeforeUnitySaves(Dirty dirty, string cause)
        {
            var paths = CheckNoConflict();
            if (dirty == Dirty.Save) return null;
            bool IsAtStake(string path) => AssetGraph.Within(path, "Assets") && (dirty == Dirty.Discard || AssetEdits.Include(path));
            return Names(paths.FindAll(IsAtStake)) is { } names
                ? Reply.NotRun("unsaved_changes", $"Unity has unsaved changes in {names}, which {cause} would save. " +
                    "Run again with --dirty save, or have a person undo them.")
                : null;
        }

        /// <summary>Gives the unsaved assets, since finding them takes a pass over every loaded object.</summary>
        /// <exception cref="Refused">The file of one has changed too.</exception>
        public static List<string> CheckNoConflict()
        {
            var paths = Paths("Assets", "Packages");
            paths.ForEach(UnseenEdits.CheckNone);
            return paths;
        }

        /// <summary>Null if `dirty` can deal with all of it. It changes nothing.</summary>
        public static Reply BeforeQuitting(Dirty dirty)
        {
            if (dirty == Dirty.Discard) return null;
            if (dirty == Dirty.Save) CheckNoConflict();
            // A window's own way of saving may open a dialog.
            foreach (var window in Resources.FindObjectsOfTypeAll<EditorWindow>().Where(window => window.hasUnsavedChanges))
                return Reply.NotRun("unsaved_changes", $"A {window.GetType().Name} window has unsaved changes. " +
                    "Have a person save them in Unity, or run again with --dirty discard.");
            return dirty == Dirty.Refuse && Names(Paths(Everywhere).FindAll(NeedsDecision)) is { } names
                ? Reply.NotRun("unsaved_changes", $"Unity has unsaved changes in {names}. Run again with --dirty save or --dirty discard.")
                : null;
        }

        /// <summary>Null once all are saved.</summary>
        public static Reply Save()
        {
            if (Paths(Everywhere).Count == 0) return null;
            SaveFilter.All(AssetDatabase.SaveAssets);
            return Names(Paths(Everywhere)) is { } names
                ? Reply.Failure("unsaved_changes", $"Unity could not save {names}. Have a person look, or run again with --dirty discard.")
                : null;
        }

        /// <summary>The others can be saved, as Unity's own Quit saves them, with no edit in Unity or on disk at stake.</summary>
        static bool NeedsDecision(string path) => AssetEdits.Include(path) || UnseenEdits.In(path);

        public static IEnumerable<Object> All() => Resources.FindObjectsOfTypeAll<Object>().Where(IsUnsaved);

        static List<string> Paths(params string[] folders) => All()
            .Select(found => AssetDatabase.GetAssetPath(found)).Where(path => folders.Contains(path.Split('/')[0])).Distinct().ToList();

        static string Names(List<string> paths) => paths.Count == 0 ? null : Words.Some(paths, paths.Count, MaxNames);

        public static bool IsUnsaved(Object found)
        {
            if (!found || !EditorUtility.IsPersistent(found) || !EditorUtility.IsDirty(found)) return false;
            var path = AssetDatabase.GetAssetPath(found);
            // An imported object, such as a font's texture, can be dirty too, or one of a registry's package. Neither is written back.
            if (AssetPaths.IsImmutable(path)) return false;
            return AssetDatabase.IsNativeAsset(found) || Path.GetExtension(path) == ".prefab" || path.Split('/')[0] == "ProjectSettings";
        }
    }
}
