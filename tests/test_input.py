"""Keys, the mouse and uGUI clicks reach an unfocused game, and nothing stays held."""

import pytest
from harness import until
from standin.project import add_input
from standin.switches import AT_ANY_TIME

from bridge_py import Bridge, CannotTell, NotRun, UsageError

DYNAMIC, FIXED, MANUAL = 1, 2, 3
CHEER = 'GameObject.Find("Canvas/Cheer")'


@pytest.fixture(scope="module")
def shared(shared_game):
    game = shared_game()
    add_input(game.path)
    game.add_probe("InputProbe", "Assets").add_probe("GripProbe", "Assets")
    return game.launch()


@pytest.fixture
def game(shared):
    shared.editor.set(**AT_ANY_TIME | {"play_reloads": False})
    assert Bridge(shared.path).play()
    probe(shared, "Mode", DYNAMIC)
    probe(shared, "Attach")
    seen(shared)
    yield shared
    assert (probe(shared, "Held"), probe(shared, "Settings")) == ("", "0 0")
    assert Bridge(shared.path).stop()


@pytest.fixture
def bridge(game):
    return Bridge(game.path)


def probe(game, method, *args):
    return game.editor.do("call", method=f"InputProbe.{method}", args=list(args))


def seen(game):
    """What was held in each frame since the last look."""
    return probe(game, "Take").splitlines()


def test_a_key_is_held_for_its_frames_and_moves_the_player(game, bridge):
    assert game.run("input", "key", "d", "--frames", "4").out.startswith("The game saw the input; now at frame ")
    assert seen(game) == ["D"] * 4
    assert bridge.exec('GameObject.Find("Player").transform.position.x').result["value"] > 0
    assert bridge.press("3", "shift", "up", frames=1) and seen(game) == ["Digit3+LeftShift+UpArrow"]
    before = bridge.wait_for(frames=1).time
    assert bridge.press("page-up", seconds=0.1).time >= before + 0.1 and set(seen(game)) == {"PageUp"}


def test_the_mouse_moves_clicks_and_scrolls(game):
    for line in ("move 10 20", "click --button right --frames 1", "click 30.5 40", "scroll -2 --x 1"):
        assert game.run("input", *line.split()).code == 0
    assert seen(game) == ["right(10.00, 20.00)", *["left(30.50, 40.00)"] * 2, "scroll(1.00, -2.00)"]


def test_a_sequence_keeps_its_timing_and_releases_what_it_leaves_held(game):
    game.write("steps.txt", "# strafe\ndown W\nwait 2\n\ndown A  # both\nup W\nwait 1\nwait 2\n")
    assert game.run("input", "sequence", "--file", "steps.txt").code == 0
    assert seen(game) == ["W", "W", "A+W", "A", "A", "A"]
    game.write("batch.txt", 'input key Space --frames 1\ninput sequence "down Tab"\n')
    assert "[2] input sequence: ok" in game.run("batch", "batch.txt").out and seen(game) == ["Space", "Tab"]


def test_wrong_input_is_refused_before_anything_is_sent(game, bridge):
    run = game.run("input", "sequence", "down W", "wait soon")
    assert run.code == 2 and "Step 2, 'wait soon'" in run.err
    with pytest.raises(UsageError, match="Did you mean Space"):
        bridge.press("W", "Spase")
    for steps in (["jump"], ["down 30"], ["move 1"], ["move 1 NaN"], ["wait 0"], ["wait -1s"], []):
        with pytest.raises(UsageError):
            bridge.input(*steps)
    with pytest.raises(UsageError, match="both X and Y"):
        bridge.call("input-click", x=1)
    assert seen(game) == []


def test_fixed_updates_work_and_manual_ones_are_refused(game, bridge):
    probe(game, "Mode", FIXED)
    assert bridge.press("W", frames=1) and set(seen(game)) == {"W"}
    assert bridge.click((5, 6)) and set(seen(game)) == {"left(5.00, 6.00)"}
    probe(game, "Freeze", True)
    assert bridge.press("W").code == "not_delivered"
    probe(game, "Freeze", False)
    assert bridge.wait_for(seconds=0.1) and seen(game) == []
    probe(game, "Mode", MANUAL)
    with pytest.raises(NotRun, match="Manually"):
        bridge.press("W")


def test_no_event_waits_for_a_later_fixed_update_where_it_would_outlast_the_command(game, bridge):
    probe(game, "Mode", FIXED)
    probe(game, "PauseAtFirstUpdate")
    assert bridge.press("W", frames=1000).code == "paused" and seen(game)[0] == "first: W"
    assert bridge.resume() and bridge.wait_for(seconds=0.1) and seen(game) == []


def test_a_device_that_the_game_disabled_stays_disabled(game, bridge):
    probe(game, "Keys", False)
    pressed = bridge.press("W")
    probe(game, "Keys", True)
    assert pressed.code == "not_delivered" and "disabled" in pressed.error and seen(game) == []


@pytest.mark.parametrize(("switch", "code"), [("game_stalls", "stalled"), ("input_drops_events", "not_delivered")])
def test_input_that_did_not_arrive_is_a_failure_and_never_arrives(game, bridge, switch, code):
    game.editor.set(**{switch: True})
    assert bridge.press("W").code == code
    game.editor.set(**{switch: False}, focused=True)
    assert bridge.wait_for(frames=3) and seen(game) == []


@pytest.mark.parametrize("ending", ["cancel", "pause", "stop", "reload"])
def test_everything_is_released_however_the_command_ends(game, bridge, ending):
    id = bridge.start("input-sequence", steps=["down W MouseLeft", "wait 100000"])
    until(lambda: probe(game, "Held"))
    assert probe(game, "Settings") == "2 2"
    if ending == "cancel":
        bridge.cancel(id)
    elif ending == "stop":
        bridge.stop()
    else:
        game.editor.do("pause" if ending == "pause" else "request_reload")
    if ending in ("cancel", "reload"):
        with pytest.raises(CannotTell):
            bridge.wait(id)
    else:
        assert bridge.wait(id).code == {"pause": "paused", "stop": "play_ended"}[ending]
        with pytest.raises(NotRun):
            bridge.press("W")


def test_a_button_is_clicked_only_if_a_player_could_click_it(game, bridge):
    assert game.run("input", "click", "--object", "Canvas/Cheer").out.startswith("Clicked Canvas/Cheer; now at ")
    assert bridge.wait_for(log="Clicks: 2", since=bridge.click("Cheer").cursor)
    assert "Did you mean Canvas/Cheer" in bridge.click("Cheers").error
    assert "takes no clicks" in bridge.click("Goblin").error
    assert bridge.exec(f"{CHEER}.GetComponent<UnityEngine.UI.Button>().interactable = false")
    assert "not interactable" in bridge.click("Cheer").error
    assert bridge.exec(f"""
        var button = {CHEER}.GetComponent<UnityEngine.UI.Button>();
        button.interactable = true;
        var veil = new GameObject("Veil", typeof(RectTransform), typeof(UnityEngine.UI.Image));
        veil.transform.SetParent(button.transform.parent);
        ((RectTransform)veil.transform).sizeDelta = new Vector2(999, 999);""")
    assert "covered by Canvas/Veil" in bridge.click("Cheer").error
    assert bridge.exec(f"{CHEER}.GetComponent<ClickCounter>().Clicks").result["value"] == 2


def test_a_press_goes_to_the_nearest_element_that_takes_one_and_the_click_to_its_parent(bridge):
    assert bridge.exec(f"""
        var grip = new GameObject("Grip", typeof(RectTransform), typeof(UnityEngine.UI.Image), typeof(GripProbe));
        grip.transform.SetParent({CHEER}.transform, false);""")
    assert bridge.click("Grip")
    seen = f'GameObject.Find("Grip").GetComponent<GripProbe>().Seen + {CHEER}.GetComponent<ClickCounter>().Clicks'
    assert bridge.exec(seen).result["value"] == "down up1"


def test_a_project_without_the_packages_or_with_legacy_input_is_told_why(closed):
    closed.edit("ProjectSettings/ProjectSettings.asset", "activeInputHandler: 2", "activeInputHandler: 0")
    game = closed.launch(play_reloads=False)
    for line, package in (("key W", "com.unity.inputsystem"), ("click --object Cheer", "com.unity.ugui")):
        run = game.run("input", *line.split())
        assert run.code == 3 and package in run.err
    add_input(game.path)
    assert game.run("play").code == 0
    run = game.run("input", "key", "W")
    assert run.code == 3 and "Active Input Handling" in run.err
    assert game.run("input", "click", "--object", "Cheer").code == 0


def test_subcommands_have_help_hints_and_a_listing(closed):
    assert "sequence" in closed.run("input", "--help").out and "\n  input " in closed.run("--help").out
    assert "Usage: unity-bridge input key" in closed.run("input", "key", "--help").out
    assert "Did you mean key?" in closed.run("input", "kye").err
    assert "needs a subcommand" in closed.run("input", "--json").json["error"]
    assert "`unity-bridge input move --help`" in closed.run("input", "move", "1").err
    assert closed.run("list", "input", "key").out.startswith("input key (Run")
    assert closed.run("list", "input", "--names").out.splitlines()[0] == "input click"


def test_a_click_whose_handler_throws_is_a_failure(game, bridge):
    add = 'new GameObject("Trap", typeof(RectTransform)).AddComponent<UnityEngine.UI.Button>()'
    assert bridge.exec(f'{add}.onClick.AddListener(() => throw new Exception("boom"));')
    clicked = bridge.click("Trap")
    assert clicked.code == "handler_threw" and "boom" in clicked.error
