"""Play tests as TOML files."""

import json
import signal
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from harness import SCENE, until
from PIL import Image
from standin.project import add_input

MENU = "Assets/Scenes/Menu.unity"
X = 'GameObject.Find("Player").transform.position.x'


@pytest.fixture(scope="module")
def shared(shared_game):
    game = shared_game()
    add_input(game.path)
    game.write(
        "Assets/Bomb.cs",
        'class Bomb : UnityEngine.MonoBehaviour { void Update() => throw new System.Exception("<boom>"); }',
    )
    return game.launch(play_reloads=False)


@pytest.fixture
def game(shared):
    """Whatever a test does, the Editor must be as it was."""
    shared.editor.do("open_scene", path=MENU)
    yield shared
    stats = shared.editor.settle()
    assert not stats["playing"] and [scene["path"] for scene in stats["scenes"]] == [MENU]


def write(game, name, *steps, head='scene = "Main"'):
    game.write(name, head + "\n" + "".join(f"\n[[step]]\n{step}\n" for step in steps))
    return name


def test_a_scenario_plays_presses_asserts_and_leaves_evidence(game):
    steps = ['wait_log = "Player spawned"', 'screenshot = "before"', 'key = "D"\nframes = 20', f"assert = '{X} > 0'"]
    steps += ['click = "Canvas/Cheer"', "wait_frames = 2", 'screenshot = "after"', "stop = true", "play = true"]
    run = game.run("scenario", write(game, "steer.toml", *steps, f"assert = '{X} == 0'"), "--json")
    assert run.code == 0, run
    folder = Path(run.result["scenarios"][0]["evidence"])
    before, after = (Image.open(path).tobytes() for path in sorted(folder.glob("*.png")))
    assert before != after
    assert "Player spawned" in (folder / "console.log").read_text()
    assert len(json.loads((folder / "result.json").read_text())["steps"]) == 11


def test_the_samples_scenario_passes_as_people_save_it(game):
    text = (game.path / "Scenarios/walk.toml").read_text().replace("wait_for", "Wait-For").replace("\n", "\r\n")
    (game.path / "saved é.toml").write_bytes(text.encode("utf-16"))
    run = game.run("scenario", "saved é.toml")
    assert run.code == 0 and run.out.startswith("passed: The player walks forward") and run.out.count("\n") == 1


def test_each_failure_names_its_step_and_the_later_files_still_run(game):
    files = [
        write(game, "false.toml", "wait_frames = 1", f"assert = '{X} > 99'", "exec = 'File.Create(\"never\")'"),
        write(game, "slow.toml", "wait_for = 'false'\ntimeout = 0.1"),
        write(game, "throws.toml", "exec = 'new GameObject().AddComponent<Bomb>();'", "wait_frames = 2"),
        write(game, "strict.toml", "exec = 'Debug.LogError(1)'", head="strict = true"),
        write(game, "fine.toml", "exec = 'Debug.LogError(1)'"),
    ]
    run = game.run("scenario", *files, "--junit", "out/play.xml", "--out", "out")
    assert run.code == 1 and run.out.endswith("1 passed, 4 failed.\n")
    assert f"At step 2 (assert): {X} > 99 gave false" in run.out and "At step 1 (wait_for): Gave up" in run.out
    failures = {
        case.get("name"): case.findtext("failure")
        for case in ElementTree.parse(game.path / "out/play.xml").iter("testcase")
    }
    assert "<boom>" in failures["throws"] and "Bomb.cs:1" in failures["throws"] and failures["fine"] is None
    assert (game.path / "out/false/failure.png").exists() and not (game.path / "never").exists()


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("wait_fro = 'true'", "step 2: It does nothing. Did you mean wait_for"),
        ("key = 'W'\nassert = 'true'", "step 2: It has both key and assert"),
        ("key = 'W'\nframe = 3", "step 2: key has no option 'frame'. Did you mean frames?"),
        ("wait_frames = 'many'", "step 2: 'frames' must be a whole number"),
        ("move = 3", "step 2: move takes a position"),
        ("screenshot = '../up'", "step 2: screenshot takes a plain name"),
        ("key = 'Spase'", "step 2: "),
        ("wait_log = '('", "step 2: "),
        ("assert = 'Nope > 1'", "step 2: error CS0103"),
        ('assert = "Find("x")"', "not valid TOML"),
    ],
)
def test_a_bad_file_is_refused_before_any_file_runs(game, step, cause):
    good = write(game, "good.toml", 'exec = \'File.WriteAllText("effects.txt", "ran")\'')
    run = game.run("scenario", good, write(game, "bad.toml", "wait_frames = 1", step))
    assert run.code == 2 and "bad.toml" in run.err and cause in run.err
    assert game.effects() == []


def test_a_newer_format_a_missing_file_and_no_steps_are_refused(game):
    assert "Upgrade" in game.run("scenario", write(game, "new.toml", "stop = true", head="format = 2")).err
    assert "Upgrade" in game.run("scenario", write(game, "new.toml", "stop = true", head="Format = 2")).err
    assert game.run("scenario", "missing.toml").code == game.run("scenario", write(game, "empty.toml")).code == 2


def test_an_earlier_report_does_not_outlast_a_file_that_is_refused(game):
    game.write("old.xml", '<testsuites tests="1" failures="0"/>')
    assert game.run("scenario", write(game, "bad.toml", "move = 3"), "--junit", "old.xml").code == 2
    assert "move takes a position" in ElementTree.parse(game.path / "old.xml").findtext(".//failure")


def test_a_report_never_replaces_a_file_that_is_none(game):
    """As `--junit *.toml` would have it, when the report's name is forgotten."""
    first, second = (write(game, name, "wait_frames = 1") for name in ("first.toml", "second.toml"))
    before = (game.path / first).read_bytes()
    for args in (["scenario", "--junit", first, second], ["test", "--junit", first]):
        run = game.run(*args)
        assert run.code == 2 and "not a JUnit report" in run.err and (game.path / first).read_bytes() == before


def test_a_running_game_and_unsaved_work_are_not_touched_unless_asked(game):
    file = write(game, "short.toml", "wait_frames = 1")
    game.editor.do("dirty_scene")
    run = game.run("scenario", file)
    assert run.code == 3 and MENU in run.err
    game.editor.do("enter_play")
    until(lambda: game.state()["playing"])
    assert game.run("scenario", file).code == 3 and game.editor.stats()["playing"]
    assert game.run("scenario", file, "--stop-play", "--dirty", "discard").code == 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_being_terminated_restores_the_editor(game):
    call = game.start("scenario", write(game, "long.toml", "wait_for = 'false'"))
    until(lambda: (game.state()["job"] or {}).get("action") == "wait-for")
    assert [scene["path"] for scene in game.editor.stats()["scenes"]] == [SCENE]
    call.send_signal(signal.SIGTERM)
    assert call.finish().code == 5
    assert game.run("jobs").out == "No jobs.\n"


def test_broken_code_is_red_and_a_step_that_cannot_be_taken_is_no_verdict(closed):
    game = closed.launch(play_reloads=False)
    file = write(game, "keys.toml", "key = 'W'")
    run = game.run("scenario", file)
    assert run.code == 5 and "Input System" in run.err and not game.editor.settle()["playing"]
    game.greet("Oops")
    run = game.run("scenario", file, "--junit", "play.xml")
    assert run.code == 1 and "CS0103" in run.out
    assert "Player.cs(16)" in ElementTree.parse(game.path / "play.xml").findtext(".//failure")
