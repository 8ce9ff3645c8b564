using UnityEditor;

// A project script that keeps Unity out of Play Mode, as a pre-flight check may.
[InitializeOnLoad]
public static class PlayProbe
{
    static PlayProbe() => EditorApplication.playModeStateChanged += change =>
    {
        if (change == PlayModeStateChange.ExitingEditMode && SessionState.GetBool("veto", false)) EditorApplication.isPlaying = false;
    };

    public static void Veto(bool on) => SessionState.SetBool("veto", on);
}
