"""The stand-in Editor starts, ticks, blocks and dies as Unity does."""

import contextlib
import json
import subprocess
import sys
import time
from pathlib import Path

import pytest
from harness import until
from probing import PLAYER, RELOAD, probed_game
from standin import EditorError, switches

game = pytest.fixture(probed_game)


# Launching and dying


def test_safe_mode_runs_no_scripts_until_they_compile(game):
    game.break_player()
    editor = game.launch()
    assert editor.stats()["safe_mode"]
    with pytest.raises(EditorError, match="No loaded script"):
        game.greeting()
    game.replace(PLAYER, "missing", '"Edited"')
    editor.do("focus")
    assert not editor.settle()["safe_mode"]
    assert game.greeting() == "Edited"


@pytest.mark.parametrize("loads", [False, True])
def test_installing_amid_errors(game, loads):
    game.break_player()
    editor = game.launch(startup_errors="ignore", reload_after_failure=loads)
    assert editor.stats()["loaded"] == ["Game.Core", "Game.Combat"]
    game.package("Packages/new", "com.test.new")
    editor.do("focus")
    assert ("com.test.new" in editor.settle()["loaded"]) == loads


def test_batch_mode_exits_on_startup_errors(game):
    game.break_player()
    with pytest.raises(EditorError, match=r"(?s)code 1.*Scripts have compiler errors"):
        game.launch(batchmode=True, log_file="-")


def test_workers_and_clones_run_scripts_too(game):
    main = game.launch(clone=True, secondary_process=True)
    assert game.probe("Role") == "False False True Secondary"
    assert game.launch(import_worker=True).stats()["builds_started"] == 0
    assert game.probe("Role") == "True True False Main"
    assert json.loads((game.path / "Library/EditorInstance.json").read_text())["process_id"] == main.pid
    with pytest.raises(EditorError, match="another Unity instance"):
        game.launch()


def test_a_kill_leaves_files_and_a_launch_wipes_the_session(game):
    editor = game.launch()
    game.probe("Note", "remembered")
    game.probe("Setting", "kept")
    game.write("Temp/scratch", "")
    traces = [game.path / "Temp/UnityLockfile", game.path / "Library/EditorInstance.json"]
    editor.kill()
    assert all(path.exists() for path in traces)

    stats = editor.start().stats()
    assert (stats["builds_finished"], stats["compiles"]) == (1, 0)
    assert (game.events(), game.probe("Setting", "")) == (RELOAD[1:], "kept")
    assert not (game.path / "Temp/scratch").exists()
    editor.quit()
    assert editor.exit_code == 0
    assert not any(path.exists() for path in traces)
    assert "Probe saw quitting" in Path(stats["log_path"]).read_text()


def test_an_editor_dies_with_its_driver(game):
    script = "import os, sys, standin; standin.Editor(sys.argv[1], log_file='log').start(); os._exit(0)"
    subprocess.run([sys.executable, "-c", script, game.path], cwd=Path(__file__).parent, check=True)

    def project_is_free():
        with contextlib.suppress(EditorError):
            return game.launch()

    until(project_is_free)
    assert game.greeting() == "Ready"


# Ticks, dialogs and threads


def test_ticks_keep_their_pace_and_allocate_nothing(game):
    editor = game.launch()
    before = editor.wait_for(lambda stats: stats["ticks"] > 2)
    after = editor.wait_for(lambda stats: stats["ticks"] > before["ticks"] + 10)
    assert after["update_bytes"] == before["update_bytes"]
    game.probe("Allocate")
    editor.set(tick_ms=100)
    began, first = time.monotonic(), editor.stats()["ticks"]
    slow = editor.wait_for(lambda stats: stats["ticks"] >= first + 4)
    assert time.monotonic() - began > 0.19
    assert slow["update_bytes"] > after["update_bytes"] + 3000


@pytest.mark.parametrize(("mode", "woken"), [("other_thread", [0, 1]), ("any_thread", [1, 2]), ("never", [0, 0])])
def test_signal_tick_wakes_a_stopped_editor(game, mode, woken):
    editor = game.launch(tick_ms=None, signal_tick=mode)
    for thread, ticks in zip([False, True], woken, strict=True):
        game.probe("Signal", thread)
        editor.wait_for(ticks=ticks)
        time.sleep(0.03)
        assert game.probe("Updates") == str(ticks)


def test_delay_call_can_starve_while_awaits_resume(game):
    editor = game.launch(delay_call_starved=True)
    game.probe("Delay")
    game.probe("Await")
    until(lambda: game.probe("Session", "notes"))
    game.ticks(1)
    assert game.events() == ["awaited"]
    editor.set(delay_call_starved=False)
    game.ticks(1)
    assert game.events() == ["delayed"]


@pytest.mark.parametrize("during", [None, "refresh", "compile"])
def test_a_dialog_stops_the_main_thread(game, during):
    editor = game.launch()
    game.edit()
    editor.do("open_dialog", title="API Update Required", during=during)
    editor.do("refresh", wait=False)
    ticks = editor.wait_for(dialog="API Update Required")["ticks"]
    time.sleep(0.05)
    assert editor.stats()["ticks"] == ticks
    editor.do("close_dialog")
    editor.wait_for(reloads=1)


def test_a_blocked_editor_still_answers_and_quits(game):
    editor = game.launch()
    editor.do("block")
    with pytest.raises(EditorError, match="took more than"):
        editor.do("tick", timeout=0.05)
    editor.quit()
    assert editor.exit_code == 0


def test_a_throwing_subscriber_skips_the_later_ones(game):
    editor = game.launch(throwing_subscribers=["update", "beforeAssemblyReload"], tick_ms=None)
    editor.do("request_reload")
    game.ticks(2)
    assert (game.events(), game.probe("Updates")) == (RELOAD[1:], "0")
    assert set(game.console()) == {"InvalidOperationException: An earlier subscriber failed."}
    editor.set(throwing_subscribers=[])
    game.ticks(1)
    assert game.probe("Updates") == "1"


def test_other_threads_may_not_use_the_api_and_may_throw(game):
    editor = game.launch()
    assert game.probe("OffThread") == "get_isCompiling can only be called from the main thread."
    game.probe("Spawn", "throw")
    editor.wait_for(console_count=1)
    assert (game.console(), game.greeting()) == (["FormatException: on a thread"], "Ready")


@pytest.mark.parametrize("survives", [False, True])
def test_a_reload_ends_threads_or_leaves_them(game, survives):
    game.launch(reload_leaves_threads=survives)
    game.probe("Spawn", "loop")
    game.edit()
    game.refresh()
    assert game.greeting() == "Edited"
    alive = game.path / "alive"
    alive.unlink()
    if survives:
        until(alive.exists)
    time.sleep(0.05)
    assert alive.exists() == survives


def test_a_stuck_thread_hangs_the_reload(game):
    editor = game.launch()
    game.probe("Spawn", "stuck")
    editor.do("request_reload")
    with pytest.raises(EditorError, match="did not reach"):
        editor.wait_for(reloads=1, timeout=0.6)
    game.write("go", "")
    editor.wait_for(reloads=1)


def test_the_culture_reaches_every_thread(game):
    editor = game.launch(culture="tr-TR")
    assert game.probe("Culture") == "1,5 İ 1,5"
    editor.set(culture="ko-KR")
    editor.do("request_reload")
    editor.settle()
    assert game.probe("Culture") == "1.5 I 1.5"


def test_menu_items_are_validated(game):
    editor = game.launch()
    assert editor.do("menu", path="Probe/Toggle") == {"enabled": True, "checked": True}
    assert editor.do("menu", path="Probe/Toggle")["enabled"] is False
    editor.do("menu", path="Game/Balance Report")
    assert game.console() == ["An enemy falls after 3 strikes"]


# The driver


def test_time_in_scripts_is_reported_apart(game):
    slow = "[UnityEditor.InitializeOnLoadMethod] static void Load() => System.Threading.Thread.Sleep(200);"
    game.write("Assets/Editor/Slow.cs", f"class Slow {{ {slow} }}")
    editor = game.launch()
    stats = editor.stats()
    assert stats["reload_script_ms"] >= stats["initialize_ms"] >= 195
    assert stats["reload_ms"] > 0

    began, before = time.monotonic(), editor.do("own_ms")
    editor.do("request_reload")
    reload_ms, own = editor.settle()["reload_ms"], editor.do("own_ms") - before
    assert reload_ms - 20 < own < (time.monotonic() - began) * 1000 - 195


def test_mistakes_are_refused(game):
    with pytest.raises(ValueError, match="not a switch"):
        game.prepare(tick=4)
    editor = game.launch()
    with pytest.raises(ValueError, match="only at launch"):
        editor.set(batchmode=True)
    with pytest.raises(EditorError, match="no action"):
        editor.do("dance")


def test_every_switch_is_documented_with_its_default():
    readme = Path(switches.__file__).with_name("README.md").read_text(encoding="utf-8")
    rows = [f"| `{name}={value!r}`".replace("'", '"') for name, value in switches.DEFAULTS.items()]
    assert [row for row in rows if row not in readme] == []
