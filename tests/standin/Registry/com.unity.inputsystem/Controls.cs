namespace UnityEngine.InputSystem
{
    public abstract class InputControl { }

    public abstract class InputControl<TValue> : InputControl where TValue : struct
    {
        internal TValue Value;

        public TValue ReadValue() => Value;
    }
}

namespace UnityEngine.InputSystem.Controls
{
    public class AxisControl : InputControl<float> { }

    public class Vector2Control : InputControl<Vector2> { }

    public class DeltaControl : Vector2Control { }

    public class ButtonControl : AxisControl
    {
        int pressedInUpdate = -1;

        public bool isPressed => Value > 0;
        public bool wasPressedThisFrame => pressedInUpdate == InputSystem.GameUpdates;

        internal void Set(bool down)
        {
            if (down && !isPressed) pressedInUpdate = InputSystem.GameUpdates;
            Value = down ? 1 : 0;
        }
    }

    public class KeyControl : ButtonControl { }
}
