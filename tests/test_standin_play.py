"""The stand-in Editor plays, loads scenes and logs as Unity does."""

import pytest
from probing import MAIN, RELOAD, SHOW_ALL, probed_game
from standin import EditorError

game = pytest.fixture(probed_game)


# Play Mode and scenes


@pytest.mark.parametrize("reloads", [True, False])
def test_play_mode_events(game, reloads):
    editor = game.launch(play_reloads=reloads, play_drops_log_callback=reloads)
    editor.do("enter_play")
    editor.settle()
    editor.do("pause")
    assert editor.wait_for(playing=True)["paused"]
    editor.do("exit_play")
    assert not editor.settle()["paused"]
    entering = ["ExitingEditMode", *(RELOAD if reloads else []), "EnteredPlayMode"]
    assert game.events() == [*entering, "ExitingPlayMode", "EnteredEditMode"]
    editor.do("log", message="after play")
    assert game.probe("Heard") == ("0 0" if reloads else "1 1")
    game.break_player()
    game.refresh()
    editor.do("enter_play")
    assert not editor.settle()["playing"]


@pytest.mark.parametrize("preference", [0, 1, 2])
def test_script_changes_while_playing(game, preference):
    editor = game.launch(compile_during_play=preference, play_reloads=False)
    editor.do("enter_play")
    editor.settle()
    game.edit()
    editor.do("refresh")
    if preference == 1:
        game.ticks(3)
        assert (game.probe("Flags"), editor.stats()["builds_started"]) == ("compiling", 1)
        editor.do("exit_play")
    assert editor.settle()["playing"] == (preference == 0)
    assert game.greeting() == "Edited"


@pytest.mark.parametrize("reload", [True, False])
def test_a_scene_changed_on_disk_raises_a_dialog(game, reload):
    editor = game.launch()
    editor.do("dirty_scene", content="mine")
    game.write(MAIN, "theirs")
    editor.do("refresh", wait=False)
    editor.wait_for(dialogs=1)
    editor.do("close_dialog", ok=reload)
    [scene] = editor.settle()["scenes"]
    assert (scene["content"], scene["dirty"]) == (("theirs", False) if reload else ("mine", True))


@pytest.mark.parametrize(
    ("when", "forget", "dialogs"), [("refresh", False, 0), ("later", False, 1), ("later", True, 0)]
)
def test_reloading_a_scene_first_may_avoid_the_dialog(game, when, forget, dialogs):
    editor = game.launch(scene_dialog=when, tick_ms=None)
    game.write(MAIN, "theirs")
    game.probe("ReloadScene")
    game.probe("Refresh")
    if forget:
        game.probe("ForgetScenes")
    editor.do("tick", wait=False)
    stats = editor.wait_for(lambda stats: stats["ticks"] or stats["dialog"])
    assert (stats["dialogs"], stats["scenes"][0]["content"]) == (dialogs, "theirs")


def test_the_editors_own_save_raises_no_dialog(game):
    editor = game.launch(scene_dialog="later")
    editor.do("open_scene", path="Assets/Scenes/Menu.unity", additive=True)
    editor.do("dirty_scene", path=MAIN, content="mine")
    editor.do("save_scene", path=MAIN)
    game.refresh()
    game.ticks(1)
    assert ((game.path / MAIN).read_text(), game.events()) == ("mine", ["opened Menu", "saved Main"])


# The Console


def test_console_filters_change_what_a_reader_sees(game):
    editor = game.launch()
    editor.do("log", message="한글", count=2)
    editor.do("log", message="careful", type="warning", thread=True)
    assert game.probe("Heard") == "2 3"
    assert game.probe("Rows") == "한글 x1 7|한글 x1 7|careful x1 8"
    editor.do("set_console", flags=SHOW_ALL | 1)
    assert game.probe("Rows") == "한글 x2 7|careful x1 8"
    editor.do("set_console", search="CARE")
    assert game.probe("Rows") == "careful x1 8"
    editor.do("set_console", flags=1 << 7)
    assert (game.probe("Rows"), game.probe("Counts")) == ("", "0 1 2")
    editor.do("clear_console")
    assert (game.console(), game.probe("Counts")) == ([], "0 0 0")


def test_a_dropped_log_callback_returns_on_subscribing(game):
    editor = game.launch()
    editor.do("drop_log_callback")
    editor.do("log", message="unheard")
    game.probe("Listen")
    editor.do("log", message="heard")
    assert (game.probe("Heard"), game.console()) == ("1 1", ["unheard", "heard"])


def test_exceptions_are_logged_innermost_first(game):
    editor = game.launch()
    with pytest.raises(EditorError, match="InvalidOperationException: outer"):
        game.probe("Throw")
    [row] = editor.stats()["console"]
    assert (row["message"], row["type"]) == ("FormatException: inner", "exception")
    assert row["stack"].startswith("Rethrow as InvalidOperationException: outer\nProbe.Throw () (at Assets/Editor/")
