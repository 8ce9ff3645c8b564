"""Taking the Editor from its user, and keeping it ready for each case."""

from __future__ import annotations

from typing import Any

from ..doctor.finding import split
from ..errors import NotRun
from .case import Case, Skipped, column
from .lab import Lab
from .scratch import FOLDER, MATERIAL, SCENE, SHADER, is_scratch

AGENT = "selftest"
TOOLS = ("view", "move", "rotate", "scale", "rect", "transform")

# Stricter than a build: some cases save every changed asset, whoever marked it.
UNSAVED_ASSETS = """
using UnityAgentBridge;
return (UnsavedAssets.BeforeQuitting(Dirty.Refuse) ?? UnsavedAssets.BeforeUnitySaves(Dirty.Discard, "selftest"))?.Error;
"""
SETTINGS = """
var view = SceneView.lastActiveSceneView;
return new
{
    background = Application.runInBackground,
    batch_mode = Application.isBatchMode,
    graphics = SystemInfo.graphicsDeviceType.ToString(),
    camera = view == null ? null : new[] { view.pivot.x, view.pivot.y, view.pivot.z, view.rotation.x, view.rotation.y,
        view.rotation.z, view.rotation.w, view.size, view.orthographic ? 1 : 0, view.in2DMode ? 1 : 0 },
};
"""
FURNISH = f"""
var camera = new GameObject("Eye", typeof(Camera)) {{ tag = "MainCamera" }}.GetComponent<Camera>();
camera.transform.position = new Vector3(0, 0, -10);
camera.clearFlags = CameraClearFlags.SolidColor;
camera.backgroundColor = new Color(0, 0, 1, 1);
// A refresh may have missed it, which a later case reports.
AssetDatabase.ImportAsset("{FOLDER}/Runtime/Flat.shader");
var red = new Material(Shader.Find("{SHADER}")) {{ color = new Color(1, 0, 0, 1) }};
AssetDatabase.CreateAsset(red, "{MATERIAL}");
var cube = GameObject.CreatePrimitive(PrimitiveType.Cube);
cube.transform.position = new Vector3(0, 3, 0);
cube.transform.localScale = new Vector3(3, 3, 3);
cube.GetComponent<Renderer>().sharedMaterial = AssetDatabase.LoadAssetAtPath<Material>("{MATERIAL}");
new GameObject("Dial").AddComponent<SelftestDial>();
"""


def refuse_if_in_use(lab: Lab) -> None:
    """Only reads files, so it is asked again before each case."""
    holders = lab.bridge.holders()
    if holders["playing"] and (holders["holder"] or {}).get("agent") != AGENT:
        raise NotRun("play_mode", "Someone is playing in Unity. Run selftest once Play Mode has ended.")
    if holders["awaits_tests"] or any(
        job["agent"] != AGENT and job["action"] in ("test", "verify", "build") for job in lab.bridge.jobs()
    ):
        raise NotRun("busy", "Unity runs someone's tests or build. Run selftest once `unity-bridge jobs` is empty.")


def take(lab: Lab) -> None:
    """Nothing is written until all that stands in the way has been ruled out."""
    info = lab.do("scene-info")
    if unsaved := [scene["path"] for scene in info["scenes"] if scene["dirty"]]:
        _refuse_unsaved(f"Unity has unsaved changes in {', '.join(unsaved)}.")
    if "prefab" in info:
        raise NotRun("prefab_mode", f"{info['prefab']['path']} is open in Prefab Mode. Leave that, and run this again.")
    if cause := lab.value(UNSAVED_ASSETS):
        _refuse_unsaved(split(cause)[0])
    # Before the gate, whose reload can disturb it.
    lab.before = snapshot(lab)
    lab.do("compile")
    lab.packages = {each["name"]: each["version"] for each in lab.do("package-list", all=True)["packages"]}
    lab.scratch.create(lab.before, lab.packages)
    lab.do("compile")
    lab.do("scene-new", path=SCENE, empty=True)
    lab.value(FURNISH)
    lab.do("scene-save")


def _refuse_unsaved(cause: str) -> None:
    advice = "Save that in Unity, with File > Save and File > Save Project, and run selftest again."
    raise NotRun("unsaved_changes", f"{cause} {advice}")


def snapshot(lab: Lab) -> dict[str, Any]:
    profiler, scenes = lab.do("profiler-status"), lab.do("scene-info")["scenes"]
    return {
        "scenes": [[s["path"], s["loaded"], s["active"]] for s in scenes],
        "empty": not any(column(scenes, "roots")),
        "selection": lab.do("view-select")["selected"],
        "tool": lab.do("view-tool")["tool"],
        "tabs": sorted(window["id"] for window in lab.do("view-layout")["windows"] if window["showing"]),
        "profiler": {"enabled": profiler["enabled"], "frames": bool(profiler["frames"])},
        **lab.value(SETTINGS),
    }


def prepare(lab: Lab, case: Case) -> None:
    """Undoes what the last case left. Cases in Play Mode share one, since entering it is slow."""
    refuse_if_in_use(lab)
    info = lab.do("scene-info")
    if info["playing"]:
        if case.stage == "play" and column(info["scenes"], "path") == [SCENE]:
            lab.do("resume")
            return
        lab.do("stop")
        info = lab.do("scene-info")
    if has_strangers(info):
        raise NotRun("in_use", "Someone opened another scene or a prefab. Leave Unity alone while selftest runs.")
    if lab.scripts_changed:
        lab.do("compile")
        lab.scripts_changed = False
    if [(scene["path"], scene["dirty"]) for scene in info["scenes"]] != [(SCENE, False)]:
        lab.do("scene-open", scene=SCENE, dirty="discard")
    if case.stage == "play":
        play(lab)


def play(lab: Lab) -> None:
    if not {SCENE, "Stage"} & set(lab.do("play")["scenes"]):
        raise Skipped("this project starts Play Mode in a scene of its own")


def has_strangers(info: dict[str, Any]) -> bool:
    return "prefab" in info or not all(map(is_scratch, column(info["scenes"], "path")))
