using UnityEditor;

static class EndingProbe
{
    [MenuItem("Ending/Stop %&s")]
    static void Stop() => Leave();

    [MenuItem("Ending/Close")]
    static void Close() => EditorApplication.Exit(0);

    static void Leave() => EditorApplication.ExitPlaymode();
}
