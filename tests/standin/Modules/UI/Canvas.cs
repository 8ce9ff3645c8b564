namespace UnityEngine
{
    public enum RenderMode { ScreenSpaceOverlay, ScreenSpaceCamera, WorldSpace }

    /// <summary>Every canvas is an overlay, on which one unit is one pixel.</summary>
    public sealed class Canvas : Behaviour
    {
        public RenderMode renderMode => RenderMode.ScreenSpaceOverlay;
        public Camera worldCamera => null;
        public Canvas rootCanvas => this;
    }

    public sealed class RectTransformUtility
    {
        RectTransformUtility() { }

        public static Vector2 WorldToScreenPoint(Camera cam, Vector3 worldPoint) => new Vector2(worldPoint.x, worldPoint.y);
    }
}
