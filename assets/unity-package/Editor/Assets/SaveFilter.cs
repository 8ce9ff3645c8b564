using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine.SceneManagement;

namespace UnityAgentBridge
{
    /// <summary>Some of the asset database's calls may first save every changed asset, and ask a person which. This decides instead.</summary>
    sealed class SaveFilter : UnityEditor.AssetModificationProcessor
    {
        // "Verify Saving Assets" in the Preferences. Its dialog comes before any filter.
        const string Asks = "VerifySavingAssets";

        static IEnumerable<string> allowed;

        public static void Save(UnityEngine.Object asset) => All(() => AssetDatabase.SaveAssetIfDirty(asset));

        /// <summary>False if Unity would not.</summary>
        public static bool Save(Scene scene, string path = "")
        {
            var saved = false;
            All(() => saved = EditorSceneManager.SaveScene(scene, path));
            return saved;
        }

        public static void All(Action call) => Only((IEnumerable<string>)null, call);

        public static void Only(string path, Action call) => Only(new[] { path }, call);

        public static void Only(IEnumerable<string> paths, Action call)
        {
            var (outer, asked) = (allowed, EditorPrefs.GetBool(Asks, false));
            allowed = paths;
            if (asked) EditorPrefs.SetBool(Asks, false);
            try
            {
                call();
            }
            finally
            {
                allowed = outer;
                if (asked) EditorPrefs.SetBool(Asks, true);
            }
        }

        static string[] OnWillSaveAssets(string[] paths) => allowed == null ? paths
            : Array.FindAll(paths, path => allowed.Any(each => AssetGraph.Within(path, each) || path == each + ".meta"));
    }
}
