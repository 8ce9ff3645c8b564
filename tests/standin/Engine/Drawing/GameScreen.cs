using System;
using StandIn;
using UnityEngine;

namespace StandIn
{
    /// <summary>What a player sees: every camera, then the overlay, which no camera draws.</summary>
    static class GameScreen
    {
        static RenderTexture target;

        /// <summary>Where a UI system draws, by calling <see cref="Fill"/>.</summary>
        public static Action Overlay = () => { };

        public static void Draw(RenderTexture texture)
        {
            target = texture;
            target.Clear(new Color(0, 0, 0, 1));
            foreach (var camera in World.All<Camera>())
            {
                if (camera.isActiveAndEnabled) camera.Draw(camera.targetTexture ?? target);
            }
            Overlay();
            foreach (var script in World.All<MonoBehaviour>())
            {
                if (script.Running) script.Send("OnGUI");
            }
            target = null;
        }

        /// <summary>In pixels from the bottom left.</summary>
        public static void Fill(Rect area, Color colour)
        {
            if (target == null) throw new ArgumentException("You can only call GUI functions from inside OnGUI.");
            var (width, height) = (target.width, target.height);
            target.Add(Shape.Box(area.x / width, area.y / height, (area.x + area.width) / width, (area.y + area.height) / height, colour));
        }
    }
}

namespace UnityEngine
{
    public class GUI
    {
        public static Color color { get; set; } = Color.white;

        /// <summary>Every texture counts as white.</summary>
        public static void DrawTexture(Rect position, Texture image) =>
            GameScreen.Fill(new Rect(position.x, Gpu.ViewHeight - position.y - position.height, position.width, position.height), color);
    }
}
