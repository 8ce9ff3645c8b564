using StandIn;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace UnityEditor
{
    public sealed class PrefabUtility
    {
        /// <summary>Only for the prefab that is open.</summary>
        public static GameObject SaveAsPrefabAsset(GameObject instanceRoot, string assetPath, out bool success)
        {
            Native.Call("SaveAsPrefabAsset", "save_prefab", assetPath);
            success = true;
            return instanceRoot;
        }
    }
}

namespace UnityEditor.SceneManagement
{
    public abstract class Stage : ScriptableObject
    {
        public virtual string assetPath => "";
    }

    public abstract class PreviewSceneStage : Stage
    {
        public Scene scene { get; protected set; }
    }

    public sealed class PrefabStage : PreviewSceneStage
    {
        PrefabStage() { }

        internal static PrefabStage Of(int handle) => new PrefabStage { scene = new Scene { Id = handle } };

        public override string assetPath => scene.path;

        public GameObject prefabContentsRoot => new GameObject(scene.name, 0, typeof(Transform));

        public void ClearDirtiness() => Native.Call("ClearDirtiness", "clean_prefab");

        void ReloadStage() => Native.Call("ReloadStage", "reload_prefab");
    }

    public static class PrefabStageUtility
    {
        public static PrefabStage GetCurrentPrefabStage() =>
            Native.Call("GetCurrentPrefabStage", "prefab_stage") is { } handle ? PrefabStage.Of(handle.Int()) : null;
    }
}
