"""The stand-in's player loop, observed without the bridge."""

SCRIPT = """
using System.Collections;
using UnityEditor;
using UnityEngine;

public class Diary : MonoBehaviour
{
    static string lines = "";

    public static void Add() => GameObject.Find("Goblin").AddComponent<Diary>();
    public static void Step() => EditorApplication.Step();
    public static void Unfreeze() => Application.runInBackground = true;
    public static float Distance() => GameObject.Find("Player").transform.position.z;
    public static string Read() => lines;

    void Awake() => lines += "Awake ";
    void OnEnable() => lines += "OnEnable ";
    void FixedUpdate() => lines += "FixedUpdate ";
    void Update() => lines += "Update ";
    void LateUpdate() => lines += "LateUpdate ";

    IEnumerator Start()
    {
        lines += "Start ";
        yield return null;
        lines += "resumed ";
        Destroy(this);
    }
}
"""


def test_scripts_run_frame_by_frame_and_freeze_without_focus(new_game):
    game = new_game(bridge=False)
    game.write("Assets/Diary.cs", SCRIPT)
    editor = game.launch(ready=False).editor

    def call(method):
        return editor.do("call", method=f"Diary.{method}")

    editor.do("enter_play")
    editor.settle()
    call("Add")
    editor.do("tick")
    assert editor.stats()["frame"] == 0
    for frame in (1, 2, 3):
        call("Step")
        editor.wait_for(frame=frame, paused=True)
    assert call("Read") == "Awake OnEnable Start FixedUpdate Update LateUpdate FixedUpdate Update resumed LateUpdate "
    assert round(float(call("Distance")), 3) == 0.3
    call("Unfreeze")
    editor.do("pause", paused=False)
    editor.wait_for(lambda stats: stats["frame"] > 10)
    editor.do("exit_play")
    editor.settle()
    assert call("Distance") == "0"
