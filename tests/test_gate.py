"""Green is true, and red says where."""

import os
import random

import pytest
from harness import BROKEN_LINE, HEALTH, PLAYER, until
from standin import VERSIONS


def break_then_fix(game):
    before = game.green()["generation"]
    game.greet("Oops")
    [error] = game.red()
    assert (error["file"], error["line"], error["column"], error["code"]) == (PLAYER, 16, 16, "CS0103")
    assert game.greeting() == "Ready"
    game.greet('"Fixed"')
    assert game.green()["generation"] > before
    assert game.greeting() == "Fixed"


@pytest.mark.parametrize("unity", VERSIONS)
def test_each_version_goes_red_then_green_with_the_new_code_loaded(new_game, unity):
    game = new_game(unity=unity).launch()
    break_then_fix(game)
    assert game.state()["missing"] == []


@pytest.mark.parametrize(
    "switches",
    [
        {"refresh_returns": "started"},
        {"refresh_returns": "finished"},
        {"ticks_before_reload": 20},
        {"extra_reloads": 2},
        {"failure_flag_before_events": True},
        {"reload_after_failure": True},
        {"reload_leaves_threads": True},
        {"did_reload_scripts_first": False},
        {"auto_refresh": 0, "refresh_misses_edits": True},
        {"physical_source_paths": True},
        {"batchmode": True},
        {"throwing_subscribers": ["update"]},
        {"throwing_subscribers": ["beforeAssemblyReload"]},
        {"throwing_subscribers": ["compilationStarted"]},
        {"throwing_subscribers": ["compilationFinished"]},
        {"throwing_subscribers": ["assemblyCompilationFinished"]},
        {"tick_ms": None, "delay_call_starved": True},
        {
            "missing": ["UnityEditorInternal.InternalEditorUtility::IsScriptReloadRequested"],
            "ticks_before_reload": 20,
        },
        {"missing": ["UnityEditor.LogEntries", "UnityEditor.EditorApplication::SignalTick"]},
    ],
    ids=str,
)
def test_the_verdict_is_true_however_unity_orders_its_work(closed, switches):
    break_then_fix(closed.launch(**switches))


def test_green_is_one_line_and_red_reads_like_a_compiler(game):
    assert game.run("compile").out.count("\n") == 1
    game.greet("Oops")
    run = game.run("compile")
    assert (run.code, run.out) == (1, f"{BROKEN_LINE}\nCompile failed with 1 error.\n")


def test_nothing_is_compiled_or_reloaded_when_nothing_changed(game):
    before = game.editor.stats()
    game.green()
    os.utime(game.path / PLAYER)
    assert game.green()["result"]["compiled"] is False
    after = game.editor.settle()
    assert (after["builds_started"], after["reloads"]) == (before["builds_started"], before["reloads"])


def test_errors_stand_for_every_call_even_after_the_console_is_cleared(game):
    game.greet("Oops")
    first = game.red()
    builds = game.editor.stats()["builds_started"]
    game.editor.do("clear_console")
    assert game.run("console", "--clear").code == 0
    os.utime(game.path / "Library/ScriptAssemblies/Assembly-CSharp.dll")
    assert game.red() == game.red() == first
    assert game.editor.stats()["builds_started"] == builds


def test_errors_of_a_compile_that_a_person_started_are_reported(game):
    game.greet("Oops")
    game.editor.do("focus")
    builds = game.editor.settle()["builds_started"]
    assert game.red()[0]["code"] == "CS0103"
    assert game.editor.stats()["builds_started"] == builds


def test_errors_that_were_ignored_at_launch_are_reported(closed):
    closed.greet("Oops")
    assert closed.launch(startup_errors="ignore").red()[0]["code"] == "CS0103"


def test_a_change_upstream_fails_in_the_assembly_that_uses_it(game):
    game.edit(HEALTH, "void Damage(", "void Hurt(")
    assert [error["file"] for error in game.red()] == ["Assets/Combat/Weapon.cs"]
    game.edit(HEALTH, "void Hurt(", "void Damage(")
    game.green()


def test_deleting_a_script_that_others_need_is_red(game):
    (game.path / "Assets/Scripts/Enemy.cs").unlink()
    assert "CS0246" in {error["code"] for error in game.red()}


def test_an_edit_that_keeps_size_and_time_is_not_missed_in_a_young_file(game):
    game.greet('"AAAAA"')
    stat = (game.path / PLAYER).stat()
    game.green()
    game.greet('"BBBBB"')
    os.utime(game.path / PLAYER, ns=(stat.st_atime_ns, stat.st_mtime_ns))
    game.green()
    assert game.greeting() == "BBBBB"


def test_an_edit_saved_during_an_earlier_build_is_covered(game):
    game.hold("compile")
    game.greet('"First"')
    game.editor.do("refresh")
    game.editor.wait_for(holding="compile")
    game.greet('"Second"')
    id = game.detach("compile")
    game.editor.do("release")
    assert game.run("wait", id).code == 0
    assert game.greeting() == "Second"


def test_an_edit_that_was_compiled_and_then_undone_is_not_left_loaded(game):
    game.hold("compile_start")
    game.hold("compile")
    game.editor.do("request_compile")
    game.editor.wait_for(holding="compile_start")
    game.greet('"Passing"')
    game.editor.do("release", at="compile_start")
    game.editor.wait_for(holding="compile")
    game.greet('"Ready"')
    game.editor.do("release")
    game.editor.settle()
    assert game.greeting() == "Passing"
    game.green()
    assert game.greeting() == "Ready"


def test_a_neighbour_that_keeps_editing_does_not_starve_the_gate(game):
    game.greet('"Mine"')
    call = game.start("compile")
    for number in range(100_000):
        if call.poll() is not None:
            break
        game.write("Assets/Scripts/.Other.tmp", f"class Other {{ const int N = {number}; }}")
        (game.path / "Assets/Scripts/.Other.tmp").replace(game.path / "Assets/Scripts/Other.cs")
        game.editor.stats()
    assert call.finish().code == 0
    assert game.greeting() == "Mine"


@pytest.mark.parametrize("unity", ["2021.3", "6000.0"])
def test_a_second_request_in_mid_build_does_not_confuse_the_gate(new_game, unity):
    game = new_game(unity=unity).launch()
    game.hold("compile")
    game.greet('"New"')
    call = game.start("compile")
    game.editor.wait_for(holding="compile")
    game.editor.do("request_compile")
    game.editor.do("release")
    assert call.finish().code == 0
    assert game.greeting() == "New"


def test_a_player_build_neither_covers_an_edit_nor_turns_the_gate_red(game):
    game.write("Assets/Scripts/EditorOnly.cs", "using UnityEditor; class EditorOnly { EditorWindow w; }")
    game.edit("Assets/Scripts/EditorOnly.cs", "EditorWindow w;", "bool B => EditorApplication.isPlaying;")
    game.green()
    game.editor.set(refresh_misses_edits=True)
    game.greet('"New"')
    assert not game.editor.do("player_build")
    game.green()
    assert game.greeting() == "New"


@pytest.mark.parametrize("reloads", [True, False])
def test_force_rebuilds_everything(closed, reloads):
    game = closed.launch(reload_when_unchanged=reloads)
    before = game.editor.stats()["compiles"]
    assert game.green("--force")["result"]["compiled"] is True
    assert game.editor.stats()["compiles"] == before + len(game.editor.stats()["loaded"])


def test_a_build_error_that_belongs_to_no_assembly_is_red_until_it_passes(game):
    game.editor.set(build_error="Unable to copy the file")
    game.greet('"New"')
    assert "Unable to copy the file" in game.red()[0]["message"]
    game.editor.set(build_error=None)
    game.green()
    assert game.greeting() == "New"


def test_a_crashed_build_is_neither_green_nor_red(game):
    game.editor.set(build_crashes=True)
    game.greet('"New"')
    run = game.run("compile", "--json")
    assert (run.code, run.json["code"]) == (5, "build_unfinished")
    game.editor.set(build_crashes=False)
    game.green()


def test_an_assembly_that_unity_declines_to_load_is_red_with_unitys_reason(game):
    game.editor.set(refuse_to_load=["Assembly-CSharp-Editor"])
    game.greet('"New"')
    [error] = game.red()
    assert "Assembly-CSharp-Editor.dll' will not be loaded" in error["message"]
    game.editor.do("clear_console")
    assert game.red() == [error]


@pytest.mark.parametrize("holds", ["compile", "reload"])
def test_a_reload_lock_is_named_and_the_gate_goes_on_when_it_lifts(closed, holds):
    game = closed.launch(lock_holds=holds)
    game.editor.do("lock_reload")
    game.greet('"New"')
    id = game.detach("compile")
    until(lambda: game.state()["held"])
    run = game.run("wait", id, "--timeout", "0.2")
    assert run.code == 4 and "reload lock" in run.err
    game.editor.do("unlock_reload")
    assert game.run("wait", id).code == 0
    assert game.greeting() == "New"


def test_gates_that_wait_together_share_one_refresh(game):
    game.editor.do("block")
    game.greet('"New"')
    ids = [game.detach("compile") for _ in range(4)]
    before = game.editor.stats()
    game.editor.do("unblock")
    assert [game.run("wait", id).code for id in ids] == [0] * 4
    after = game.editor.stats()
    assert after["refreshes"] - before["refreshes"] == after["builds_started"] - before["builds_started"] == 1


def test_refresh_imports_assets_and_says_whether_scripts_compiled(game):
    game.write("Assets/Notes.txt", "hello")
    assert "no script needed compiling" in game.run("refresh").out
    assert (game.path / "Assets/Notes.txt.meta").exists()
    game.greet('"New"')
    assert game.run("refresh").out.startswith("Compiled and loaded")
    game.greet("Oops")
    run = game.run("refresh")
    assert run.code == 1 and BROKEN_LINE in run.out


@pytest.mark.parametrize("seed", [1, 2])
def test_random_edits_under_random_habits_never_get_a_wrong_verdict(game, seed):
    rng = random.Random(seed)
    greeting, extra = '"Ready"', None
    for _ in range(12):
        game.editor.set(
            refresh_returns=rng.choice(["requested", "started", "finished"]),
            ticks_before_reload=rng.choice([0, 5]),
            refresh_misses_edits=rng.random() < 0.3,
            refresh_misses_new_files=rng.random() < 0.3,
            reload_when_unchanged=rng.random() < 0.5,
        )
        for _ in range(rng.randint(0, 2)):
            if rng.random() < 0.6:
                game.greet(greeting := rng.choice(['"Ready"', '"Steady"', "Oops"]))
            else:
                game.write("Assets/Core/Extra.cs", extra := rng.choice(["class Extra { }", "class Extra {"]))
            if rng.random() < 0.3:
                game.editor.do("focus")
        if greeting == "Oops" or extra == "class Extra {":
            assert game.red()
        else:
            game.green()
            assert f'"{game.greeting()}"' == greeting
