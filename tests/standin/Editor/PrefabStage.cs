using StandIn;
using UnityEngine;
using UnityEngine.SceneManagement;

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

        internal bool SavePrefab() => Native.Call("SavePrefab", "save_scene", scene.Id, "").Bool();

        void ReloadStage() => Native.Call("ReloadStage", "reload_prefab");
    }

    public static class PrefabStageUtility
    {
        public static PrefabStage GetCurrentPrefabStage() =>
            Native.Call("GetCurrentPrefabStage", "prefab_stage") is { } handle ? PrefabStage.Of(handle.Int()) : null;
    }
}
