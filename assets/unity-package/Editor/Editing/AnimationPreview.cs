using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>
    /// While the Animation or Timeline window previews, an edit of an animated value lasts only until the preview ends.
    /// While it records, edits become keys in the clip.
    /// </summary>
    static class AnimationPreview
    {
        public static void CheckOff()
        {
            if (AnimationMode.InAnimationMode()) throw Refusal("is previewing, when Unity neither applies nor reverts overrides");
        }

        public static void CheckLeavesAlone(Object thing)
        {
            if (!AnimationMode.InAnimationMode()) return;
            if (AnimationInternals.IsRecording) throw Refusal("is recording, and would take this edit for a key in its clip");
            foreach (var each in PropertyPaths.All(thing))
                if (AnimationMode.IsPropertyAnimated(thing, each.propertyPath))
                    throw Refusal($"is previewing {new Addresses().OfAny(thing)}, and would drop this edit when it ends");
        }

        static Refused Refusal(string reason) =>
            Refused.NotNow("animation_mode", $"The Animation or Timeline window {reason}. Have a person switch its Preview off.");
    }
}
