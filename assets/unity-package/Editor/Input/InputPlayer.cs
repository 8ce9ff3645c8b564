using System.Collections.Generic;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>
    /// Sends steps from inside the game's own input updates. So each is seen for at least a frame,
    /// and a game that stands still is sent nothing that could arrive later.
    /// </summary>
    sealed class InputPlayer
    {
        // Both must pass: a fixed update may be many frames away, and one frame may take long.
        const double PatientSeconds = 2;
        const int PatientFrames = 10;

        readonly IInputDevices devices;
        readonly Queue<InputStep> steps;
        InputStep sent;
        int seenFrame = Time.frameCount, aliveFrame = Time.frameCount;
        double aliveTime = Clock.Now;

        // When the last change was seen or the last wait ended. The next wait counts from here.
        int markFrame = Time.frameCount;
        double markTime = Time.unscaledTime;

        /// <summary>Adds a last step that releases whatever the others leave held.</summary>
        public InputPlayer(IInputDevices devices, List<InputStep> given)
        {
            (this.devices, steps) = (devices, new Queue<InputStep>(given));
            var release = new InputStep { Kind = InputStep.Verb.Up };
            foreach (var step in given)
            {
                release.Keys.RemoveAll(step.Keys.Contains);
                release.Buttons.RemoveAll(step.Buttons.Contains);
                if (step.Kind != InputStep.Verb.Down) continue;
                release.Keys.AddRange(step.Keys);
                release.Buttons.AddRange(step.Buttons);
            }
            if (release.Keys.Count + release.Buttons.Count > 0) steps.Enqueue(release);
        }

        /// <summary>How many changes the game has seen.</summary>
        public int Delivered { get; private set; }

        public bool Done => sent == null && steps.Count == 0;

        /// <summary>Frames go by, yet the game has no input update, or does not see what was sent.</summary>
        public bool Ignored => Time.frameCount - aliveFrame > PatientFrames && Clock.Now - aliveTime > PatientSeconds;

        public void BeforeUpdate()
        {
            if (sent != null) return;
            (aliveFrame, aliveTime) = (Time.frameCount, Clock.Now);
            while (steps.Count > 0 && steps.Peek() is { Kind: InputStep.Verb.Wait } wait)
            {
                if (Time.frameCount < markFrame + wait.Frames || Time.unscaledTime < markTime + wait.Seconds) return;
                (markFrame, markTime) = (Time.frameCount, Time.unscaledTime);
                steps.Dequeue();
            }
            if (steps.Count > 0 && Time.frameCount > seenFrame) devices.Send(sent = steps.Dequeue());
        }

        public void AfterUpdate()
        {
            if (sent == null || !devices.Shows(sent)) return;
            (sent, seenFrame, markFrame, markTime) = (null, Time.frameCount, Time.frameCount, Time.unscaledTime);
            Delivered++;
        }
    }
}
