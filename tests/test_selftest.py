"""The selftest's cases are end-to-end tests too. With --unity, those here that need no switch run in a real Editor."""

import getpass
import json
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from harness import ROOT, SCENE, until
from projects import tree
from standin.hub import HubInstall
from standin.project import add_input
from standin.switches import DEFAULTS

from bridge_py import Bridge
from bridge_py.catalog import builtin_commands
from bridge_py.catalog.local import FAMILIES
from bridge_py.selftest.cases import ALL
from bridge_py.selftest.limits import NOT_CHECKED, NOT_COVERED
from bridge_py.selftest.report import Anonymiser
from bridge_py.selftest.scratch import FOLDER, WORK

MENU = "Assets/Scenes/Menu.unity"
EVERYTHING = ("--include", "build", "--include", "console", "--include", "trash")
# Each is the opposite of the default. Those of the second round would hide some of the first.
FLIPPED = {
    "ban_stops_refresh": True,
    "collapse_merges_rows": False,
    "compiler_messages_reach_callbacks": False,
    "copy_identical_assemblies": True,
    "copy_saves_assets": True,
    "did_reload_scripts_first": False,
    "extra_reloads": 1,
    "failure_flag_before_events": True,
    "lock_holds": "reload",
    "physical_source_paths": True,
    "pipeline_render_is_blank": True,
    "play_reloads": False,
    "player_errors_set_failure_flag": True,
    "player_scripts_count_as_build": False,
    "refresh_returns": "finished",
    "reload_after_build": True,
    "reload_after_failure": True,
    "reload_scene_raises_opened": False,
    "reload_when_unchanged": False,
    "repaint_immediately_draws": False,
    "replay_warnings": True,
    "setup_errors_set_failure_flag": False,
    "shader_errors_at_import": False,
    "signal_tick": "any_thread",
    "step_is_immediate": True,
    "undo_cleans_scene": True,
}
FLIPPED_LATER = {
    "refresh_misses_edits": True,
    "refresh_misses_new_files": True,
    "reload_leaves_threads": True,
    "signal_tick": "never",
}


def selftest(game, *args):
    run = game.start("selftest", "--json", *args).finish(timeout=None)
    return run, json.loads(Path(run.result["report"]).read_text()) if "result" in run.json else None


def having(report, status):
    return {case["name"]: case for case in report["cases"] if case["status"] == status}


def users_things(game):
    bridge = Bridge(game.path)
    files = {folder: tree(game.path / folder) for folder in ("Assets", "Packages", "ProjectSettings")}
    asked = ("scene-info", "view-select", "view-tool", "view-camera", "view-layout", "profiler-status")
    views = {name: bridge.call(name).result for name in asked} if not game.real_unity else {}
    return files | views | {"work": (game.path / WORK).exists(), "scenes": bridge.call("scene-info").result}


def make_at_home(game):
    """Nothing is as a fresh Editor has it."""
    steps = [
        ("scene-open", {"scene": MENU, "additive": True, "activate": True}),
        ("view-select", {"objects": ["Player", "Assets/Materials/Goblin.mat"]}),
        ("view-tool", {"name": "rect"}),
        ("view-camera", {"position": ["1", "2", "3"], "yaw": 20, "projection": "orthographic"}),
        ("view-window", {"title": "Scene"}),
    ]
    assert Bridge(game.path).batch([("scene-open", {"scene": SCENE}), *steps])


@pytest.fixture(scope="module")
def plain(shared_game):
    """The newest Unity, with neither uGUI nor the Input System."""
    return shared_game(unity="6000.5").launch()


def test_every_case_passes_covers_the_catalog_and_leaves_no_trace(closed):
    add_input(closed.path)
    game = closed.launch()
    if game.real_unity:
        # A first import leaves settings unsaved.
        assert game.run("exec", "AssetDatabase.SaveAssets()").code == 0
    else:
        game.editor.set(tick_ms=100)
        make_at_home(game)
    before = users_things(game)
    run, report = selftest(game, *EVERYTHING)
    assert having(report, "failed") == {} and run.code == 0
    after = users_things(game)
    assert after["Assets"] == before["Assets"] and after["scenes"] == before["scenes"]
    wrong = {name: value for name, value in report["observed"].items() if value != DEFAULTS[name]}
    assert wrong == {}, "The stand-in's defaults differ from this Editor."
    if game.real_unity:
        return

    assert after == before
    skipped = {"unity.batchmode", "unity.build_trusts_stamps", "unity.pipeline_render_is_blank"}
    assert having(report, "skipped").keys() == skipped
    assert {*report["observed"], "pipeline_render_is_blank"} == FLIPPED.keys() | FLIPPED_LATER.keys()
    cases = [case for case in report["cases"] if "." in case["name"]]
    covered = {command for case in cases for command in case["commands"]} - {"selftest-echo"}
    assert covered.isdisjoint(NOT_COVERED) and covered | NOT_COVERED.keys() <= builtin_commands().keys()
    assert {name.partition("-")[0] for name in covered} >= FAMILIES.keys()
    assert set(report["not_covered"]) == builtin_commands().keys() - covered


def test_each_observation_follows_its_switch(new_game):
    game = new_game(unity="2021.3").launch(render_pipeline=True, tick_ms=100, **FLIPPED)
    assert all(value != DEFAULTS[name] for name, value in (*FLIPPED.items(), *FLIPPED_LATER.items()))
    # The test above has no render pipeline, and so does not see that default.
    for flipped in (FLIPPED, FLIPPED_LATER | {"pipeline_render_is_blank": False}):
        game.editor.set(**{name: DEFAULTS[name] for name in FLIPPED} | flipped)
        run, report = selftest(game, *(f"unity.{name}" for name in flipped), "--include", "build")
        assert (having(report, "failed"), report["observed"], run.code) == ({}, flipped, 0)


def test_every_unverified_switch_is_checked_or_listed():
    rows = re.findall(r"^\| `(\w+)=.*\|[^|]*unverified[^|]*\|$", (ROOT / "tests/standin/README.md").read_text(), re.M)
    checked = {case.name.removeprefix("unity.") for case in ALL}
    assert len(rows) > 30 and set(rows) - checked - NOT_CHECKED.keys() == set()
    assert not checked & NOT_CHECKED.keys()


def test_faults_fail_their_cases_with_a_report_that_names_nobody(new_game):
    game = new_game(unity="2022.3")
    add_input(game.path)
    game.launch(
        missing=["UnityEditor.EditorApplication::SignalTick"],
        failing_asset_calls=["MoveAsset"],
        input_drops_events=True,
        render_pipeline=True,
        minimised=True,
    )
    before = users_things(game)
    broken = {"asset.files", "input.keys_and_mouse", "screenshot.game_view", "unity.internals"}
    run, report = selftest(game, *broken, "object")
    failed = having(report, "failed")
    assert (run.code, run.json["code"], failed.keys(), run.result["passed"]) == (1, "selftest_failed", broken, 2)
    assert failed["asset.files"]["envelope"]["action"] == "asset-move" and failed["asset.files"]["at"].startswith(
        "assets.py:"
    )
    assert report["versions"]["unity"].startswith("2022.3") and all("seconds" in case for case in report["cases"])
    text = json.dumps(report)
    assert "<project>" in text and str(game.path.parent) not in text and f"/{getpass.getuser()}/" not in text
    assert users_things(game) == before


def test_the_report_hides_homes_and_names_however_they_are_spelt(monkeypatch, tmp_path):
    monkeypatch.setattr(getpass, "getuser", lambda: "ann")
    hide = Anonymiser("D:\\Work\\Secret Game")
    texts = ["d:/work/secret game/Assets/A.cs", "C:\\Users\\Bo Li\\x", "at /home/cy/y:3", "by Ann, in a scanner"]
    assert hide({"ann": texts}) == {
        "ann": ["<project>/Assets/A.cs", "<home>\\x", "at <home>/y:3", "by <name>, in a scanner"]
    }


def test_what_cannot_run_is_skipped_with_its_cause_and_is_no_pass(plain):
    run = plain.run("selftest", "ui", "input", "build", "code.snippets")
    assert run.code == 0 and "1 passed, 0 failed, 4 skipped" in run.out
    assert "input.keys_and_mouse: skipped, because the project lacks com.unity.inputsystem." in run.out
    assert "build.player: skipped, because it needs --include build." in run.out
    run, _ = selftest(plain, "ui")
    assert (run.code, run.json["code"]) == (3, "all_skipped")
    assert plain.run("selftest", "nothing").code == 2


def test_it_refuses_where_it_would_disturb_someone(plain):
    bridge, material = Bridge(plain.path), 'AssetDatabase.LoadMainAssetAtPath("Assets/Materials/Goblin.mat")'

    def refused(code):
        before = users_things(plain)
        run, _ = selftest(plain)
        assert (run.code, run.json["code"]) == (3, code) and users_things(plain) == before
        return run.json["error"]

    assert bridge.call("object-create", name="Unsaved")
    assert SCENE in refused("unsaved_changes")
    assert bridge.call("scene-open", scene=SCENE, dirty="discard") and bridge.exec(
        f"EditorUtility.SetDirty({material})"
    )
    assert "Goblin.mat" in refused("unsaved_changes")
    assert bridge.exec(f"EditorUtility.ClearDirty({material})")
    plain.editor.do("open_prefab", path="Assets/Prefabs/Goblin.prefab")
    refused("prefab_mode")
    plain.editor.do("open_prefab")
    assert bridge.play()
    refused("play_mode")
    assert bridge.stop()
    plain.write(f"{FOLDER}/mine.txt", "mine")
    refused("exists")
    assert plain.run("selftest", "--clean").code == 3
    (plain.path / FOLDER / "mine.txt").unlink()
    (plain.path / FOLDER).rmdir()


def stuck_in_play(game):
    game.editor.set(game_stalls=True)
    call = game.start("selftest", "play.steps_exactly", "--json")
    until(lambda: game.state().get("playing"), 120)
    return call


@pytest.mark.skipif(sys.platform == "win32", reason="Signals")
def test_ctrl_c_puts_everything_back(plain):
    make_at_home(plain)
    before = users_things(plain)
    call = stuck_in_play(plain)
    call.send_signal(signal.SIGINT)
    run = call.finish()
    plain.editor.set(game_stalls=False)
    assert (run.code, run.json["code"]) == (5, "interrupted") and users_things(plain) == before


def test_the_next_run_tidies_up_after_a_killed_one(plain):
    make_at_home(plain)
    before = users_things(plain)
    call = stuck_in_play(plain)
    call.kill()
    call.finish()
    plain.editor.set(game_stalls=False)
    assert (plain.path / FOLDER).exists()
    assert selftest(plain, "view.tool")[0].code == 0 and users_things(plain) == before


def test_work_begun_during_a_run_ends_it_and_is_kept(plain):
    assert Bridge(plain.path).call("scene-open", scene=SCENE)
    call = plain.start("selftest", "unity.signal_tick", "unity.undo_cleans_scene", "--json")
    # Once the set-up is over, the first case leaves Unity alone for two seconds.
    stage = plain.path / FOLDER / "Stage.unity"
    until(lambda: stage.exists() and "Dial" in stage.read_text(), 120)
    assert plain.run("selftest", "--json").json["code"] == "busy"
    assert Bridge(plain.path).batch([("scene-open", {"scene": MENU}), ("object-create", {"name": "Mine"})])
    run = call.finish()
    assert run.code == 1 and "Someone opened another scene" in run.out and not (plain.path / FOLDER).exists()
    assert [(scene["path"], scene["dirty"]) for scene in plain.editor.stats()["scenes"]] == [(MENU, True)]
    assert Bridge(plain.path).call("scene-open", scene=SCENE, dirty="discard")


def test_no_script_stays_when_unity_crashes(game):
    before = tree(game.path / "Assets")
    game.hold("compile")
    call = game.start("selftest", "gate")
    game.editor.wait_for(holding="compile", timeout=120)
    game.editor.kill()
    run = call.finish()
    assert run.code == 1 and "selftest --clean" in run.out and tree(game.path / "Assets") == before
    assert game.run("selftest", "--clean").out == "Removed what an earlier selftest left.\n"
    assert not (game.path / WORK).exists()


def test_a_few_cases_pass_in_any_editor(game):
    if game.real_unity:
        assert game.run("exec", "AssetDatabase.SaveAssets()").code == 0
    run, report = selftest(game, "state.console", "unity.batchmode")
    assert run.code == 0 and ("unity.batchmode" in having(report, "passed")) == bool(game.real_unity)


@pytest.mark.skipif(sys.platform != "linux", reason="The stand-in is a program only on Linux.")
def test_the_suite_takes_the_path_of_an_editor(tmp_path, monkeypatch):
    hub = HubInstall(tmp_path / "Editors", "6000.3")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    options = [f"--unity={hub.program}", f"--basetemp={tmp_path / 'inner'}", "-p", "no:cacheprovider"]
    command = [sys.executable, "-m", "pytest", __file__, "-k", "a_few_cases or follows_its_switch", *options]
    try:
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    finally:
        hub.close()
    assert "1 passed, 1 skipped" in done.stdout, done.stdout
    assert len(hub.starts) == 1 and "-batchmode" in hub.starts[0]
