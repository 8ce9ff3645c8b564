"""`launch` starts the stand-in as it would start Unity, and the manual's scripts run as written."""

import json
import os
import shutil
import signal
import subprocess
import sys

import pytest
from harness import BROKEN_LINE, PLAYER, PROGRAM, SCENE, until
from manual import blocks
from standin.hub import HubInstall

from bridge_py import Bridge, NotRun, platform
from bridge_py.launch import startup
from bridge_py.unity import installs

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The Hub's folder is in the home folder only on Linux.")
CI, PRE_COMMIT = blocks("references/ci.md", "bash")
UNSAVED = """
using UnityEditor;
using UnityEngine;

class Graph : EditorWindow
{
    static Graph window;

    public static void Edit()
    {
        (window = CreateInstance<Graph>()).hasUnsavedChanges = true;
        var material = AssetDatabase.LoadAssetAtPath<Material>("Assets/Materials/Goblin.mat");
        Undo.RecordObject(material, "Tint");
        material.color = new Color(0, 1, 1, 1);
    }

    public static void Mark(string path)
    {
        var material = AssetDatabase.LoadAssetAtPath<Material>(path);
        material.name = "Upgraded";
        EditorUtility.SetDirty(material);
    }

    public static void Keep() => window.hasUnsavedChanges = false;
}
"""


@pytest.fixture
def hub(tmp_path):
    install = HubInstall(tmp_path / "home/Unity/Hub/Editor")
    yield install
    install.close()


def refused(run, code, exit=3):
    assert (run.code, run.json.get("code")) == (exit, code), run
    return run.json["error"]


def shell(game, *command, cwd=None):
    env = {k: v for k, v in os.environ.items() if not k.startswith(("UNITY_BRIDGE_", "GITHUB_", "GIT_"))} | game._home
    env["PATH"] = os.path.dirname(PROGRAM) + os.pathsep + env["PATH"]
    return subprocess.run(command, cwd=cwd or game.path, env=env, text=True, capture_output=True, timeout=120)


def git(game, *args):
    return shell(game, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", *args)


def commit_all(game):
    game.write(".gitignore", "Library/\nTemp/\nLogs/\nUserSettings/\n")
    for args in (["init"], ["add", "."], ["commit", "-m", "Start"]):
        assert git(game, *args).returncode == 0


def script(path, body):
    path.write_text(f'#!/bin/sh\n[ "$1" = -version ] && exit\n{body}\n')
    path.chmod(0o755)
    return path


@pytest.mark.race
def test_racing_launches_start_one_editor_and_quit_spares_unsaved_work(hub, closed):
    calls = [closed.start("launch", "--json", "--", "-custom", "two words", "-5") for _ in range(3)]
    results = [call.finish().result for call in calls]
    assert sorted((r["started"], r["ignored_args"]) for r in results) == [(False, True), (False, True), (True, False)]
    assert hub.starts == [f"-projectPath {closed.path} -logFile {closed.path}/Logs/Editor.log -custom two words -5"]
    assert "\ntwo words\n" in (closed.path / "Logs/Editor.log").read_text()
    assert "already open" in closed.run("launch").out and len(hub.starts) == 1
    pid = results[0]["pid"]

    assert closed.exchange({"id": "v1", "action": "quit-editor"})["outcome"] == "not_run"
    assert closed.run("play", "--agent", "other").code == 0
    refused(closed.run("launch", "--quit", "--json", "--agent", "me"), "play_mode")
    assert closed.run("stop", "--agent", "other").code == 0
    hub.do("dirty_scene", path=SCENE)
    assert SCENE in refused(closed.run("launch", "--quit", "--json"), "unsaved_changes") and platform.is_running(pid)
    assert closed.run("launch", "--quit", "--dirty", "save").out == "Unity has closed.\n"
    assert not platform.is_running(pid)
    assert closed.run("launch", "--quit").out == "Unity was not open.\n"


def test_quit_spares_unsaved_assets_and_windows(closed):
    closed.write("Assets/Editor/Graph.cs", UNSAVED)
    closed.launch().editor.do("call", method="Graph.Edit")
    material = closed.path / "Assets/Materials/Goblin.mat"
    assert "Graph" in refused(closed.run("launch", "--quit", "--dirty", "save", "--json"), "unsaved_changes")
    closed.editor.do("call", method="Graph.Keep")
    assert "Goblin.mat" in refused(closed.run("launch", "--quit", "--json"), "unsaved_changes")
    tint = "{r: 0, g: 1, b: 1, a: 1}"
    assert tint not in material.read_text() and closed.editor.running
    assert closed.run("launch", "--quit", "--dirty", "save").code == 0 and tint in material.read_text()


def test_quit_saves_what_nobody_edited_unless_its_file_is_new_too(closed):
    closed.write("Assets/Editor/Graph.cs", UNSAVED)
    material = closed.path / "Assets/Materials/Goblin.mat"
    closed.launch().editor.do("call", method="Graph.Mark", args=["Assets/Materials/Goblin.mat"])
    material.touch()
    assert "Goblin.mat" in refused(closed.run("launch", "--quit", "--json"), "unsaved_changes")
    os.utime(material, (1e9, 1e9))
    assert closed.run("launch", "--quit").code == 0 and "Upgraded" in material.read_text()


def test_a_launch_that_stops_waiting_is_joined_and_a_crash_leaves_no_lock(hub, closed):
    hub.set(hold_at_launch=["compile"], exit_raises_quitting=False)
    assert "launch` again" in refused(closed.run("launch", "--timeout", 0, "--json"), "starting", 4)
    refused(closed.run("launch", "--quit", "--json"), "bridge_not_loaded")
    waiting = closed.start("launch", "--json", "--verbose")
    assert "Unity is starting" in waiting.stderr.readline()
    until((closed.path / "Library/EditorInstance.json").exists)
    os.kill(closed.read("launch.json")["pid"], signal.SIGKILL)
    refused(waiting.finish(), "unity_exited")
    assert len(hub.starts) == 1 and (closed.path / "Temp/UnityLockfile").exists()

    hub.set(exit_raises_quitting=False)
    assert closed.run("launch", "--json").result["started"]
    assert closed.run("play", "--agent", "other").code == 0
    assert closed.run("launch", "--quit", "--stop-play", "--force", "--json").result == {"quit": True}


def test_start_up_errors_come_from_the_log(hub, closed):
    closed.greet("Oops")
    run = closed.run("launch", "--headless", env={"DISPLAY": "", "WAYLAND_DISPLAY": ""})
    assert run.code == 1 and run.out.startswith(f"{BROKEN_LINE}\nUnity closed again because of 1 compile error.")
    assert hub.starts[0].endswith("-batchmode -nographics")

    hub.set(licensed=False)
    assert "No valid Unity Editor license" in refused(closed.run("launch", "--json"), "no_licence")

    hub.set()
    for args in (["--", "-logFile", "-"], []):
        run = closed.run("launch", "--json", *args)
        assert "Safe Mode" in refused(run, "safe_mode", 1) and run.result["errors"][0]["file"] == PLAYER
    assert len(hub.starts) == 3


def test_a_log_that_goes_quiet_means_the_safe_mode_dialog_or_a_bridge_that_is_off(closed, tmp_path, monkeypatch):
    monkeypatch.setattr(startup, "QUIET_FOR", 0)
    unity = script(tmp_path / "unity", f'echo "{BROKEN_LINE}" > "$4"; exec sleep 60')
    try:
        response = Bridge(closed.path).launch(unity=str(unity), timeout=30)
        closed.write(".agents-unity-bridge/state.json", '{"phase": "off"}')
        with pytest.raises(NotRun, match="switched off"):
            Bridge(closed.path).launch(timeout=30)
    finally:
        os.kill(closed.read("launch.json")["pid"], signal.SIGKILL)
    assert response.code == "safe_mode" and "probably offering" in response.error


def test_an_editor_that_a_person_opened_is_recognised_without_its_bridge(hub, closed):
    closed.greet("Oops")
    closed.launch(ready=False)
    assert "No second Editor" in refused(closed.run("launch", "--json"), "bridge_not_loaded")
    # From a container, its lock alone shows.
    refused(closed.run("launch", "--json", env=closed.hide_process()), "bridge_not_loaded")
    refused(closed.run("launch", "--quit", "--json"), "bridge_not_loaded")
    assert hub.starts == [] and closed.editor.running


def test_wrong_calls_start_nothing(hub, new_game, tmp_path):
    game = new_game(unity="2022.3")
    assert "2022.3" in refused(game.run("launch", "--json"), "no_unity")
    assert "convert" in refused(game.run("launch", "--json", "--unity", hub.folder), "other_version")
    for args in (["--unity", tmp_path], ["--quit", "--headless"], ["--dirty", "save"], ["--", "-Quit"], ["--detach"]):
        refused(game.run("launch", "--json", *args), "usage", 2)
    refused(game.run("launch", "--json", "--unity", game.path / PLAYER), "no_unity")
    refused(new_game("Bare", bridge=False).run("launch", "--json"), "not_installed")
    refused(new_game("Alone").run("launch", "--json", "--copy-library"), "no_library")
    assert hub.starts == []


def test_doctor_says_whether_launch_would_find_unity(hub, new_game):
    assert f"is at {hub.program}" in new_game().run("doctor").out
    assert "No install of Unity 2022.3" in new_game("Older", unity="2022.3").run("doctor").out


def test_another_exit_quotes_the_log_without_its_secrets(closed, tmp_path):
    unity = script(tmp_path / "unity-editor", 'printf "%s\\n" "$@" "Error opening default X display"; exit 7')
    run = closed.run("launch", "--json", "--unity", unity, "--", "-password", "hunter 2", "-serial", "SC-1234")
    message = refused(run, "unity_exited")
    assert "code 7" in message and "X display" in message and "hunter" not in run.out and "SC-1234" not in run.out
    script(unity, 'echo "Cancelling DisplayDialog: Failed to activate/update license. Missing or bad username."')
    assert "bad username" in refused(closed.run("launch", "--json", "--unity", unity), "no_licence")


@pytest.mark.parametrize(
    ("system", "settings", "program"),
    [
        ("linux", ".config", "Editor/Unity"),
        ("darwin", "Library/Application Support", "Unity.app/Contents/MacOS/Unity"),
        ("win32", "Roaming", "Editor/Unity.exe"),
    ],
)
def test_the_hubs_chosen_and_located_editors_are_found(closed, tmp_path, monkeypatch, system, settings, program):
    version, hub = installs.project_version(closed.path), tmp_path / settings / "UnityHub"
    monkeypatch.setattr(sys, "platform", system)
    for name, folder in (("HOME", ""), ("APPDATA", settings), ("XDG_CONFIG_HOME", settings)):
        monkeypatch.setenv(name, str(tmp_path / folder))
    chosen, located = tmp_path / "Chosen" / version / program, tmp_path / "By hand" / program
    for folder in (hub, chosen.parent, located.parent):
        folder.mkdir(parents=True)
    chosen.touch()
    located.touch()
    assert installs.find_program(closed.path) is None
    place = str(located).removesuffix("/Contents/MacOS/Unity")
    editors = [{"version": "2020.1.0f1", "location": [str(chosen)]}, None, {"version": version, "location": [place]}]
    (hub / "editors-v2.json").write_text(json.dumps({"data": editors}))
    assert installs.find_program(closed.path) == str(located)
    (hub / "secondaryInstallPath.json").write_text(json.dumps(str(tmp_path / "Chosen")))
    assert installs.find_program(closed.path) == str(chosen)


def test_a_worktree_starts_from_a_closed_checkouts_library(hub, game, tmp_path):
    commit_all(game)
    tree = tmp_path / "tree"
    assert git(game, "worktree", "add", str(tree)).returncode == 0
    game.write("Library/Artifacts/imported", "texture")
    assert "is open in Unity" in refused(game.run("launch", "--json", "--copy-library", cwd=tree), "no_library")
    assert not (tree / "Library").exists() and hub.starts == []
    game.editor.kill()

    (tree / PLAYER).write_text((tree / PLAYER).read_text().replace('"Ready"', '"Branch"'))
    assert game.run("launch", "--json", "--copy-library", cwd=tree).result["library_from"] == str(game.path)
    assert (tree / "Library/Artifacts/imported").read_text() == "texture"
    assert "Branch" in game.run("exec", "Player.Greeting()", cwd=tree).out
    assert game.run("launch", "--quit", "--dirty", "discard", cwd=tree).code == 0
    shutil.rmtree(tree, ignore_errors=True)


def test_the_worktree_recipe_checks_and_then_verifies_the_branch(hub, game, tmp_path):
    check, verify = blocks("references/recipes.md", "bash")
    commit_all(game)
    done = shell(game, "sh", "-ec", check)
    assert done.returncode == 0 and hub.starts == [], done
    game.editor.quit()
    done = shell(game, "sh", "-ec", verify, cwd=tmp_path / "fix-jump")
    assert done.returncode == 0 and done.stdout.endswith("Unity has closed.\n"), done
    assert len(hub.starts) == 1 and "fix-jump" in hub.starts[0]


def test_the_ci_recipe_gives_the_verdict_and_closes_unity_either_way(hub, closed):
    done = shell(closed, "sh", "-c", CI)
    assert done.returncode == 0 and done.stdout.endswith("Unity has closed.\n"), done
    assert "<testcase" in (closed.path / "Logs/tests.xml").read_text()
    closed.edit("Assets/Tests/EditMode/HealthTests.cs", "Assert.", 'Assert.Fail("No."); Assert.')
    done = shell(closed, "sh", "-c", CI)
    assert done.returncode == 1 and "::error file=Assets/Tests/EditMode/HealthTests.cs" in done.stdout, done
    assert done.stdout.endswith("Unity has closed.\n")


def test_the_pre_commit_recipe_stops_only_broken_scripts(closed):
    commit_all(closed)
    (hook := closed.path / ".git/hooks/pre-commit").write_text(PRE_COMMIT)
    hook.chmod(0o755)

    def commit(expression):
        closed.greet(expression)
        return git(closed, "commit", "-am", "Greet")

    unknown = commit('"One"')
    assert unknown.returncode == 0 and "NOT checked" in unknown.stderr
    closed.launch()
    broken = commit("Oops")
    assert broken.returncode == 1 and BROKEN_LINE in broken.stderr
    fixed = commit('"Two"')
    assert (fixed.returncode, fixed.stderr) == (0, "")
