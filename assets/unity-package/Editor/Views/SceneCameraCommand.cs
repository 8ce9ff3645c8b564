using System;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>
    /// Moves the Scene view's camera. The view stores a pivot, a rotation and a size, and places its camera only as it paints,
    /// so nothing here reads the camera itself.
    /// </summary>
    abstract class SceneCameraCommand : Command
    {
        [Param("Degrees around the vertical. 0 looks along +z, and 90 along +x.", Min = -360, Max = 360)]
        public float? Yaw = null;

        [Param("Degrees below the horizon. 90 looks straight down.", Min = -90, Max = 90)]
        public float? Pitch = null;

        [Param("From the camera to the point that it orbits.", Min = 0.001, Max = 1e9)]
        public float? Distance = null;

        protected SceneView view;

        protected Quaternion Turned => Yaw == null && Pitch == null ? view.rotation : Quaternion.Euler(Pitch ?? Angles.x, Yaw ?? Angles.y, 0);
        protected float CurrentDistance => DistanceFor(view.size);
        protected Vector3 CurrentPosition => view.pivot - view.rotation * Vector3.forward * CurrentDistance;

        /// <summary>From the direction of view, since Euler angles trade yaw for roll when looking straight down.</summary>
        Vector2 Angles
        {
            get
            {
                var (forward, right) = (view.rotation * Vector3.forward, view.rotation * Vector3.right);
                var level = Math.Sqrt(forward.x * forward.x + forward.z * forward.z);
                return new Vector2((float)Math.Atan2(-forward.y, level), (float)Math.Atan2(-right.z, right.x)) * Mathf.Rad2Deg;
            }
        }

        /// <summary>How far away the view stands to show a sphere of this radius.</summary>
        protected float DistanceFor(float radius) =>
            view.orthographic ? radius * 2 : radius / (float)Math.Sin(view.cameraSettings.fieldOfView * Math.PI / 360);

        protected abstract void Move(JObject result);

        public sealed override Reply Run()
        {
            view = OpenWindows.SceneView;
            var result = new JObject();
            Move(result);
            var (position, pivot, rest) = (CurrentPosition, view.pivot, Typed.RoundedJson(Angles.y, Angles.x, CurrentDistance));
            result["position"] = Typed.RoundedJson(position.x, position.y, position.z);
            result["pivot"] = Typed.RoundedJson(pivot.x, pivot.y, pivot.z);
            (result["yaw"], result["pitch"], result["distance"]) = (rest[0], rest[1], rest[2]);
            result["projection"] = view.in2DMode ? "2d" : view.orthographic ? "orthographic" : "perspective";
            return Reply.Success(result);
        }

        /// <summary>At once, since an unfocused Editor may never finish the usual glide.</summary>
        protected void Look(Vector3 pivot, Quaternion rotation, float distance, bool orthographic)
        {
            // A 2D view cannot turn, and is always orthographic.
            if (view.in2DMode && (rotation != Quaternion.identity || !orthographic)) view.in2DMode = false;
            view.orthographic = orthographic;
            view.LookAt(pivot, rotation, distance / DistanceFor(1), orthographic, true);
            view.Repaint();
        }
    }
}
