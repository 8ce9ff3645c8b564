using Newtonsoft.Json.Linq;
using UnityEngine.SceneManagement;

namespace UnityAgentBridge
{
    /// <summary>Opens, closes or saves scenes, which Unity allows only outside Play Mode. The result also tells what is open then.</summary>
    abstract class SceneCommand : Command
    {
        public sealed override Reply Run()
        {
            if (EditorState.InPlayMode)
                return Reply.NotRun("play_mode", "Scenes cannot be opened, closed or saved in Play Mode. Run `unity-bridge stop` first.");
            var json = Change();
            json["scenes"] = new JArray(SceneList.Open().ConvertAll(SceneInfoCommand.Describe));
            return Reply.Success(json);
        }

        protected abstract JObject Change();

        /// <summary>Saves under a path that <see cref="NewPath.Check"/> has passed.</summary>
        protected static void SaveAs(Scene scene, string path) => NewPath.InFolders(path, () =>
        {
            if (!SaveFilter.Save(scene, path))
                throw new Refused("not_saved", $"Unity could not save {path}. `console` has its reason.");
        });

        protected static void CheckNotOpen(string path)
        {
            if (SceneList.Open().Exists(scene => scene.path == path))
                throw Refused.NotNow("exists", $"{path} is open, so it cannot be overwritten. Close it first, or choose another path.");
        }
    }
}
