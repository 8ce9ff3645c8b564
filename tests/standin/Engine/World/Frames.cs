using System;
using System.Collections.Generic;
using UnityEngine;

namespace StandIn
{
    /// <summary>The player loop: one frame of the game.</summary>
    static class Frames
    {
        /// <summary>Where other parts of the engine join a frame, in the order in which they are called.</summary>
        public static Action Began = () => { }
        , BeforeFixedUpdate = () => { }
        , BeforeUpdate = () => { }
        , Draw = () => { }
        , Ended = () =>
            { };

        /// <summary>Runs a named part of the frame. The names are those of Unity's profiler markers.</summary>
        public static Action<string, Action> Sample = (_, part) => part();

        public static readonly List<(UnityEngine.Object target, float at)> Doomed = new List<(UnityEngine.Object, float)>();

        public static float Delta;
        public static bool InFixedStep;

        public static void Run(float seconds)
        {
            ref var state = ref Native.State;
            Delta = Time.captureDeltaTime > 0 ? Time.captureDeltaTime : seconds;
            state.Frame++;
            state.UnscaledTime += Delta;
            state.GameTime += Delta * Time.timeScale;
            Began();
            Sample("PlayerLoop", Phases);
            Ended();
        }

        static void Phases()
        {
            World.LoadRequested();
            StartNew();
            // The margin keeps a step of exactly fixedDeltaTime from being lost to rounding.
            while (Native.State.FixedTime + Time.fixedDeltaTime <= Native.State.GameTime + 1e-6)
            {
                Native.State.FixedTime += Time.fixedDeltaTime;
                InFixedStep = true;
                BeforeFixedUpdate();
                Sample("FixedUpdate.ScriptRunBehaviourFixedUpdate", () => Sample("FixedBehaviourUpdate", () => SendAll("FixedUpdate")));
                Coroutine.Resume(typeof(WaitForFixedUpdate));
                InFixedStep = false;
            }
            BeforeUpdate();
            Sample("Update.ScriptRunBehaviourUpdate", () => Sample("BehaviourUpdate", () => SendAll("Update")));
            Sample("Update.ScriptRunDelayedDynamicFrameRate", () => Coroutine.Resume(null));
            StartNew();
            Sample("PreLateUpdate.ScriptRunBehaviourLateUpdate", () => Sample("LateBehaviourUpdate", () => SendAll("LateUpdate")));
            foreach (var due in Doomed.FindAll(doomed => doomed.at <= Time.time)) UnityEngine.Object.DestroyImmediate(due.target);
            Doomed.RemoveAll(doomed => doomed.target == null);
            Sample("PostLateUpdate.FinishFrameRendering", Draw);
            Coroutine.Resume(typeof(WaitForEndOfFrame));
        }

        static void StartNew()
        {
            foreach (var script in World.All<MonoBehaviour>())
            {
                if (!script.Running || script.Started) continue;
                script.Started = true;
                script.Send("Start");
            }
        }

        static void SendAll(string message)
        {
            foreach (var script in World.All<MonoBehaviour>())
            {
                if (script.Running && script.Started) script.Send(message);
            }
        }
    }
}
