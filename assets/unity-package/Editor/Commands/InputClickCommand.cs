using System;
using System.Collections.Generic;
using UnityEngine;

namespace UnityAgentBridge
{
    [BridgeCommand("Click the mouse through the Input System, or a uGUI element through the EventSystem.", Group = "Run",
        Start = Start.InTurn)]
    sealed class InputClickCommand : InputCommand
    {
        [Param("Pixels from the left. Without X and Y, the mouse stays where it is.", Positional = true, Min = -Far, Max = Far)]
        public float? X = null;

        [Param("Pixels from the bottom.", Positional = true, Min = -Far, Max = Far)]
        public float? Y = null;

        [Param("The path or name of a uGUI element to click instead.")]
        public string Object = null;

        [Param("Which button.")]
        public PointerButton Button = PointerButton.Left;

        [Param(FramesHelp, Min = 1, Max = 100_000)]
        public int Frames = 2;

        protected override List<InputStep> Plan(KeyNames keys)
        {
            if (X.HasValue != Y.HasValue) throw new ArgumentException("Give both X and Y, or neither.");
            if (X != null && Object != null) throw new ArgumentException("Give a position or --object, not both.");
            var down = new InputStep { Kind = InputStep.Verb.Down, Buttons = { Button } };
            var steps = new List<InputStep> { down, InputStep.Wait(Frames, null) };
            if (X != null) steps.Insert(0, new InputStep { Kind = InputStep.Verb.Move, X = X.Value, Y = Y.Value });
            return steps;
        }

        public override Reply Run() => Object == null ? base.Run() : ClickObject();

        Reply ClickObject()
        {
            if (InputParts.Make<IUiPointer>() is not { } pointer)
                return Reply.NotRun("missing_package",
                    "--object needs the uGUI package, com.unity.ugui, which this project does not have.");
            if (RequireRunning() is { } instead) return instead;
            if (ObjectPaths.Find<Transform>(Object, out var unknown) is not { } target) return unknown;
            var cursor = LogWatch.Cursor();
            // The EventSystem logs what a handler throws, and goes on.
            string thrown = null;
            void OnLog(string message, string stack, LogType type) => thrown ??= type == LogType.Exception ? message : null;
            Application.logMessageReceived += OnLog;
            var failure = pointer.Click(target.gameObject, Button, out var pressed, out var reached);
            Application.logMessageReceived -= OnLog;
            if (failure != null) return failure;
            if (thrown != null) return Reply.Failure("handler_threw", $"{pressed} was clicked, and threw {Words.Clip(thrown, 1000)}");
            var result = Result(cursor);
            (result["clicked"], result["reached"]) = (pressed, reached);
            return Reply.Success(result);
        }
    }
}
