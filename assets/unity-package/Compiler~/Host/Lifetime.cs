using System;

namespace UnityAgentBridge.Compiler
{
    /// <summary>Decides when nobody needs the service any more. Leaving too early only costs the next caller a start.</summary>
    sealed class Lifetime
    {
        const double SilenceSeconds = 10;

        readonly double idleLimit = double.TryParse(Environment.GetEnvironmentVariable("UNITY_BRIDGE_COMPILER_IDLE"), out var set) ? set : 1800;
        readonly string statePath;
        bool hadEditor;
        long beat;
        double beatAt = Service.Now;
        string phase;

        public Lifetime(string statePath, bool startedByEditor)
        {
            this.statePath = statePath;
            hadEditor = startedByEditor;
            beat = Json.Parse(Disk.Read(statePath)).Number("beat");
        }

        public bool IsOver(double idleSeconds)
        {
            var state = Json.Parse(Disk.Read(statePath));
            if (state.Text("phase") is { } now && state.Number("beat") != beat)
                (hadEditor, beat, beatAt, phase) = (true, state.Number("beat"), Service.Now, now);
            // Nothing beats during a reload.
            var editorGone = hadEditor && phase != "reloading" && (phase is "closed" or "off" || Service.Now - beatAt > SilenceSeconds);
            return idleSeconds > (editorGone ? 1 : idleLimit);
        }
    }
}
