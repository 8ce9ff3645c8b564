using System.Collections.Generic;
using Newtonsoft.Json.Linq;
using UnityEngine.SceneManagement;

namespace UnityAgentBridge
{
    [BridgeCommand("Save a scene with all its unsaved changes, whoever made them.", Group = "Author", Examples = new[] { "scene save" })]
    sealed class SceneSaveCommand : SceneCommand
    {
        [Param("An open scene's name or path. By default the active one.", Positional = true)]
        public string Scene = null;

        [Param("Save every open scene that has unsaved changes.")]
        public bool All = false;

        [Param("Save it under this path, which it then has.")]
        public string As = null;

        [Param("With --as, replace the file that is there, even the scene's own after it changed on disk.")]
        public bool Overwrite = false;

        public override string Validate() => All && (Scene ?? As) != null ? "--all takes neither a scene nor --as."
            : Overwrite && As == null ? "--overwrite goes with --as, which names the file to replace." : null;

        protected override JObject Change()
        {
            var scenes = All ? SceneList.Loaded().FindAll(scene => scene.isDirty) : new List<Scene> { SceneList.Find(Scene) };
            if (As != null)
            {
                var path = NewPath.Check(As, ".unity", Overwrite);
                if (path != scenes[0].path) CheckNotOpen(path);
                SaveAs(scenes[0], path);
            }
            else
            {
                scenes.ForEach(UnsavedWork.CheckSavable);
                foreach (var scene in scenes) SaveAs(scene, scene.path);
            }
            return new JObject { ["saved"] = new JArray(scenes.ConvertAll(scene => scene.path)) };
        }
    }
}
