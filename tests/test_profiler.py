"""`profiler`: recording frames, and reading the samples of the scripts that ran."""

import pytest
from harness import until

from bridge_py import Bridge

UPDATE = "PlayerLoop/Update.ScriptRunBehaviourUpdate/BehaviourUpdate"


@pytest.fixture(scope="module")
def game(shared_game):
    return shared_game().add_probe("PictureProbe", "Assets").add_probe("ProfilerWindowProbe").launch(culture="de-DE")


def held(game):
    return Bridge(game.path).call("profiler-status").result


def profile(game, frames, markers=0):
    """Leaves so many frames or more, in each of which the probe ran."""
    bridge = Bridge(game.path)
    if not game.editor.stats()["playing"]:
        assert bridge.call("play")
        game.editor.do("call", method="PictureProbe.Begin")
    game.editor.do("call", method="PictureProbe.SetMarkers", args=[markers])
    assert bridge.call("profiler-clear") and bridge.call("profiler-enable")
    until(lambda: held(game)["frames"] >= frames)
    return bridge.call("profiler-disable").result


def rows(game, *args):
    run = game.run("profiler", "hierarchy", *args, "--json")
    assert run.code == 0, run
    return {row["name"]: row for row in run.result["rows"]}


def test_it_records_once_the_game_runs_and_the_frames_outlive_play_mode(game):
    assert game.run("stop").code == game.run("profiler", "clear").code == 0
    assert "records once the game runs. It holds 0 frames." in game.run("profiler", "enable").out
    run = game.run("profiler", "hierarchy")
    assert run.code == 1 and "holds no frames" in run.out
    assert game.run("play").code == 0
    until(lambda: held(game)["frames"] > 2)
    assert "recording the game" in game.run("profiler", "status").out
    assert "is off" in game.run("profiler", "disable").out and game.run("stop").code == 0
    assert "      Player.Update() [Invoke]" in game.run("profiler", "hierarchy").out
    assert "0 frames" in game.run("profiler", "clear").out


def test_the_editor_can_be_profiled_and_the_target_is_put_back(game):
    assert game.run("stop").code == 0
    assert "recording the Editor" in game.run("profiler", "enable", "--editor").out
    until(lambda: held(game)["frames"])
    assert "EditorLoop" in rows(game)
    assert game.run("profiler", "disable", "--json").result["editor"] is False


def test_a_click_on_an_open_profiler_window_does_not_switch_recording_back(game):
    game.editor.do("call", method="ProfilerWindowProbe.Open")
    for command, enabled in (("profiler-enable", True), ("profiler-disable", False)):
        assert Bridge(game.path).call(command)
        game.editor.do("call", method="ProfilerWindowProbe.Click")
        assert held(game)["enabled"] is enabled


def test_time_calls_and_allocations_are_means_for_one_frame(game):
    span = profile(game, 12)
    for args in ([], ["--frames", 10], ["--from", span["first"] + 1, "--to", span["last"]]):
        found = rows(game, "--root", "pictureprobe.up", *args)
        script, think, litter = found[f"{UPDATE}/PictureProbe.Update() [Invoke]"], found["Think"], found["Litter"]
        assert (think["calls"], litter["calls"]) == (1, 3) and think["gc_bytes"] < 1000
        assert 30000 <= litter["gc_bytes"] < 31000 and 1 <= think["total_ms"] <= think["max_ms"]
        parts = script["self_ms"] + think["total_ms"] + litter["total_ms"]
        assert script["total_ms"] == pytest.approx(parts, abs=0.003)
    assert "mean of 10 frames" in game.run("profiler", "hierarchy", "--frames", 10).out


def test_depth_parent_min_sort_and_thread_choose_the_rows(game):
    profile(game, 5)
    assert list(rows(game, "--depth", 1)) == ["PlayerLoop"]
    assert "Think" not in rows(game) and rows(game, "--depth", 0)["Think"]["depth"] == 4
    assert "--depth 0 shows all" in game.run("profiler", "hierarchy").out
    assert list(rows(game, "--parent", "PictureProbe.Update() [Invoke]", "--sort", "calls")) == ["Litter", "Think"]
    for order in ("total", "self"):
        found = rows(game, "--parent", "PlayerLoop", "--depth", 1, "--sort", order)
        times = [row[f"{order}_ms"] for row in found.values()]
        assert len(times) > 2 and times == sorted(times, reverse=True)
    slow = rows(game, "--parent", UPDATE, "--min", 1)
    assert "Think" in slow and all(row["total_ms"] >= 1 for row in slow.values())
    assert "No sample to show" in game.run("profiler", "hierarchy", "--min", 10**6).out
    assert "RenderLoop" in rows(game, "--thread", "render", "--frames", 3) and "RenderLoop" in rows(game, "--thread", 1)


def test_what_is_not_there_is_refused_with_what_is(game):
    span = profile(game, 3)
    for args, code, hint in [
        ("--root Thimk", 1, "Did you mean Think?"),
        ("--parent Litt", 1, "Did you mean Litter?"),
        ("--thread thread", 1, "Main Thread, Render Thread"),
        ("--from 99999", 1, f"only frames {span['first']} to {span['last']}"),
        ("--from 3 --to 1", 2, "after"),
        ("--frames 2 --to 1", 2, "either"),
    ]:
        run = game.run("profiler", "hierarchy", *args.split())
        assert run.code == code and hint in run.out + run.err, run


def test_thousands_of_samples_stay_under_8_kb(game):
    profile(game, 3, markers=2000)
    args = ("profiler", "hierarchy", "--depth", 0, "--frames", 3)
    out = game.run(*args).out
    assert len(out) < 8192 and "more rows; narrow with --min" in out and len(game.run(*args, "--json").out) < 8192
    assert game.run(*args, "--full").out.count("Marker ") == 2000
