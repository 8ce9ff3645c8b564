using System;
using System.Collections.Generic;
using Verb = UnityAgentBridge.InputStep.Verb;

namespace UnityAgentBridge
{
    [BridgeCommand("Press keys together, hold them, and release them. Needs the Input System.", Group = "Run", Start = Start.InTurn)]
    sealed class InputKeyCommand : InputCommand
    {
        [Param("The keys, such as W, Space, 3, Left or LeftShift.", Required = true, Positional = true)]
        public string[] Keys = null;

        [Param(FramesHelp, Min = 1, Max = 100_000)]
        public int Frames = 5;

        [Param("Hold for this long instead.", Min = 0, Max = 3600)]
        public double? Seconds = null;

        protected override List<InputStep> Plan(KeyNames keys) =>
            new List<InputStep> { InputStep.Change(Verb.Down, Keys, keys), InputStep.Wait(Frames, Seconds) };
    }

    [BridgeCommand("Move the mouse in the Game view. Needs the Input System.", Group = "Run", Start = Start.InTurn)]
    sealed class InputMoveCommand : InputCommand
    {
        [Param("Pixels from the left.", Required = true, Positional = true, Min = -Far, Max = Far)]
        public float X = 0;

        [Param("Pixels from the bottom.", Required = true, Positional = true, Min = -Far, Max = Far)]
        public float Y = 0;

        protected override List<InputStep> Plan(KeyNames keys) => new List<InputStep> { new InputStep { Kind = Verb.Move, X = X, Y = Y } };
    }

    [BridgeCommand("Turn the mouse wheel. Needs the Input System.", Group = "Run", Start = Start.InTurn)]
    sealed class InputScrollCommand : InputCommand
    {
        [Param("How far up, as Mouse.scroll reads it. Negative is down.", Required = true, Positional = true, Min = -Far, Max = Far)]
        public float Y = 0;

        [Param("How far to the right.", Min = -Far, Max = Far)]
        public float X = 0;

        protected override List<InputStep> Plan(KeyNames keys) =>
            new List<InputStep> { new InputStep { Kind = Verb.Scroll, X = X, Y = Y } };
    }

    [BridgeCommand("Send timed steps, each in a frame of its own. Needs the Input System.", Group = "Run", Start = Start.InTurn)]
    sealed class InputSequenceCommand : InputCommand
    {
        [Param("The steps, such as \"down W\" \"wait 30\" \"up W\". Also " +
            "\"move X Y\", \"scroll X Y\", \"down MouseLeft\" and \"wait 0.5s\".", Positional = true)]
        public string[] Steps = null;

        protected override List<InputStep> Plan(KeyNames keys)
        {
            if (Steps is not { Length: > 0 })
                throw new ArgumentException("input sequence needs steps, such as \"down W\" \"wait 30\" \"up W\".");
            var parsed = new List<InputStep>();
            foreach (var text in Steps)
            {
                try
                {
                    parsed.Add(InputStep.Parse(text, keys));
                }
                catch (ArgumentException error)
                {
                    throw new ArgumentException($"Step {parsed.Count + 1}, '{Words.Clip(text, 60)}': {error.Message} Nothing was sent.");
                }
            }
            return parsed;
        }
    }
}
