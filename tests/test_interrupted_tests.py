"""Test runs that are reloaded, broken, cancelled or killed, on both lines of the Test Framework."""

import pytest
from harness import SCENE, until
from suites import EDIT_PASSED, PLAY_PASSED, booting, moods, switched, until_running, with_suites, written

from bridge_py import Bridge, CannotTell, NotRun

MENU = "Assets/Scenes/Menu.unity"


@pytest.fixture(scope="module", params=["2022.3", "6000.0"])
def suite(request, shared_game):
    game = with_suites(shared_game(request.param, unity=request.param))
    yield game.launch()
    # Before the next version's Editor starts.
    game.close()


def settings(game):
    return {path.name: path.read_bytes() for path in (game.path / "ProjectSettings").iterdir()}


def interrupted(call):
    with pytest.raises(CannotTell) as caught:
        call()
    assert caught.value.code == "interrupted"
    return caught.value


def test_reloads_at_every_point_leave_the_counts_true(suite):
    reloads = suite.editor.settle()["reloads"]
    with switched(suite, tests_reload_at=["before", "between", "after", "finished"]), moods(suite, "asserts"):
        result = Bridge(suite.path).test()
    assert (result.passed, result.failed) == (EDIT_PASSED - 1, 1)
    assert suite.editor.stats()["reloads"] == reloads + 4


def test_an_ignored_class_is_still_counted_after_a_reload(suite):
    source = 'using NUnit.Framework; [Ignore("no")] public class Shelved { [Test] public void A() { } }'
    with written(suite, "Assets/Tests/EditMode/Shelved.cs", source), switched(suite, tests_reload_at=["after"]):
        result = Bridge(suite.path).test(filter=["Shelved", "Rests"])
    assert (result.passed, result.skipped) == (1, 1)


def test_play_mode_tests_run_despite_a_start_scene_and_the_pause_button(suite):
    with booting(suite, "set"):
        suite.editor.do("pause")
        assert Bridge(suite.path, timeout=60).test(mode="PlayMode").passed == PLAY_PASSED
        assert suite.editor.do("call", method="BootProbe.StartScene") == MENU


def test_a_run_whose_scene_a_script_replaced_is_given_up(suite):
    bridge = Bridge(suite.path)
    with booting(suite, "opens"):
        id = bridge.start("test", mode="PlayMode")
        suite.editor.wait_for(playing=True)
        suite.editor.do("call", method="BootProbe.AgeTheRun")
        assert "opened another scene" in str(interrupted(lambda: bridge.wait(id)))
    assert not suite.editor.settle()["playing"]


def test_both_modes_run_with_the_projects_own_options_and_all_is_put_back(suite):
    suite.editor.do("open_scene", path=MENU, additive=True)
    before = settings(suite)
    with switched(suite, test_cleanup_ticks=20):
        run = suite.run("test", "--mode", "all", "--json")
        stats = suite.editor.stats()
    assert run.code == 0 and run.result["passed"] == EDIT_PASSED + PLAY_PASSED
    assert not (stats["playing"] or stats["reload_locks"] or stats["run_in_background"])
    assert [scene["path"] for scene in stats["scenes"]] == [SCENE, MENU] and settings(suite) == before
    with switched(suite, play_reloads=False):
        stale = Bridge(suite.path).test(mode="PlayMode")
    assert [failure["name"] for failure in stale.failures] == ["Probe.Playing.StaticsAreFresh"]


def test_play_mode_tests_follow_edit_mode_tests_without_a_reload(suite):
    with switched(suite, play_reloads=False):
        result = Bridge(suite.path).test(mode="all")
    assert result.passed + result.failed == EDIT_PASSED + PLAY_PASSED


@pytest.mark.parametrize(("how", "hint"), [("error", "unexpected error"), ("silent", "no reason")])
def test_a_run_that_ends_early_is_interrupted_and_the_next_one_starts(suite, how, hint):
    bridge = Bridge(suite.path)
    with switched(suite, tests_break=how):
        message = str(interrupted(bridge.test))
    assert "after 1 of 12 tests" in message and hint in message
    assert bridge.test().passed == EDIT_PASSED


@pytest.mark.parametrize(("mode", "mood"), [("EditMode", "waits"), ("PlayMode", "play-waits")])
def test_cancel_stops_the_run_in_unity(suite, mode, mood):
    bridge = Bridge(suite.path)
    with moods(suite, mood):
        id = bridge.start("test", mode=mode)
        until_running(suite, "Waits")
        assert suite.run("cancel", id).code == 0
        assert bridge.test(filter="WeaponTests").passed == 1
    assert suite.run("wait", id, "--json").json["code"] == "cancelled"


def test_stopping_play_mode_interrupts_the_run(suite):
    bridge = Bridge(suite.path)
    with moods(suite, "play-waits"):
        id = bridge.start("test", mode="PlayMode")
        until_running(suite, "Waits")
        suite.editor.do("exit_play")
        interrupted(lambda: bridge.wait(id))
    assert bridge.test().ok


def test_someone_elses_run_is_neither_joined_nor_counted(suite):
    bridge = Bridge(suite.path)
    with moods(suite, "waits"):
        id = bridge.start("test")
        until_running(suite, "Waits")
        suite.editor.do("call", method="Probe.Moods.RunByHand")
        assert "another test run" in str(interrupted(lambda: bridge.wait(id)))
        with pytest.raises(NotRun, match="in a test run"):
            bridge.send("test", {}, timeout=0.5)
    until(lambda: suite.run("test").code == 0)


def test_someone_elses_game_is_ended_only_when_asked(suite):
    suite.editor.do("enter_play")
    suite.editor.wait_for(playing=True)
    run = suite.run("test")
    assert run.code == 3 and "--stop-play" in run.err and suite.editor.stats()["playing"]
    assert suite.run("test", "--stop-play").code == 0


def test_a_kill_leaves_the_settings_alone_and_version_1_its_answer(closed):
    game = with_suites(closed).launch()
    before = settings(game)
    with moods(game, "play-waits"):
        game.post({"id": "dead-1", "action": "run-tests", "params": {"testMode": "PlayMode"}})
        until(lambda: "Waits" in game.read("response-dead-1.json").get("progress", {}).get("currentTest", ""))
        game.editor.kill()
    assert settings(game) == before
    game.launch()
    until(lambda: game.read("response-dead-1.json").get("outcome") == "unknown")
    assert game.run("test").code == 0
