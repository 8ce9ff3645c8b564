using System;
using UnityEngine;
using UnityEngine.Rendering;

namespace UnityAgentBridge
{
    /// <summary>Notes whether a camera has drawn to the Game view, which is the only sign that its texture is current.</summary>
    sealed class DrawWatch : IDisposable
    {
        public bool Drew;

        public DrawWatch()
        {
            // The built-in pipeline raises only the first, and the others only the second.
            Camera.onPostRender += Note;
            RenderPipelineManager.endCameraRendering += Note;
        }

        public void Dispose()
        {
            Camera.onPostRender -= Note;
            RenderPipelineManager.endCameraRendering -= Note;
        }

        void Note(ScriptableRenderContext context, Camera camera) => Note(camera);

        void Note(Camera camera) => Drew |= camera.cameraType == CameraType.Game && !camera.targetTexture;
    }
}
