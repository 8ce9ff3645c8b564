using System;
using System.Collections.Generic;
using System.Reflection;
using Newtonsoft.Json.Linq;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace UnityAgentBridge
{
    /// <summary>Unity's objects keep their state in native code. These are the few getters that are known to be harmless.</summary>
    static class EngineValues
    {
        /// <summary>What names a Unity object or a scene; null for any other value.</summary>
        public static JObject Identity(object value)
        {
            if (value is Scene scene)
                return scene.IsValid()
                    ? new JObject
                    {
                        ["type"] = "Scene",
                        ["name"] = scene.name,
                        ["path"] = scene.path,
                        ["isLoaded"] = scene.isLoaded,
                        ["isDirty"] = scene.isDirty,
                    }
                    : new JObject { ["type"] = "Scene", ["valid"] = false };
            if (value is not Object thing) return null;
            var type = TypeNames.Short(thing.GetType());
            // Unity's own ==, which is also true of a reference that was never assigned in the Inspector.
            if (thing == null) return new JObject { ["type"] = type, ["destroyed"] = true };
            return new JObject { ["type"] = type, ["name"] = Words.Clip(thing.name, 200), ["id"] = ObjectIds.Of(thing) };
        }

        public static IEnumerable<KeyValuePair<string, object>> SafeProperties(object value) => value is Transform transform
            ? new Dictionary<string, object>
            {
                ["position"] = transform.position,
                ["eulerAngles"] = transform.eulerAngles,
                ["localScale"] = transform.localScale,
                ["childCount"] = transform.childCount,
            }
            : (IEnumerable<KeyValuePair<string, object>>)Array.Empty<KeyValuePair<string, object>>();

        public static bool IsCommonOrShown(PropertyInfo property) =>
            property.DeclaringType.IsAssignableFrom(typeof(MonoBehaviour)) ||
            (property.DeclaringType == typeof(Transform) && property.Name is "position" or "eulerAngles" or "localScale" or "childCount");
    }
}
