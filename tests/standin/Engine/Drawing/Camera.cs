using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine.Rendering;

namespace UnityEngine
{
    public enum CameraClearFlags { Skybox = 1, SolidColor = 2, Depth = 3, Nothing = 4 }

    [Flags]
    public enum CameraType { Game = 1, SceneView = 2 }

    /// <summary>Draws each renderer as its bounding box, in perspective and from back to front.</summary>
    public sealed class Camera : Behaviour
    {
        public delegate void CameraCallback(Camera cam);

        public static CameraCallback onPostRender;

        // A box's corners have x, y and z in bits 0, 1 and 2. The sides that face along z have the material's own colour.
        static readonly (int[] corners, float light)[] Sides =
        {
            (new[] { 0, 1, 3, 2 }, 1f), (new[] { 4, 5, 7, 6 }, 1f), (new[] { 0, 2, 6, 4 }, 0.7f),
            (new[] { 1, 3, 7, 5 }, 0.7f), (new[] { 0, 1, 5, 4 }, 0.5f), (new[] { 2, 3, 7, 6 }, 0.85f),
        };

        public static Camera main => World.All<Camera>().Find(camera => camera.isActiveAndEnabled && camera.CompareTag("MainCamera"));

        public RenderTexture targetTexture { get; set; }
        public CameraType cameraType { get; set; } = CameraType.Game;
        [Serialized("m_ClearFlags")] public CameraClearFlags clearFlags { get; set; } = CameraClearFlags.Skybox;
        [Serialized("m_BackGroundColor")] public Color backgroundColor { get; set; } = new Color(49 / 255f, 77 / 255f, 121 / 255f, 1);
        [Serialized("field of view")] public float fieldOfView { get; set; } = 60;
        [Serialized("near clip plane")] public float nearClipPlane { get; set; } = 0.3f;
        [Serialized("far clip plane")] public float farClipPlane { get; set; } = 1000;
        [Serialized("orthographic")] public bool orthographic { get; set; }
        [Serialized("m_CullingMask")] LayerMask Seen { get; set; } = -1;
        public int cullingMask { get => Seen; set => Seen = value; }
        public int pixelWidth => targetTexture ? targetTexture.width : Gpu.ViewWidth;
        public int pixelHeight => targetTexture ? targetTexture.height : Gpu.ViewHeight;

        public void Render()
        {
            using var own = Native.Own();
            if (Gpu.On("render_pipeline") && Gpu.On("pipeline_render_is_blank")) targetTexture?.Clear(Color.white);
            else if (targetTexture) Draw(targetTexture);
        }

        internal void Draw(RenderTexture target)
        {
            if (clearFlags < CameraClearFlags.Depth) target.Clear(backgroundColor);
            var sides = new List<(float distance, Shape shape)>();
            foreach (var renderer in World.All<Renderer>())
            {
                var shows = renderer.enabled && renderer.gameObject.activeInHierarchy && !renderer.forceRenderingOff;
                if (shows && (cullingMask & 1 << renderer.gameObject.layer) != 0) Project(renderer, (float)target.width / target.height, sides);
            }
            foreach (var side in sides.OrderByDescending(side => side.distance)) target.Add(side.shape);
            if (Gpu.On("render_pipeline")) RenderPipelineManager.Ended(this);
            else onPostRender?.Invoke(this);
        }

        void Project(Renderer renderer, float aspect, List<(float, Shape)> sides)
        {
            var (box, seen) = (renderer.bounds, new Vector3[8]);
            for (var i = 0; i < 8; i++)
            {
                var corner = box.center + Vector3.Scale(box.extents, new Vector3((i & 1) * 2 - 1, (i & 2) - 1, (i & 4) / 2 - 1));
                seen[i] = transform.rotation.Undo(corner - transform.position);
                if (seen[i].z < nearClipPlane || seen[i].z > farClipPlane) return;
            }
            var (zoom, colour) = (0.5f / (float)Math.Tan(fieldOfView * Math.PI / 360), Gpu.Shade(renderer.Colour));
            foreach (var (corners, light) in Sides)
            {
                var flat = Array.ConvertAll(corners, i => (0.5f + seen[i].x / seen[i].z * zoom / aspect, 0.5f + seen[i].y / seen[i].z * zoom));
                sides.Add(((seen[corners[0]] + seen[corners[2]]).magnitude, new Shape { Corners = flat, Colour = colour.Each(v => v * light) }));
            }
        }
    }
}
