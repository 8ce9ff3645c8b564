using System.IO;
using System.Text.RegularExpressions;
using StandIn;

namespace UnityEngine
{
    public class Material : Object
    {
        internal Material() { }

        public Color color { get; set; } = Color.white;
    }

    /// <summary>Every mesh is a unit cube.</summary>
    public class Renderer : Component
    {
        Material shared = new Material { name = "Default-Material" };

        public bool enabled { get; set; } = true;
        public bool forceRenderingOff { get; set; }
        public Material sharedMaterial => shared;
        public Bounds bounds => new Bounds(transform.position, Vector3.Scale(transform.lossyScale, new Vector3(1, 1, this is SpriteRenderer ? 0 : 1)));

        public Material material
        {
            get
            {
                if (!Application.isPlaying) Debug.LogError("Instantiating material due to calling renderer.material during edit mode.");
                return shared = new Material { name = shared.name + " (Instance)", color = shared.color };
            }
        }

        internal virtual Color Colour => shared.color;

        internal override void Read(SceneEntry entry)
        {
            enabled = entry.Number("m_Enabled", 1) != 0;
            var guid = Regex.Match(entry.Body, @"m_Materials:\s+- \{[^}]*guid: (\w+)").Groups[1].Value;
            if (Native.CallFromAnyThread("path_of_guid", guid) is not string path || !File.Exists(path)) return;
            var values = new SceneEntry { Body = File.ReadAllText(path).Replace("    - _Color:", "  _Color:") };
            shared = new Material { name = values.Text("m_Name"), color = values.Value("_Color", typeof(Color)) as Color? ?? Color.white };
        }
    }

    public class MeshRenderer : Renderer { }

    public sealed class SpriteRenderer : Renderer
    {
        public Color color { get; set; } = Color.white;

        internal override Color Colour => color;
    }
}
