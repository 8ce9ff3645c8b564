using UnityEngine;

namespace UnityAgentBridge
{
    static class CameraRendering
    {
        /// <summary>Renders into the camera's target texture. A render pipeline may leave it blank after a plain Render.</summary>
        public static void Render(Camera camera)
        {
#if UNITY_2022_3_OR_NEWER
            var request = new UnityEngine.Rendering.RenderPipeline.StandardRequest { destination = camera.targetTexture };
            if (UnityEngine.Rendering.RenderPipeline.SupportsRenderRequest(camera, request))
            {
                UnityEngine.Rendering.RenderPipeline.SubmitRenderRequest(camera, request);
                return;
            }
#endif
            camera.Render();
        }
    }
}
