using System;
using StandIn;
using UnityEngine;

namespace StandIn
{
    /// <summary>One dock with two tabs, the Scene view and the Game view. Only the one in front paints. An Inspector floats beside it.</summary>
    static class Windows
    {
        public static readonly UnityEditor.HostView Dock = new UnityEditor.HostView();
        public static readonly UnityEditor.GameView Game = new UnityEditor.GameView();
        public static readonly UnityEditor.SceneView Scene = new UnityEditor.SceneView();
        public static readonly UnityEditor.InspectorWindow Inspector = new UnityEditor.InspectorWindow();

        public static bool RepaintRequested;

        public static void Attach()
        {
            // Windows keep their ids through a reload.
            (Game.Id, Scene.Id, Inspector.Id) = (1002, 1004, 1006);
            (Game.titleContent, Scene.titleContent, Inspector.titleContent) = (new GUIContent("Game"), new GUIContent("Scene"), new GUIContent("Inspector"));
            Inspector.m_Parent = new UnityEditor.HostView { Only = Inspector };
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
            (Game.m_Parent, Scene.m_Parent) = (Open(Dock, "game"), Open(Dock, "scene"));
            if (Gpu.CompilingTicks > 0) Gpu.CompilingTicks = Math.Min(Gpu.CompilingTicks - 1, Entry.Switch("shader_compile_ticks").Int());
            var profiled = Native.State.ProfilesEditor && !Native.State.Playing;
            if (profiled) Recorder.BeginFrame();
            Recorder.Begin("EditorLoop");
            if (RepaintRequested && CanPaint) using (Native.Own()) Front?.Paint();
            RepaintRequested = false;
            Recorder.End();
            if (profiled) Recorder.EndFrame();
        }
    }
}

namespace UnityEditor
{
    class GUIView : ScriptableObject
    {
        internal float GetBackingScaleFactor() => (float)(double)Entry.Switch("pixel_ratio");
    }

    class HostView : GUIView
    {
        internal EditorWindow Only;

        internal EditorWindow actualView => Only ?? Windows.Front;
    }

    public class EditorWindow : ScriptableObject
    {
        internal HostView m_Parent = Windows.Dock;

        public GUIContent titleContent { get; set; }
        public bool hasFocus => m_Parent?.actualView == this;
        public bool docked => m_Parent == Windows.Dock;

        /// <summary>Only a tab that shows is given its dock's rectangle.</summary>
        public Rect position => !hasFocus ? new Rect(0, 0, 320, 550) : docked ? new Rect(0, 80, Gpu.ViewWidth, Gpu.ViewHeight) : new Rect(900, 120, 300, 600);

        public bool hasUnsavedChanges { get; protected set; }

        public EditorWindow() => Resources.OutsideScenes.Add(this);

        public void Repaint() => Windows.RepaintRequested |= hasFocus;

        public void ShowTab()
        {
            if (docked) Windows.Front = this;
            Repaint();
        }

        internal void RepaintImmediately()
        {
            using var own = Native.Own();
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

    class InspectorWindow : EditorWindow { }

    public sealed partial class ShaderUtil
    {
        public static bool anythingCompiling => Gpu.CompilingTicks > 0;
    }
}
