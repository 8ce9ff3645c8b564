"""The stand-in Editor compiles and reloads as Unity does."""

import json
import os
import shutil
from pathlib import Path

import pytest
from probing import ASSEMBLIES, HEALTH, PLAYER, RELOAD, probed_game
from standin import VERSIONS

game = pytest.fixture(probed_game)


@pytest.mark.parametrize("unity", VERSIONS)
def test_each_version_has_its_own_events_layout_and_log(game, unity):
    editor = game.launch(unity)
    assert game.console() == []
    game.edit()
    assert game.refresh()["loaded"] == ASSEMBLIES
    assert game.greeting() == "Edited"
    burst = [
        "skipped Game.Core",
        "skipped Game.Combat",
        "built Assembly-CSharp 0",
        "skipped Assembly-CSharp-Editor",
    ]
    assert game.events() == ["started", *(burst[2:3] if unity == "2021.3" else burst), "finished", *RELOAD]
    assert game.probe("Session", "inside") == ("compiling" if unity < "6000" else "")

    [inputs] = game.path.glob("Library/Bee/*E-inputdata.json")
    data = json.loads(inputs.read_text())["ScriptCompilationBuildProgram.Data.ScriptCompilationData"]
    assert Path(data["DotnetRuntimePath"]).name == ("DotNetSdk" if unity == "6000.5" else "NetCoreRuntime")
    assert Path(data["DotnetRoslynPath"], "csc.dll").is_file()
    assert bool(list(game.path.glob("Library/Bee/artifacts/*/*.rsp2"))) == (unity != "2021.3")
    assert Path(editor.stats()["log_path"]).is_relative_to(game.path if unity == "6000.5" else game.home)
    assert f"-projectpath\n{game.path}\n" in game.log()
    assert f"WorkingDir: {game.path.as_posix()}\n" in game.log()


def test_instance_ids_are_an_error_in_the_newest_version(game):
    game.write("Assets/Id.cs", "class Id { int Of(Player player) => player.GetInstanceID(); }")
    game.launch("6000.5")
    assert "error CS0619" in game.console()[0]


def test_internals_can_be_removed(game):
    tracker = "UnityEditor.Scripting.ScriptCompilation.CompilationSetupErrorsTracker"
    game.launch(missing=["UnityEditor.LogEntries::Clear", tracker])
    assert game.probe("Has", "UnityEditor.LogEntries", "Clear") == "False"
    assert game.probe("Has", "UnityEditor.LogEntries", "GetEntryInternal") == "True"
    assert game.probe("Find", tracker) == ""


@pytest.mark.parametrize(
    ("stage", "flags", "last_event"),
    [
        ("requested", "compiling", []),
        ("started", "compiling", ["started"]),
        ("finished", "reload", ["finished"]),
    ],
)
def test_refresh_returns_at_any_stage_but_never_reloads(game, stage, flags, last_event):
    game.launch(refresh_returns=stage, tick_ms=None)
    game.edit()
    assert game.probe("Refresh") == flags
    assert game.events()[-1:] == last_event
    assert game.greeting() == "Ready"


def test_idle_looking_ticks_can_precede_the_reload(game):
    game.launch(refresh_returns="finished", ticks_before_reload=2, tick_ms=None)
    game.edit()
    game.probe("Refresh")
    game.ticks(2)
    assert (game.probe("Flags"), game.probe("Updates"), game.greeting()) == ("reload", "2", "Ready")
    game.ticks(1)
    assert (game.probe("Flags"), game.probe("Updates"), game.greeting()) == ("", "1", "Edited")
    assert Path(game.probe("Location")) == game.path / "Library/ScriptAssemblies/Assembly-CSharp-Editor.dll"


@pytest.mark.parametrize("eager", [False, True])
def test_a_failure_keeps_the_old_code_and_sticks(game, eager):
    editor = game.launch(failure_flag_before_events=eager, compiler_messages_reach_callbacks=eager)
    game.break_player()
    assert game.refresh()["reloads"] == 0
    assert (game.greeting(), game.probe("Flags")) == ("Ready", "failed")
    assert "built Assembly-CSharp 1" in game.events()
    assert game.probe("Session", "inside") == ("failed" if eager else "")
    assert game.probe("Heard") == ("1 1" if eager else "0 0")

    editor.do("clear_console")
    [error] = game.console()
    assert error.replace("\\", "/").startswith(f"{PLAYER}(16,16): error CS0103")
    assert game.probe("Messages") == error
    assert game.log().count(error) == 3
    assert game.refresh()["failed"]
    assert game.events() == []

    game.replace(PLAYER, "missing", '"Edited"')
    assert not game.refresh()["failed"]
    assert (game.greeting(), game.console()) == ("Edited", [])


def test_refresh_goes_by_stamp_and_then_by_content(game):
    editor = game.launch(build_trusts_stamps=True)
    player = game.path / PLAYER
    was = player.stat()
    os.utime(game.path / HEALTH, (1, 1))
    game.replace(PLAYER, "Ready", "Sneak")
    os.utime(player, ns=(was.st_atime_ns, was.st_mtime_ns))
    game.refresh()
    assert game.events() == []
    for trusting, greeting in [(True, "Ready"), (False, "Sneak")]:
        editor.set(build_trusts_stamps=trusting)
        editor.do("request_compile")
        editor.settle()
        assert game.greeting() == greeting


def test_only_a_changed_signature_recompiles_dependents(game):
    editor = game.launch()
    game.replace(HEALTH, "Current - amount", "Current - 2 * amount")
    assert game.refresh()["compiles"] == 4 + 1
    game.replace(HEALTH, "public bool IsDead", "public int Armour;\npublic bool IsDead")
    assert game.refresh()["compiles"] == 5 + 4
    editor.do("request_compile", clean=True)
    assert editor.settle()["compiles"] == 9 + 4


@pytest.mark.parametrize("again", [False, True])
def test_a_build_that_changes_nothing_may_reload_and_repeat_warnings(game, again):
    game.replace(PLAYER, 'return "Ready"', 'int unused; return "Ready"')
    editor = game.launch(reload_when_unchanged=again, replay_warnings=again)
    assert "warning CS0168" in game.console()[0]
    editor.do("request_compile")
    assert editor.settle()["reloads"] == len(game.console()) == int(again)
    assert not [event for event in game.events() if event.startswith("built")]


@pytest.mark.parametrize("copied", [False, True])
def test_undoing_an_error_may_replace_no_assembly(game, copied):
    game.launch(copy_identical_assemblies=copied)
    game.break_player()
    game.refresh()
    game.replace(PLAYER, "missing", '"Ready"')
    assert not game.refresh()["failed"]
    assert ("built Assembly-CSharp 0" in game.events()) == copied


@pytest.mark.parametrize(
    ("asmdef", "message", "flag"),
    [
        ("{ broken", "JSON parse error", True),
        ({"name": "Game.Combat"}, "already exists", False),
        ({"name": "Game.Core", "references": ["Game.Combat"]}, "cyclic dependencies", True),
    ],
)
def test_a_broken_asmdef_raises_no_events(game, asmdef, message, flag):
    editor = game.launch(setup_errors_set_failure_flag=flag)
    game.write("Assets/Core/Game.Core.asmdef", asmdef)
    game.refresh()
    editor.do("clear_console")
    assert (game.events(), game.probe("Flags")) == ([], "failed setup" if flag else "setup")
    assert message in game.console()[0]
    game.write("Assets/Core/Game.Core.asmdef", {"name": "Game.Core"})
    game.refresh()
    assert (game.probe("Flags"), game.console()) == ("", [])


@pytest.mark.parametrize(("unity", "finishes"), [("2021.3", 2), ("6000.0", 1)])
def test_a_second_request_cancels_the_build(game, unity, finishes):
    editor = game.launch(unity, extra_reloads=1)
    editor.do("hold", at="compile")
    editor.do("request_compile")
    ticks = editor.wait_for(holding="compile")["ticks"]
    editor.wait_for(lambda stats: stats["ticks"] > ticks + 2)
    game.edit()
    editor.do("refresh")
    editor.wait_for(builds_started=3)
    editor.do("release")
    assert editor.settle()["reloads"] == 2
    events = game.events()
    assert (events.count("started"), events.count("finished"), game.greeting()) == (2, finishes, "Edited")


def test_an_edit_during_a_build_waits_for_the_next_one(game):
    editor = game.launch()
    editor.do("hold", at="compile_end")
    editor.do("hold", at="reload")
    editor.do("request_compile")
    editor.wait_for(holding="compile_end")
    game.edit()
    editor.do("release", at="compile_end")
    assert editor.wait_for(holding="reload")["reloads"] == 0
    editor.do("release")
    editor.settle()
    assert game.greeting() == "Ready"
    game.refresh()
    assert game.greeting() == "Edited"


def test_a_player_build_raises_the_same_events(game):
    game.write("Assets/Tool.cs", "class Tool { UnityEditor.MenuItem item; }")
    editor = game.launch()
    assert editor.do("player_build") is False
    events = game.events()
    assert (events[0], events[-2:]) == ("player started", ["built Assembly-CSharp 1", "finished"])
    assert game.probe("Flags") == ""


def test_a_build_can_fail_outside_any_assembly(game):
    editor = game.launch()
    editor.set(build_error="The disk is full")
    editor.do("request_compile")
    assert editor.settle()["failed"]
    assert game.probe("Messages") == "The disk is full"
    assert not [event for event in game.events() if event.startswith("built")]
    editor.set(build_crashes=True)
    editor.do("request_compile")
    editor.settle()
    assert game.events() == ["started"]
    assert game.console()[-1].startswith("Internal BuildSystem Error")


def test_an_assembly_can_compile_and_not_load(game):
    stats = game.launch(refuse_to_load=["Game.Combat"]).stats()
    assert (stats["failed"], stats["loaded"]) == (False, ["Game.Core"])
    assert "Game.Combat.dll' will not be loaded due to errors" in game.console()[0]


@pytest.mark.parametrize(("holds", "flags"), [("compile", "compiling"), ("reload", "reload")])
def test_the_reload_lock_holds_scripts_back(game, holds, flags):
    editor = game.launch(lock_holds=holds, refresh_returns="finished")
    editor.do("lock_reload")
    game.edit()
    editor.do("refresh")
    game.ticks(3)
    assert (game.probe("Flags"), game.greeting()) == (flags, "Ready")
    editor.do("unlock_reload")
    editor.settle()
    assert game.greeting() == "Edited"


def test_the_cache_serves_another_project_unless_it_is_off(game, tmp_path):
    game.launch().quit()
    for cache, hits in [(True, 4), (False, 0)]:
        game.path = shutil.copytree(game.path, tmp_path / str(cache), ignore=shutil.ignore_patterns("Library"))
        editor = game.launch(compiler_cache=cache, debug_code=not cache)
        editor.do("call", method="Player.Start")
        stats = editor.stats()
        assert stats["cache_hits"] == hits
        assert stats["console"][0]["stack"] == f"UnityEngine.Debug:Log (object)\nPlayer:Start () (at {PLAYER}:21)\n"
    assert "/optimize-" in next(game.path.glob("Library/Bee/artifacts/*EDbg.dag/Game.Core.rsp")).read_text()
