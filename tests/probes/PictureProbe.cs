using UnityEngine;
using UnityEngine.Profiling;

/// <summary>A red bar in the top left corner that no camera draws, and work of a known size for the Profiler.</summary>
public class PictureProbe : MonoBehaviour
{
    static object kept;

    public static void Begin() => new GameObject("Probe").AddComponent<PictureProbe>();

    public static void StopPlayer()
    {
        GameObject.Find("Player").GetComponent<Player>().enabled = false;
        MovePlayer(0);
    }

    public static void MovePlayer(float z) => GameObject.Find("Player").transform.position = new Vector3(0, 0, z);
    public static void SwitchCamera(bool on) => GameObject.Find("Main Camera").GetComponent<Camera>().enabled = on;

    /// <summary>What a picture could leave behind.</summary>
    public static string Traces() => string.Join(" ",
        Resources.FindObjectsOfTypeAll<Camera>().Length,
        System.Array.FindAll(Resources.FindObjectsOfTypeAll<Renderer>(), renderer => renderer.forceRenderingOff).Length,
        Camera.main.targetTexture == null, RenderTexture.active == null, Camera.onPostRender == null);

    public static void Nest(string parent, string child) => new GameObject(child).transform.SetParent(new GameObject(parent).transform);

    public static int Markers;

    public static void SetMarkers(int count) => Markers = count;

    void OnGUI()
    {
        GUI.color = new Color(1, 0, 0, 1);
        GUI.DrawTexture(new Rect(10, 10, 200, 20), Texture2D.whiteTexture);
    }

    void Update()
    {
        Profiler.BeginSample("Think");
        for (var clock = System.Diagnostics.Stopwatch.StartNew(); clock.Elapsed.TotalMilliseconds < 1;) { }
        Profiler.EndSample();
        for (var i = 0; i < 3; i++)
        {
            Profiler.BeginSample("Litter");
            kept = new byte[10000];
            Profiler.EndSample();
        }
        for (var i = 0; i < Markers; i++)
        {
            Profiler.BeginSample("Marker " + i);
            Profiler.EndSample();
        }
    }
}
