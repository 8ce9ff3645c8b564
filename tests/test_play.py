"""Entering, leaving, pausing and stepping Play Mode, and waiting on the game."""

import pytest
from harness import BROKEN_LINE, SCENE, until
from standin.switches import AT_ANY_TIME
from suites import booting

from bridge_py import Bridge, NotRun, UsageError

MENU = "Assets/Scenes/Menu.unity"
DISTANCE = 'GameObject.Find("Player").transform.position.z'


@pytest.fixture(scope="module")
def shared(shared_game):
    return shared_game().add_probe("PlayProbe").add_probe("BootProbe").launch()


@pytest.fixture
def game(shared):
    """One Editor for all, which enters Play Mode without a reload unless a test asks for one."""
    shared.editor.set(**AT_ANY_TIME | {"play_reloads": False})
    yield shared
    assert Bridge(shared.path).stop()
    shared.editor.do("open_scene", path=SCENE)


@pytest.fixture
def bridge(game):
    return Bridge(game.path)


def scenes(game):
    return [scene["path"] for scene in game.editor.stats()["scenes"]]


def play_by_hand(game):
    game.editor.do("enter_play")
    game.editor.wait_for(playing=True)


@pytest.mark.parametrize(("reloads", "during_play"), [(True, 0), (False, 1)])
def test_play_status_edit_stop_and_refresh_work_back_to_back(game, reloads, during_play):
    game.editor.set(play_reloads=reloads, compile_during_play=during_play)
    assert game.run("play").out.startswith(f"Playing {SCENE} at frame ")
    stats = game.editor.stats()
    assert stats["playing"] and stats["frame"] > 0
    status = game.run("status", "--verbose").out
    assert "playing:    yes, frame " in status and f"scenes:     {SCENE}" in status
    assert "Enemy x1" in status and "Player x1" in status
    game.greet(f'"Edited {reloads}"')
    assert game.run("stop").out == "Stopped.\n"
    stats = game.editor.stats()
    assert not stats["playing"] and not stats["run_in_background"]
    assert game.run("refresh").code == 0 and game.greeting() == f"Edited {reloads}"


def test_compile_errors_are_listed_and_only_its_starter_may_end_play_mode(game):
    assert game.run("play", "--agent", "ann").code == 0
    game.greet("Oops")
    assert game.run("compile").code == game.run("play", "--agent", "bob").code == 3
    assert game.editor.stats()["playing"]
    run = game.run("play", "--agent", "ann")
    assert run.code == 1 and BROKEN_LINE in run.out and not game.editor.stats()["playing"]
    assert game.exchange({"id": "1", "action": "play"})["status"] == "error"
    game.greet('"Fixed"')
    assert game.run("play").code == 0 and game.greeting() == "Fixed"
    assert game.run("compile", "--force").code == 3
    game.greet('"Again"')
    assert game.run("compile").out.endswith("Play Mode was ended first.\n") and game.greeting() == "Again"
    play_by_hand(game)
    game.greet('"Later"')
    assert game.run("compile").code == 3
    game.greet('"Again"')


@pytest.mark.parametrize("immediate", [False, True])
def test_each_command_is_true_when_it_returns_and_harmless_to_repeat(game, bridge, immediate):
    game.editor.set(step_is_immediate=immediate)
    for command in (bridge.pause, bridge.resume, bridge.step):
        with pytest.raises(NotRun, match="not in Play Mode"):
            command()
    assert [bridge.play().result["changed"] for _ in range(2)] == [True, False]
    paused = [bridge.pause() for _ in range(2)]
    assert paused[0].frame == paused[1].frame and paused[1].paused and not paused[1].result["changed"]
    frame = paused[0].frame + 7
    assert game.run("step", "--frames", "7").out.startswith(f"Paused at frame {frame} ")
    assert bridge.status()["game"]["frame"] == frame
    game.editor.do("tick")
    assert game.editor.stats()["frame"] == frame
    assert bridge.resume().frame > frame and not bridge.resume().result["changed"]
    assert bridge.step().paused and not bridge.play().paused
    assert [bridge.stop().result["changed"] for _ in range(2)] == [True, False]


def test_a_game_that_does_not_start_or_gets_no_frames_is_a_failure(game, bridge):
    game.editor.do("call", method="PlayProbe.Veto", args=[True])
    assert bridge.play("Menu").code == "not_entered" and scenes(game) == [SCENE]
    game.editor.do("call", method="PlayProbe.Veto", args=[False])
    game.editor.set(game_stalls=True)
    run = game.run("play")
    assert run.code == 1 and "has stood at frame 0" in run.out


def test_scenes_and_settings_come_back_also_when_a_person_presses_stop(game, bridge):
    game.editor.set(play_reloads=True, throwing_subscribers=["playModeStateChanged"])
    game.editor.do("open_scene", path=MENU, additive=True)
    assert bridge.play("menu").scenes == [MENU] and not bridge.play(MENU).result["changed"]
    with pytest.raises(NotRun, match="--stop-play"):
        Bridge(game.path, agent="bob").play("Main")
    assert bridge.play("Main").scenes == [SCENE] and game.editor.stats()["run_in_background"]
    game.editor.do("exit_play")
    until(lambda: scenes(game) == [SCENE, MENU])
    assert not game.editor.stats()["run_in_background"]


@pytest.mark.parametrize("raises", [True, False])
def test_a_scene_that_comes_back_from_a_newer_file_is_no_conflict(game, bridge, raises):
    game.editor.set(restore_raises_opened=raises)
    assert bridge.play("Menu")
    game.write(SCENE, (game.path / SCENE).read_text() + "\n")
    assert bridge.stop().scenes == [SCENE]
    assert not bridge.call("scene-info").result["scenes"][0]["changed_on_disk"]


def test_unsaved_changes_are_kept_unless_the_caller_decides(game, bridge):
    saved = (game.path / SCENE).read_text()
    game.editor.do("dirty_scene", content=saved + "# edited\n")
    run = game.run("play", "--scene", "Menu")
    assert run.code == 3 and SCENE in run.err and "--dirty" in run.err
    assert "Did you mean Menu" in bridge.play("Menuu", dirty="discard").error
    assert bridge.play() and bridge.stop() and game.editor.stats()["scenes"][0]["dirty"]
    assert bridge.play("Menu", dirty="discard") and bridge.stop().scenes == [SCENE]
    assert (game.path / SCENE).read_text() == saved
    game.editor.do("dirty_scene", content=saved + "# edited\n")
    assert bridge.play("Menu", dirty="save") and (game.path / SCENE).read_text().endswith("# edited\n")
    assert game.editor.stats()["dialogs"] == 0


def test_version_1_toggles(game):
    def send(id, action):
        return game.exchange({"id": id, "action": action})

    assert send("a1", "pause")["status"] == send("a2", "step")["status"] == "error"
    game.editor.set(play_reloads=True)
    assert send("a3", "play")["editorStatus"]["isPlaying"]
    game.editor.wait_for(lambda stats: stats["playing"] and stats["frame"] > 0)
    assert [send(id, "pause")["editorStatus"]["isPaused"] for id in ("a4", "a5")] == [True, False]
    assert send("a6", "step")["editorStatus"]["isPaused"]
    assert not send("a7", "play")["editorStatus"]["isPlaying"]
    game.editor.wait_for(playing=False, run_in_background=False)
    assert (
        game.exchange({"id": "a8", "action": "wait-for", "params": {"condition": "true"}})["code"] == "needs_instance"
    )


def test_a_condition_is_checked_each_frame_and_holds_no_turn(game, bridge):
    game.editor.set(play_reloads=True)
    waiting = bridge.start("wait-for", condition="EditorApplication.isPlaying")
    assert bridge.play() and bridge.wait(waiting)
    assert game.run("wait-for", f"{DISTANCE} > 1").out.startswith("True after ")
    frame = bridge.pause().frame + 3
    waiting = bridge.start("wait-for", condition=f"Time.frameCount == {frame}")
    until(lambda: (bridge.status()["job"] or {}).get("step") == "waiting")
    assert bridge.step(6) and bridge.wait(waiting).result["frame"] == frame

    waiting = bridge.start("wait-for", condition='GameObject.Find("Title")')
    bridge.exec('SceneManager.LoadScene("Menu")')
    assert bridge.resume() and bridge.wait(waiting).result["value"]["name"] == "Title"
    assert bridge.status()["game"]["scenes"] == [MENU]
    # True of the edited scene, which must not answer for the game.
    waiting = bridge.start("wait-for", condition='GameObject.Find("Player")')
    until(lambda: (bridge.status()["job"] or {}).get("step") == "waiting")
    assert bridge.stop() and bridge.wait(waiting).code == "play_ended"


def test_a_wait_ends_in_the_editor_with_the_reason(game, bridge):
    assert bridge.wait_for("true")
    run = game.run("wait-for", "1 > 2", "--timeout", "0.1")
    assert run.code == 1 and "last gave false" in run.out and bridge.jobs() == []
    run = game.run("--timeout", "0", "wait-for", 'GameObject.Find("Boss").activeSelf')
    assert run.code == 1 and "last threw NullReferenceException" in run.out
    assert "(1,1): error CS0103" in game.run("wait-for", "Oops").out
    assert {bridge.wait_for(code).code for code in ("5", "int x;", "await Task.Yield(); true")} == {"not_a_condition"}
    for wrong in ({}, {"frames": 1, "log": "x"}, {"log": "("}, {"seconds": 1, "since": 0}):
        with pytest.raises(UsageError):
            bridge.wait_for(**wrong)


def test_a_message_matches_only_after_the_call_or_its_cursor(game, bridge):
    game.editor.set(play_reloads=True)
    waiting = bridge.start("wait-for", log="player SPAWN")
    cursor = bridge.play().cursor
    assert bridge.wait(waiting).result["message"] == "Player spawned"
    game.editor.do("log", message="filler {i}", count=300)
    assert bridge.wait_for(log="spawned", timeout=0.05).code == "timed_out"
    assert game.run("wait-for", "--log", "spawned", "--since", cursor).out.endswith(": Player spawned\n")


def test_frames_and_seconds_follow_the_game_even_if_a_person_started_it(game, bridge):
    assert game.run("wait-for", "--frames", "1").code == 3
    assert bridge.wait_for(seconds=0.05).result["waited"] >= 0.05
    play_by_hand(game)
    assert bridge.wait_for(frames=5).frame == 5
    before = bridge.pause().time
    assert bridge.wait_for(frames=1).code == "paused"
    assert bridge.resume() and bridge.wait_for(seconds=0.1).time >= before + 0.1
    assert bridge.stop() and not game.editor.stats()["run_in_background"]


@pytest.mark.parametrize(("way", "reloads"), [("set", True), ("late", False)])
def test_a_named_scene_is_played_in_place_of_the_projects_start_scene(game, bridge, way, reloads):
    game.editor.set(play_reloads=reloads)
    with booting(game, way):
        assert bridge.play(scene="Main").result["scenes"] == [SCENE] and bridge.stop()
        assert game.editor.do("call", method="BootProbe.StartScene") == MENU
        assert bridge.play().result["scenes"] == [MENU] and bridge.stop()


def test_a_named_scene_is_played_although_a_script_opens_another_on_the_way_in(game, bridge):
    with booting(game, "opens"):
        assert bridge.play(scene="Main").result["scenes"] == [SCENE] and bridge.stop()
        assert bridge.play().result["scenes"] == [MENU] and bridge.stop()


def test_an_open_prefab_that_unity_would_ask_about_is_closed_but_never_with_unsaved_changes(game, bridge):
    prefab = "Assets/Prefabs/Goblin.prefab"
    game.edit("Assets/Scripts/Enemy.cs", "public class Enemy", "[ExecuteInEditMode] public class Enemy")
    game.green()
    game.editor.do("open_prefab", path=prefab, edited=(game.path / prefab).read_text())
    run = game.run("play", "--timeout", "20")
    assert run.code == 3 and prefab in run.err
    game.editor.do("open_prefab", path=prefab)
    assert game.run("play", "--timeout", "20").code == 0
