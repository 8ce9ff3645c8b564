using System;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>Pictures that are rendered on demand, so they need no visible window. They hold no overlay UI.</summary>
    static class CameraShot
    {
        const float FieldOfView = 30, Margin = 1.1f;

        public static Pixels Of(Camera camera, int width, int height)
        {
            var (before, active) = (camera.targetTexture, RenderTexture.active);
            var target = RenderTexture.GetTemporary(width, height, 24);
            try
            {
                // A camera that clears only depth would show what the temporary last held.
                RenderTexture.active = target;
                GL.Clear(true, true, new Color(0, 0, 0, 1));
                camera.targetTexture = target;
                CameraRendering.Render(camera);
                return Pixels.Read(target, width, height);
            }
            finally
            {
                camera.targetTexture = before;
                RenderTexture.active = active;
                RenderTexture.ReleaseTemporary(target);
            }
        }

        public static Renderer[] PartsOf(Transform thing) =>
            thing.GetComponentsInChildren<Renderer>().Where(part => part.enabled && part.gameObject.activeInHierarchy).ToArray();

        /// <summary>Frames the renderers under the scene's own lights, with every other renderer left out.</summary>
        public static Pixels Alone(Transform thing, Renderer[] parts, int width, int height)
        {
            // forceRenderingOff is not serialized, so no scene becomes dirty.
            var others = ObjectPaths.All<Renderer>().Except(parts).Where(other => !other.forceRenderingOff).ToArray();
            var rig = EditorUtility.CreateGameObjectWithHideFlags("Unity Bridge camera", HideFlags.HideAndDontSave, typeof(Camera));
            try
            {
                foreach (var other in others) other.forceRenderingOff = true;
                var camera = rig.GetComponent<Camera>();
                Aim(camera, parts, thing.eulerAngles.y, (float)width / height);
                return Of(camera, width, height);
            }
            finally
            {
                foreach (var other in others.Where(other => other)) other.forceRenderingOff = false;
                UnityEngine.Object.DestroyImmediate(rig);
            }
        }

        static void Aim(Camera camera, Renderer[] parts, float heading, float aspect)
        {
            var bounds = parts[0].bounds;
            foreach (var part in parts) bounds.Encapsulate(part.bounds);
            var radius = Math.Max(bounds.extents.magnitude, 0.001f) * Margin;
            var halfAngle = Math.Atan(Math.Tan(FieldOfView * Math.PI / 360) * Math.Min(1, aspect));
            var distance = radius / (float)Math.Sin(halfAngle);
            // Sprites and quads show their face towards -z, and models towards their own +z.
            var flat = bounds.extents.z < radius / 100 || parts.All(part => part is SpriteRenderer);
            var rotation = flat ? Quaternion.identity : Quaternion.Euler(25, heading + 210, 0);

            camera.enabled = false;
            camera.transform.rotation = rotation;
            camera.transform.position = bounds.center - rotation * Vector3.forward * distance;
            camera.fieldOfView = FieldOfView;
            (camera.nearClipPlane, camera.farClipPlane) = (distance - radius, distance + radius);
            camera.cullingMask = parts.Aggregate(0, (mask, part) => mask | 1 << part.gameObject.layer);
            camera.clearFlags = CameraClearFlags.SolidColor;
            camera.backgroundColor = new Color(0.25f, 0.25f, 0.25f, 1);
        }
    }
}
