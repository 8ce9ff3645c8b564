using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEngine;

namespace UnityAgentBridge
{
    [BridgeCommand("Frame an object and its children in the Scene view. The selection stays.", Group = "Author",
        Examples = new[] { "view focus Player --yaw 45 --pitch 30" })]
    sealed class ViewFocusCommand : SceneCameraCommand
    {
        [Param(ObjectPaths.Help, Positional = true, Required = true)]
        public string Object = null;

        protected override void Move(JObject result)
        {
            var thing = ObjectPaths.Find<Transform>(Object, out var failure);
            Refused.If(failure);
            var parts = Extents(thing).ToList();
            var bounds = parts.Count > 0 ? parts[0] : new Bounds(thing.position, Vector3.zero);
            foreach (var part in parts) bounds.Encapsulate(part);
            var radius = bounds.extents.magnitude > 1e-4f ? bounds.extents.magnitude : 1;
            Look(bounds.center, Turned, Distance ?? DistanceFor(radius), view.orthographic);
            result["path"] = ObjectPaths.Of(thing);
        }

        /// <summary>Of what shows. A renderer that is off may have empty bounds at the origin.</summary>
        static IEnumerable<Bounds> Extents(Transform thing)
        {
            foreach (var part in CameraShot.PartsOf(thing))
                if (part.bounds.size != Vector3.zero) yield return part.bounds;
            if (thing is not RectTransform area) yield break;
            var corners = new Vector3[4];
            area.GetWorldCorners(corners);
            foreach (var corner in corners) yield return new Bounds(corner, Vector3.zero);
        }
    }
}
