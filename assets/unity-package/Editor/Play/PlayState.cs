using System;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>Where the game is.</summary>
    static class PlayState
    {
        public static Reply NotPlaying =>
            Reply.NotRun("not_playing", $"{PlayEnding.Cause ?? "Unity is not in Play Mode."} Run `unity-bridge play` first.");

        public static Reply Ended =>
            Reply.Failure("play_ended", PlayEnding.Cause ?? "Play Mode ended meanwhile. `unity-bridge console` may say why.");

        public static Reply Paused =>
            Reply.Failure("paused", "The game was paused, by a person, a command, Debug.Break or the Console's Error Pause. " +
                "Look at `unity-bridge console --type error`, then run `unity-bridge resume`.");

        /// <summary>Unity is on its way into Play Mode or out of it.</summary>
        public static bool Changing => EditorApplication.isPlaying != EditorApplication.isPlayingOrWillChangePlaymode;

        /// <summary>Null while a game runs or is paused, and otherwise what a command that needs one answers.</summary>
        public static Reply Require() => Changing ? Reply.Pending : EditorApplication.isPlaying ? null : NotPlaying;

        public static string[] Scenes() =>
            SceneList.Loaded().ConvertAll(scene => SceneList.IsUntitled(scene) ? scene.name : scene.path).ToArray();

        public static JObject Describe()
        {
            var playing = EditorApplication.isPlaying;
            var state = new JObject { ["playing"] = playing, ["paused"] = playing && EditorApplication.isPaused };
            if (playing) (state["frame"], state["time"]) = (Time.frameCount, Math.Round(Time.timeAsDouble, 3));
            state["scenes"] = new JArray(Scenes());
            return state;
        }

        /// <param name="changed">False if Unity was in this state before the call.</param>
        public static Reply Reached(bool changed)
        {
            var state = Describe();
            state["changed"] = changed;
            return Reply.Success(state);
        }
    }
}
