using System;

namespace UnityEngine.InputSystem.LowLevel
{
    [Flags]
    public enum InputUpdateType { None = 0, Dynamic = 1, Fixed = 2, Editor = 8, Manual = 16 }

    public enum MouseButton { Left, Right, Middle }

    public interface IInputStateTypeInfo { }

    public struct InputEventPtr { }

    public struct KeyboardState : IInputStateTypeInfo
    {
        internal readonly Key[] Pressed;

        public KeyboardState(params Key[] pressedKeys) => Pressed = pressedKeys;
    }

    public struct MouseState : IInputStateTypeInfo
    {
        public Vector2 position, delta, scroll;
        public ushort buttons;

        public MouseState WithButton(MouseButton button, bool state = true)
        {
            buttons = (ushort)(state ? buttons | 1 << (int)button : buttons & ~(1 << (int)button));
            return this;
        }
    }

    public static class InputState
    {
        public static InputUpdateType currentUpdateType => InputSystem.Latest;

        public static void Change<TState>(InputControl control, TState state, InputUpdateType updateType = default,
            InputEventPtr eventPtr = default)
            where TState : struct
        {
            if (updateType == default ? InputSystem.WritesToGame : updateType != InputUpdateType.Editor)
                ((InputDevice)control).Apply(state);
        }
    }
}
