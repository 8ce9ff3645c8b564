using Newtonsoft.Json.Linq;
using UnityEditor.SceneManagement;
using UnityEngine.SceneManagement;

namespace UnityAgentBridge
{
    [BridgeCommand("Create a scene and open it.", Group = "Author",
        Examples = new[] { "scene new Assets/Scenes/Arena.unity --additive --empty" })]
    sealed class SceneNewCommand : SceneCommand
    {
        [Param("Save it here. Without a path it is untitled.", Positional = true)]
        public string Path = null;

        [Param("Keep the open scenes open, and the active one active.")]
        public bool Additive = false;

        [Param("Leave out the camera and the light.")]
        public bool Empty = false;

        [Param("Replace a scene that has this path.")]
        public bool Overwrite = false;

        [Param(UnsavedWork.Help)]
        public Dirty Dirty = Dirty.Refuse;

        protected override JObject Change()
        {
            var path = Path == null ? null : NewPath.Check(Path, ".unity", Overwrite);
            if (!Additive) Refused.If(UnsavedWork.Settle(Dirty));
            else if (SceneList.Open().Exists(SceneList.IsUntitled))
                throw Refused.NotNow("unsaved_changes",
                    "Unity adds no new scene beside an untitled one. Run `scene save Untitled --as PATH` first.");
            else CheckNotOpen(path);
            var active = SceneManager.GetActiveScene();
            var scene = EditorSceneManager.NewScene(Empty ? NewSceneSetup.EmptyScene : NewSceneSetup.DefaultGameObjects,
                Additive ? NewSceneMode.Additive : NewSceneMode.Single);
            if (Additive) SceneManager.SetActiveScene(active);
            try
            {
                if (path != null) SaveAs(scene, path);
            }
            catch when (Additive)
            {
                EditorSceneManager.CloseScene(scene, true);
                throw;
            }
            return new JObject { ["path"] = SceneList.Label(scene) };
        }
    }
}
