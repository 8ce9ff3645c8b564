using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor;

namespace UnityAgentBridge
{
    [BridgeCommand("Compile, then build a player or run the project's build method. Waits 300 s unless --timeout says otherwise.",
        Group = "Author", Start = Start.InTurn, Examples = new[] { "build --development --dirty save" })]
    sealed class BuildCommand : Command
    {
        [Param(BuildTargets.Help)]
        public string Target = "";

        [Param("The player's file, or a folder for it (Builds/TARGET).")]
        public string Output = "";

        [Param("Make a development build.")]
        public bool Development = false;

        [Param("A scene to build, in place of those in the build settings; may be repeated.")]
        public string[] Scene = Array.Empty<string>();

        [Param("Call this static method instead, as Type.Name.")]
        public string Method = "";

        [Param("NAME=VALUE, set in Unity's environment during the build; may be repeated.")]
        public string[] Env = Array.Empty<string>();

        [Param("Leave the build's target active, instead of switching back.")]
        public bool KeepTarget = false;

        [Param("Build into a folder that holds other files, which Unity may delete.")]
        public bool Overwrite = false;

        [Param("Succeed although errors were logged, if the build itself did.")]
        public bool AllowErrors = false;

        [Param("Call a method that quits Unity.")]
        public bool AllowExit = false;

        [Param(UnsavedWork.Help)]
        public Dirty Dirty = Dirty.Refuse;

        [Param("End a Play Mode that someone else started.")]
        public bool StopPlay = false;

        [Param(PlayHolder.ForceHelp)]
        public bool Force = false;

        [Saved] readonly EditModeWait editMode = new EditModeWait();
        [Saved] readonly Gate gate = new Gate();
        [Saved] readonly TargetSwitch there = new TargetSwitch(), back = new TargetSwitch();
        [Saved] readonly SavedReply verdict = new SavedReply();
        [Saved] string home, homeProfile;
        BuildRun running;

        bool IsVersion1 => Job.Request.IsVersion1;
        BuildTarget Wanted => BuildTargets.Find(Target).Value;
        BuildTarget Home => BuildTargets.Find(home).Value;
        bool MustSwitchBack => home != null && !KeepTarget && !TargetSwitch.IsAt(Home, homeProfile);

        // A build profile would bring its symbols, scenes and player settings to a platform that it is not for.
        string WantedProfile => Wanted == Home ? homeProfile : "";

        // Version 1 joins them with semicolons, and skips what is malformed.
        IEnumerable<string> Variables =>
            IsVersion1 ? Env.SelectMany(all => all.Split(';')).Select(pair => pair.Trim()).Where(BuildEnvironment.IsValid) : Env;

        public override string Validate() =>
            !Variables.All(BuildEnvironment.IsValid) ? "Each --env must be NAME=VALUE."
            : Method != "" && Method.Trim('.').IndexOf('.') < 0 ? $"--method takes Type.Name, not '{Words.Clip(Method, 100)}'."
            : Method != "" && !IsVersion1 && (Output != "" || Development || Scene.Length > 0)
                ? "A build method chooses its own output, scenes and options. Hand it values with --env."
            : BuildTargets.Validate(Target);

        public override Reply Run()
        {
            if (!verdict.IsSet)
            {
                var reply = Prepare() ?? there.Step(this, Wanted, WantedProfile) ?? Build();
                if (reply == Reply.Pending) return reply;
                if (!MustSwitchBack) return Answer(reply);
                verdict.Set(reply);
            }
            // Whether the scripts still compile afterwards is not this command's question.
            return back.Step(this, Home, homeProfile) == Reply.Pending ? Reply.Pending : Answer(verdict.Get());
        }

        /// <summary>All that can be refused is, before a switch of target costs minutes. Null once that is done.</summary>
        Reply Prepare()
        {
            if (home != null) return null;
            if (Overwrite && IsVersion1) return Refusals.NeedsInstance("overwrite");
            if (editMode.Step(this, StopPlay, Force) is { } waiting) return waiting;
            if (gate.Step(this, new Gate.Options { StopPlay = StopPlay, ForceStop = Force }) is { Status: not "success" } red) return red;
            if (Plan(out _) is { } refusal) return refusal;
            (home, homeProfile) = (EditorUserBuildSettings.activeBuildTarget.ToString(), BuildProfiles.Active);
            return null;
        }

        /// <summary>Null if `build` can be called now without a dialog.</summary>
        Reply Plan(out Func<object> build)
        {
            build = null;
            if (EditorState.InPlayMode) return Reply.NotRun("play_mode", "Someone entered Play Mode meanwhile. Run this again.");
            if (Method != "")
            {
                if (BuildMethod.Find(Method, Job.Request, AllowExit, out var method) is { } refusal) return refusal;
                build = () => method.Invoke(null, null);
                return SettleUnsaved();
            }
            var scenes = Scene.Length > 0 ? Scene.ToArray() : EditorBuildSettings.scenes
                .Where(scene => scene.enabled && !string.IsNullOrEmpty(scene.path)).Select(scene => scene.path).ToArray();
            for (var i = 0; i < Scene.Length; i++)
                if (SceneNames.Find(Scene[i], out scenes[i]) is { } unknown) return unknown;
            if (scenes.Length == 0) return Reply.Failure("no_scenes", "The build settings have no enabled scene. Name some with --scene.");
            var output = new BuildOutput(Output, Wanted, exact: IsVersion1);
            build = () => BuildPlayer(scenes, output);
            return output.Refusal(Overwrite) ?? SettleUnsaved();
        }

        // Version 1 clients could not answer a refusal.
        Reply SettleUnsaved() =>
            UnsavedAssets.BeforeUnitySaves(IsVersion1 ? Dirty.Save : Dirty, "a build") ?? UnsavedWork.Settle(Dirty);

        object BuildPlayer(string[] scenes, BuildOutput output)
        {
            var bundle = EditorUserBuildSettings.buildAppBundle;
            try
            {
                if (output.IsAppBundle == !bundle) EditorUserBuildSettings.buildAppBundle = !bundle;
                // This overload keeps the active subtarget: a dedicated server, or Android's texture format.
                object report = null;
                var options = Development ? BuildOptions.Development : BuildOptions.None;
                SaveFilter.All(() => report = BuildPipeline.BuildPlayer(scenes, output.Location, Wanted, options));
                return report;
            }
            finally
            {
                if (output.IsAppBundle == !bundle) EditorUserBuildSettings.buildAppBundle = bundle;
            }
        }

        Reply Build()
        {
            if (Plan(out var build) is { } refusal) return refusal;
            // Saving a scene can start an import.
            if (!EditorState.Settled) return Reply.Pending;
            var run = running = new BuildRun(Method == "" ? null : Method);
            using (new LongCall(this, "building"))
            using (new BuildEnvironment(Variables))
                run.Call(build);
            running = null;
            return run.Verdict(AllowErrors || IsVersion1);
        }

        public override void Cancel()
        {
            if (running != null || !MustSwitchBack) return;
            BuildProfiles.Activate(homeProfile);
            if (Home != EditorUserBuildSettings.activeBuildTarget)
                EditorUserBuildSettings.SwitchActiveBuildTargetAsync(BuildPipeline.GetBuildTargetGroup(Home), Home);
        }

        /// <summary>Only Unity's quitting ends a job from inside its own step. We never learn the method's exit code.</summary>
        internal override Reply Aborted(Reply reply)
        {
            if (running == null) return verdict.IsSet ? Answer(verdict.Get()) : reply;
            var seen = running.Verdict(AllowErrors);
            var quit = $"Unity quit inside {(Method == "" ? "the build" : Method)}";
            return Answer(seen.Code != null
                ? Reply.Failure(seen.Code, $"{seen.Error} Then {quit}.", seen.Result)
                : Reply.Unknown("editor_quit", $"{quit}, with an exit code that the bridge cannot see. " +
                    (seen.Result["output"] is { } output ? $"It had built {output}." : "It had built no player.")).With(seen.Result));
        }

        Reply Answer(Reply reply)
        {
            var result = reply.Result as JObject ?? new JObject();
            if (home != null && Home != EditorUserBuildSettings.activeBuildTarget)
                result["active_target"] = EditorUserBuildSettings.activeBuildTarget.ToString();
            if (IsVersion1) Version1Build.AddKeys(result, reply, Method);
            return reply.With(result.Count > 0 ? result : null);
        }
    }
}
