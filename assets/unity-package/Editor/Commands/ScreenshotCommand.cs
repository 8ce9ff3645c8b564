using System;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    [BridgeCommand("Save a picture of the Game view as the player sees it, or of the Scene view, a camera or one object.", Group = "Run",
        ReadOnly = true, Examples = new[] { "screenshot", "screenshot --view scene --width 800", "screenshot --object Player" })]
    sealed class ScreenshotCommand : Command
    {
        public enum Views { Game, Scene }

        const int MaxSide = 4096, ObjectSide = 768, SettlingTicks = 2;
        const double DrawPatience = 1, ShaderPatience = 60;

        [Param("A .png or .jpg file to write. By default a new one in Logs/unity-bridge.", Positional = true)]
        public string Path = null;

        [Param("The window to show.")]
        public Views View = Views.Game;

        [Param("Frame this object alone: a name or a hierarchy path.")]
        public string Object = null;

        [Param("Render this camera, without overlay UI.")]
        public string Camera = null;

        [Param("In pixels. Given alone, it keeps the shape.", Min = 1, Max = MaxSide)]
        public int? Width = null;

        [Param("In pixels. Given alone, it keeps the shape.", Min = 1, Max = MaxSide)]
        public int? Height = null;

        [Param("An earlier picture. Reports the share of changed pixels, and writes a difference image.")]
        public string Compare = null;

        [Saved] readonly GameFrames game = new GameFrames();
        [Saved] readonly BorrowedTab sceneTab = new BorrowedTab();
        readonly JArray cautions = new JArray();
        readonly double began = Clock.Now;
        double paintingSince;
        int paints;

        public override string Validate() => (View == Views.Scene ? 1 : 0) + (Object == null ? 0 : 1) + (Camera == null ? 0 : 1) > 1
            ? "Give only one of --view scene, --object and --camera." : null;

        public override Reply Run()
        {
            Reply reply = null;
            try
            {
                return reply = Pixels.NoDevice ?? (WaitsForShaders() ? Reply.Pending : Take());
            }
            finally
            {
                if (reply != Reply.Pending) Cancel();
            }
        }

        public override void Cancel()
        {
            game.Close();
            sceneTab.Return();
        }

        /// <summary>Drawing is what starts a shader's compile, and a placeholder colour shows until it ends.</summary>
        bool WaitsForShaders()
        {
            if (!ShaderUtil.anythingCompiling || Clock.Now - began > ShaderPatience) return false;
            Report("compiling shaders");
            paints = 0;
            cautions.Clear();
            game.Forget();
            return true;
        }

        Reply Take()
        {
            Report("drawing");
            if (Object != null) return OfObject();
            if (Camera != null) return ObjectPaths.Find<Camera>(Camera, out var failure) is { } camera ? OfCamera(camera) : failure;
            return View == Views.Scene ? OfSceneView() : OfGameView();
        }

        Reply OfGameView()
        {
            if (game.Paint())
            {
                if (paints++ == 0) paintingSince = Clock.Now;
                if (paints <= SettlingTicks || (!game.Fresh && Clock.Now - paintingSince < DrawPatience)) return Reply.Pending;
            }
            if (GameFrames.Frame is { } frame)
            {
                if (!game.Fresh) cautions.Add("The frame may be stale: " + GameFrames.MayBeStale);
                if (ViewInternals.ShowsGizmos(ViewInternals.GameView)) cautions.Add("The Game view has Gizmos switched on. A player sees none.");
                return Deliver(Pixels.Read(frame, frame.width, frame.height), "game", null);
            }
            const string Cause = "The Game view is closed or has drawn nothing", Advice = "Show it in Unity: Window > General > Game.";
            if (UnityEngine.Camera.main is not { } main || !main)
                return Reply.NotRun("no_view", $"{Cause}, and no camera is tagged MainCamera. {Advice} Or give --camera NAME.");
            cautions.Add($"{Cause}, so this is the main camera alone, without overlay UI. {Advice}");
            return OfCamera(main);
        }

        Reply OfSceneView()
        {
            var view = OpenWindows.SceneView;
            // The view places its camera only as it paints.
            sceneTab.Paint(view);
            if (++paints <= SettlingTicks) return Reply.Pending;
            var (width, height) = Size(view.camera.pixelWidth, view.camera.pixelHeight);
            return Deliver(CameraShot.Of(view.camera, width, height), "scene", null);
        }

        Reply OfCamera(Camera camera)
        {
            var (width, height) = Size(camera.pixelWidth, camera.pixelHeight);
            return Deliver(CameraShot.Of(camera, width, height), "camera", ObjectPaths.Of(camera.transform));
        }

        Reply OfObject()
        {
            if (ObjectPaths.Find<Transform>(Object, out var failure) is not { } thing) return failure;
            var parts = CameraShot.PartsOf(thing);
            if (parts.Length == 0)
                return Reply.Failure("nothing_to_draw",
                    $"{ObjectPaths.Of(thing)} and its children have no active Renderer. To see UI, take a screenshot without --object.");
            var (width, height) = Size(ObjectSide, ObjectSide);
            return Deliver(CameraShot.Alone(thing, parts, width, height), "object", ObjectPaths.Of(thing));
        }

        (int, int) Size(int ownWidth, int ownHeight)
        {
            var shape = (double)Math.Max(1, ownWidth) / Math.Max(1, ownHeight);
            int Side(double length) => (int)Math.Max(1, Math.Min(MaxSide, Math.Round(length)));
            return (Side(Width ?? Height * shape ?? ownWidth), Side(Height ?? Width / shape ?? ownHeight));
        }

        Reply Deliver(Pixels pixels, string source, string subject)
        {
            if (WaitsForShaders()) return Reply.Pending;
            if (ShaderUtil.anythingCompiling) cautions.Add("Shaders are still compiling, so some objects may show a placeholder colour.");
            var folder = new BridgeFolder(Bridge.Project);
            var file = PixelFiles.Create(folder, pixels.Bytes.Length);
            PixelFiles.Append(folder, file, pixels.Bytes);
            var (width, height) = Width == null && Height == null ? (pixels.Width, pixels.Height) : Size(pixels.Width, pixels.Height);
            return Reply.Success(new JObject
            {
                ["pixels"] = Pixels.Describe(file, pixels.Width, pixels.Height, source == "game"),
                // The caller writes the files. These go back so that whoever collects the result can do so.
                ["path"] = Path,
                ["compare"] = Compare,
                ["width"] = source == "game" ? width : pixels.Width,
                ["height"] = source == "game" ? height : pixels.Height,
                ["source"] = source,
                ["subject"] = subject,
                ["overlay_ui"] = source == "game",
                ["stale"] = source == "game" && !game.Fresh,
                ["frame"] = EditorApplication.isPlaying ? Time.frameCount : (int?)null,
                ["cautions"] = cautions,
            });
        }
    }
}
