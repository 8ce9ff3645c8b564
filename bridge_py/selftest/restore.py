"""Giving the Editor back to its user as it was."""

from __future__ import annotations

import json
from typing import Any

from ..files import read_object
from .case import Failed, column
from .lab import Lab
from .scratch import WORK, is_scratch
from .stage import AGENT, TOOLS, has_strangers, refuse_if_in_use, snapshot

CAMERA = """
var view = SceneView.lastActiveSceneView;
if (view.in2DMode != (n[9] == 1)) view.in2DMode = n[9] == 1;
view.LookAt(new Vector3(n[0], n[1], n[2]), new Quaternion(n[3], n[4], n[5], n[6]), n[7], n[8] == 1, true);
"""


def give_back(lab: Lab) -> None:
    """Works from the journal alone, so it also tidies up after a run that was killed."""
    scratch = lab.scratch
    before = read_object(str(scratch.journal))
    try:
        for job in lab.bridge.jobs():
            if job["agent"] == AGENT:
                lab.ask("cancel", job["id"])
                lab.ask("wait", job["id"])
        refuse_if_in_use(lab)
        if lab.bridge.holders()["playing"]:
            lab.do("stop")
        reopened = before is not None and _reopen_scenes(lab, before)
    finally:
        # Whatever Unity does: a broken script left here would open the project in Safe Mode.
        scratch.remove_assets()
    # If it is red, that is for the user's own scripts.
    if (gate := lab.ask("compile"))["outcome"] != "done":
        raise Failed(gate["error"])
    if before and reopened:
        _restore_views(lab, before)
    scratch.delete(WORK)
    if before and reopened and (differences := _differences(before, snapshot(lab))):
        raise Failed(f"Not as before the selftest: {'; '.join(differences)}.")


def _reopen_scenes(lab: Lab, before: dict[str, Any]) -> bool:
    """False if the user has opened something since, which then stays as it is."""
    info = lab.do("scene-info")
    paths = column(info["scenes"], "path")
    # What Unity opens after a crash in which the scratch scene was lost.
    blank = paths == ["Untitled"] and not info["scenes"][0]["dirty"] and "prefab" not in info
    if blank or not has_strangers(info):
        lab.value(_opening(lab, before))
        return True
    for path in filter(is_scratch, paths):
        lab.do("scene-close", scene=path, dirty="discard")
    # A run may have ended before it left the user's scenes, or after it had come back to them.
    return bool(lab.before) and paths == [scene[0] for scene in before["scenes"]]


def _opening(lab: Lab, before: dict[str, Any]) -> str:
    """One snippet, which no Ctrl-C can part, that opens the scenes in their order. An untitled one has no file."""
    scenes = [s for s in before["scenes"] if s[0].startswith("Packages/") or (lab.scratch.project / s[0]).is_file()]
    if not any(loaded for _, loaded, _ in scenes):
        setup = "EmptyScene" if before["empty"] else "DefaultGameObjects"
        return f"EditorSceneManager.NewScene(NewSceneSetup.{setup}, NewSceneMode.Single);"
    code = []
    for number, (path, loaded, active) in enumerate(scenes):
        mode = "Single" if number == 0 else "Additive" if loaded else "AdditiveWithoutLoading"
        code.append(f"var s{number} = EditorSceneManager.OpenScene({json.dumps(path)}, OpenSceneMode.{mode});")
        if active:
            code.append(f"SceneManager.SetActiveScene(s{number});")
    return "\n".join(code) + ("" if scenes[0][1] else "EditorSceneManager.CloseScene(s0, false);")


def _restore_views(lab: Lab, before: dict[str, Any]) -> None:
    """What Unity will not take back shows among the differences."""
    now = snapshot(lab)
    if now["background"] != before["background"]:
        lab.ask("exec", code=f"Application.runInBackground = {json.dumps(before['background'])};")
    if before["camera"] and now["camera"] != before["camera"]:
        numbers = ", ".join(f"{number}f" for number in before["camera"])
        lab.ask("exec", code=f"var n = new[] {{ {numbers} }};{CAMERA}")
    if before["tool"] in TOOLS and now["tool"] != before["tool"]:
        lab.ask("view-tool", name=before["tool"])
    for tab in set(before["tabs"]) - set(now["tabs"]):
        lab.ask("view-window", title=tab)
    if not any(before["profiler"].values()) and any(now["profiler"].values()):
        lab.ask("profiler-disable")
        lab.ask("profiler-clear")
    lab.ask("view-deselect")
    lab.ask("view-select", objects=before["selection"])


def _differences(before: dict[str, Any], now: dict[str, Any]) -> list[str]:
    def comparable(state: dict[str, Any]) -> dict[str, Any]:
        return {
            # Unity cannot reopen an untitled scene beside others. It held nothing unsaved.
            "scenes": [scene[:2] for scene in state["scenes"] if scene[0] != "Untitled"],
            "selection": sorted(state["selection"]),
            "camera": [round(number, 2) for number in state["camera"] or ()],
            "profiler": state["profiler"]["enabled"],
            "tool": state["tool"] if before["tool"] in TOOLS else None,
            "background": state["background"],
        }

    was, found = comparable(before), comparable(now)
    return [f"{key} was {was[key]} and is {found[key]}" for key in was if was[key] != found[key]]
