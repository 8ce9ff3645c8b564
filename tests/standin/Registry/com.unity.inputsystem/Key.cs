namespace UnityEngine.InputSystem
{
    public enum Key
    {
        None, Space, Enter, Tab,
        A = 15, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
        Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0,
        LeftShift, RightShift, LeftAlt, RightAlt, LeftCtrl, RightCtrl,
        Escape = 60, LeftArrow, RightArrow, UpArrow, DownArrow, Backspace, PageDown, PageUp,
        F1 = 94, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    }
}
