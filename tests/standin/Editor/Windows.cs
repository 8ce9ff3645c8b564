using System;
using StandIn;
using UnityEngine;

namespace StandIn
{
    /// <summary>One dock with two tabs, the Scene view and the Game view. Only the one in front paints.</summary>
    static class Windows
    {
        public static readonly UnityEditor.HostView Dock = new UnityEditor.HostView();
        public static readonly UnityEditor.GameView Game = new UnityEditor.GameView();
        public static readonly UnityEditor.SceneView Scene = new UnityEditor.SceneView();

        public static bool RepaintRequested;

        public static void Attach()
        {
            // Windows keep their ids through a reload.
            (Game.Id, Scene.Id) = (1002, 1004);
            Resources.OutsideScenes.AddRange(new UnityEngine.Object[] { Game, Scene });
            Frames.Draw += () =>
            {
                if (Game.hasFocus && CanPaint) Recorder.OnRenderThread("RenderLoop", Game.Paint);
            };
        }

        public static bool CanPaint => !Gpu.On("minimised") && !Gpu.On("no_graphics");

        public static UnityEditor.EditorWindow Front
        {
            get => Native.Call("get_actualView", "get", "front_tab").Text() == "game" ? Open(Game, "game") : Open(Scene, "scene");
            set => Native.Call("ShowTab", "set", "front_tab", value == Game ? "game" : "scene");
        }

        public static T Open<T>(T window, string name) where T : class => Array.IndexOf(Entry.Switch("closed_views").Texts(), name) < 0 ? window : null;

        public static void Tick()
        {
            if (Gpu.CompilingTicks > 0) Gpu.CompilingTicks = Math.Min(Gpu.CompilingTicks - 1, Entry.Switch("shader_compile_ticks").Int());
            var profiled = Native.State.ProfilesEditor && !Native.State.Playing;
            if (profiled) Recorder.BeginFrame();
            Recorder.Begin("EditorLoop");
            if (RepaintRequested && CanPaint) Front?.Paint();
            RepaintRequested = false;
            Recorder.End();
            if (profiled) Recorder.EndFrame();
        }
    }
}

namespace UnityEditor
{
    class HostView : ScriptableObject
    {
        internal EditorWindow actualView => Windows.Front;
    }

    public class EditorWindow : ScriptableObject
    {
        internal HostView m_Parent = Windows.Dock;

        public bool hasFocus => Windows.Front == this;

        public void Repaint() => Windows.RepaintRequested |= hasFocus;

        public void ShowTab()
        {
            Windows.Front = this;
            Repaint();
        }

        internal void RepaintImmediately()
        {
            if (hasFocus && Windows.CanPaint && Gpu.On("repaint_immediately_draws")) Paint();
        }

        internal virtual void Paint() { }
    }

    abstract class PlayModeView : EditorWindow
    {
        RenderTexture m_TargetTexture;
#pragma warning disable 414
        bool m_ShowGizmos;
#pragma warning restore 414

        internal static PlayModeView GetMainPlayModeView() => Windows.Open(Windows.Game, "game");

        internal override void Paint()
        {
            m_ShowGizmos = Gpu.On("game_view_gizmos");
            m_TargetTexture = new RenderTexture(Gpu.ViewWidth, Gpu.ViewHeight, Gpu.On("hdr_game_view"), SystemInfo.graphicsUVStartsAtTop);
            GameScreen.Draw(m_TargetTexture);
        }
    }

    class GameView : PlayModeView { }

    public class SceneView : EditorWindow
    {
        Camera eye;

        public static SceneView lastActiveSceneView => Windows.Open(Windows.Scene, "scene");

        /// <summary>It lies at the origin until the view has painted.</summary>
        public Camera camera => eye ??= new Camera { cameraType = CameraType.SceneView, backgroundColor = new Color(0.28f, 0.28f, 0.28f, 1) };

        internal override void Paint() => (camera.transform.position, camera.transform.eulerAngles) = (new Vector3(0, 14, -6), new Vector3(55, 0, 0));
    }

    public sealed partial class ShaderUtil
    {
        public static bool anythingCompiling => Gpu.CompilingTicks > 0;
    }
}
