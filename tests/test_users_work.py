"""The gate spares a running game and unsaved scenes."""

import os

import pytest
from harness import PLAYER, SCENE, until

MENU = "Assets/Scenes/Menu.unity"


def play(game):
    game.editor.do("enter_play")
    game.editor.wait_for(playing=True)
    return game.editor.settle()


@pytest.mark.parametrize("preference", [0, 1, 2])
def test_play_mode_is_not_disturbed_unless_asked(closed, preference):
    game = closed.launch(compile_during_play=preference, play_reloads=preference != 1)
    before = play(game)
    game.green()
    game.greet('"New"')
    run = game.run("compile")
    assert run.code == 3 and PLAYER in run.err and "--stop-play" in run.err
    assert game.run("refresh").code == 3
    after = game.editor.stats()
    assert after["playing"] and after["refreshes"] == before["refreshes"]
    assert "playing:    yes" in game.run("status").out
    game.green("--stop-play")
    assert game.greeting() == "New" and not game.editor.stats()["playing"]


def test_a_compile_deferred_by_play_mode_is_named_and_reads_go_on(closed):
    game = closed.launch(compile_during_play=1)
    play(game)
    game.greet('"New"')
    game.editor.do("refresh")
    until(lambda: game.state()["held"])
    assert "deferred until Play Mode ends" in game.run("status").out
    assert game.run("log", "still here").code == 0
    assert game.run("compile").code == 3
    game.green("--stop-play")


def test_refresh_imports_assets_during_play(game):
    play(game)
    game.write("Assets/Notes.txt", "hello")
    assert game.run("refresh").code == 0
    assert (game.path / "Assets/Notes.txt.meta").exists() and game.editor.stats()["playing"]


@pytest.mark.parametrize("switches", [{}, {"scene_dialog": "later"}, {"reload_scene_raises_opened": False}], ids=str)
def test_a_clean_scene_that_changed_on_disk_is_reloaded_without_a_prompt(closed, switches):
    game = closed.launch(**switches)
    game.editor.do("open_scene", path=MENU, additive=True)
    game.editor.do("dirty_scene", path=MENU, content="unsaved menu")
    game.write(SCENE, "from git")
    game.greet('"New"')
    game.green()
    game.green()
    stats = game.editor.settle()
    assert stats["dialogs"] == 0
    assert {scene["path"]: scene["content"] for scene in stats["scenes"]} == {
        SCENE: "from git",
        MENU: "unsaved menu",
    }


def test_a_dirty_scene_that_changed_on_disk_is_a_conflict_and_both_versions_survive(game):
    game.editor.do("dirty_scene", content="unsaved")
    game.write(SCENE, "from git")
    for command in ("compile", "refresh"):
        run = game.run(command, "--json")
        assert (run.code, run.json["code"]) == (3, "scene_conflict") and SCENE in run.json["error"]
    assert game.exchange({"id": "r1", "action": "refresh"})["code"] == "scene_conflict"
    stats = game.editor.stats()
    assert (stats["dialogs"], stats["scenes"][0]["content"]) == (0, "unsaved")
    assert (game.path / SCENE).read_text() == "from git"


def test_a_scene_that_a_person_saved_or_left_unsaved_is_no_conflict(game):
    game.editor.do("dirty_scene", content="saved")
    game.editor.do("save_scene")
    game.editor.do("dirty_scene", content="unsaved")
    game.greet('"New"')
    game.green()
    assert game.editor.stats()["scenes"][0]["content"] == "unsaved"
    assert (game.path / SCENE).read_text() == "saved"


def test_without_the_reload_call_a_changed_scene_is_refused_with_a_reason(closed):
    game = closed.launch(missing=["UnityEditor.SceneManagement.EditorSceneManager::ReloadScene"])
    game.write(SCENE, "from git")
    run = game.run("compile")
    assert run.code == 3 and "reopen it" in run.err
    assert "ReloadScene" in game.run("status").out


def test_nothing_is_assumed_of_the_time_in_which_the_bridge_was_off(game):
    game.editor.do("menu", path="Tools/Unity Bridge/Enabled")
    game.greet("Oops")
    os.utime(game.path / PLAYER, (1e9, 1e9))
    play(game)
    game.editor.do("menu", path="Tools/Unity Bridge/Enabled")
    until(lambda: game.state()["phase"] == "idle")
    assert game.run("compile").code == 3
