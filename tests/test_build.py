"""Building a player, directly or through the project's own method."""

import json
import shutil

import pytest
from harness import PLAYER, ROOT, SCENE, until

from bridge_py.cli.build_profiles import editor_params

PROFILES = ".agents-unity-bridge/build.json"


def with_builder(game):
    shutil.copy(ROOT / "tests/probes/BuildProbe.cs", game.path / "Assets/Editor")
    return game.launch(installed_targets=["Android", "iOS"])


@pytest.fixture(scope="module")
def studio(shared_game):
    return with_builder(shared_game().add_probe("ProfileProbe"))


@pytest.fixture
def game(studio):
    """Whatever a test built, the settings are as they were and no dialog has opened."""
    before = settings(studio)
    yield studio
    assert settings(studio) == before and studio.editor.stats()["dialogs"] == 0


def settings(game):
    game.editor.settle()
    return game.editor.do("call", method="Studio.Builder.Settings")


def method(game, name, *args):
    return game.run("build", "--method", f"Studio.Builder.{name}", *args)


@pytest.mark.parametrize("reloads", [False, True])
def test_a_build_has_the_enabled_scenes_and_tells_its_place_and_size(game, reloads):
    game.editor.set(reload_after_build=reloads)
    result = game.run("build", "--json").result
    game.editor.set(reload_after_build=False)
    player = game.path / result["output"]
    assert player.exists() and player.parent == game.path / "Builds" / result["target"] and player.stem == "Goblin Run"
    data = player.with_name("Goblin Run_Data")
    assert result["size_bytes"] == sum(file.stat().st_size for file in data.iterdir())
    assert (data / "level1").read_text() == (game.path / SCENE).read_text()
    assert game.effects() == ["other", "None", "False"]


def test_the_output_is_relative_to_the_caller_and_green_is_one_line(game):
    run = game.run("build", "--output", "../Out/v1.2", "--development", "--scene", "Main", cwd=game.path / "Assets")
    assert run.code == 0 and run.out.startswith("Built Out/v1.2/Goblin Run.") and run.out.count("\n") == 1
    assert [file.name for file in (game.path / "Out/v1.2").glob("*/level*")] == ["level0"]
    assert game.effects()[1] == "Development"


def test_another_target_is_built_with_its_symbols_loaded_and_then_left(game):
    run = game.run("build", "--target", "android", "--output", "Out/game.aab")
    assert run.code == 0 and (game.path / "Out/game.aab").exists()
    assert game.effects() == ["android", "None", "True"]


def test_unitys_build_profile_is_off_for_another_target_and_comes_back(game):
    game.editor.do("call", method="ProfileProbe.Activate")
    assert game.run("build", "--method", "ProfileProbe.Note").code == 0 and game.effects() == ["Demo"]
    assert game.run("build", "--method", "ProfileProbe.Note", "--target", "Android").code == 0
    assert game.effects() == ["none"]
    assert game.run("build", "--method", "ProfileProbe.Deactivate").code == 0
    assert game.editor.do("call", method="ProfileProbe.Active") == "Demo"
    game.editor.do("call", method="ProfileProbe.Deactivate")


def test_keep_target_stays_and_says_so(game):
    home = settings(game).split()[0]
    assert "The active target is now Android." in game.run("build", "--target", "Android", "--keep-target").out
    assert settings(game) == "Android False"
    assert game.run("build", "--target", home, "--keep-target").code == 0


@pytest.mark.parametrize(
    ("guard", "args", "ending"),
    [
        ("UNITY_EDITOR", [], "Compile failed with 1 error."),
        ("!UNITY_EDITOR", [], "The build failed with 2 errors."),
        ("UNITY_ANDROID", ["--target", "Android"], "Compile failed with 1 error."),
    ],
)
def test_broken_scripts_fail_the_build_with_their_place(game, guard, args, ending):
    original = (game.path / PLAYER).read_text()
    game.write(PLAYER, f"{original}#if {guard}\nclass Broken {{ Oops field; }}\n#endif\n")
    run = game.run("build", "--output", "Never", *args)
    game.write(PLAYER, original)
    assert run.code == 1 and run.out.count(f"{PLAYER}(") == 1 and "error CS0246" in run.out
    assert run.out.endswith(ending + "\n") and not (game.path / "Never").exists()


def test_a_callback_that_throws_is_never_green_unasked(game):
    stopped = game.run("build", "--env", "CALLBACK=stops", "--allow-errors")
    assert stopped.code == 1 and stopped.out.count("No licence") == 1
    logged = game.run("build", "--env", "CALLBACK=throws")
    assert logged.code == 1 and "No version file" in logged.out and "--allow-errors" in logged.out
    assert game.run("build", "--env", "CALLBACK=throws", "--allow-errors").code == 0


def test_a_cancelled_build_is_red(game):
    game.editor.set(build_is_cancelled=True)
    run = game.run("build")
    game.editor.set(build_is_cancelled=False)
    assert (run.code, run.out) == (1, "The build was cancelled in Unity.\n")


def test_unsaved_scenes_are_refused_before_any_switch(game):
    game.green()
    game.editor.do("dirty_scene")
    reloads = game.editor.stats()["reloads"]
    run = game.run("build", "--target", "Android")
    assert run.code == 3 and SCENE in run.err and game.editor.stats()["reloads"] == reloads
    assert game.run("build", "--dirty", "discard").code == 0


def test_another_agents_play_mode_is_not_ended_for_a_build(game):
    assert game.run("play", "--agent", "ada").code == 0
    run = game.run("build", "--agent", "bob")
    assert run.code == 3 and "ada" in run.err and game.editor.stats()["playing"]
    assert game.run("build", "--agent", "bob", "--stop-play", "--force").code == 0


def test_a_changed_asset_is_not_saved_by_a_build_unasked(game):
    material = "Assets/Materials/Goblin.mat"
    loaded = f'AssetDatabase.LoadAssetAtPath<Material>("{material}")'
    assert game.run("exec", f"EditorUtility.SetDirty({loaded});").code == 0
    run = game.run("build", "--dirty", "discard")
    assert run.code == 3 and material in run.err
    # Unity marks assets too, such as a font that has drawn a new letter.
    assert game.run("build").code == 0
    assert (
        game.run("exec", f'var m = {loaded}; Undo.RecordObject(m, "Tint"); m.color = new Color(0, 1, 1, 1);').code == 0
    )
    run = game.run("build")
    assert run.code == 3 and material in run.err
    assert game.run("build", "--dirty", "save").code == 0
    assert game.run("exec", f"EditorUtility.IsDirty({loaded})", "--json").result["value"] is False


def test_a_build_is_refused_over_an_asset_that_changed_both_in_unity_and_on_disk(game):
    material = "Assets/Materials/Player.mat"
    loaded = f'AssetDatabase.LoadAssetAtPath<Material>("{material}")'
    tint = f'var m = {loaded}; Undo.RecordObject(m, "Tint"); m.color = new Color(0, 1, 1, 1);'
    assert game.run("exec", tint).code == 0
    game.editor.settle()
    original = (game.path / material).read_text()
    edited = original.replace("m_Name: Player", "m_Name: Player\n  m_CustomRenderQueue: 2345")
    game.write(material, edited)
    for dirty in ("refuse", "save", "discard"):
        run = game.run("build", "--dirty", dirty, "--output", "Builds/Conflict", "--json")
        assert (run.code, run.json["code"]) == (3, "asset_conflict") and material in run.json["error"]
    assert (game.path / material).read_text() == edited and not (game.path / "Builds/Conflict").exists()
    assert game.run("exec", f"{loaded}.color.r == 0 && EditorUtility.IsDirty({loaded})", "--json").result["value"]
    game.write(material, original)
    assert game.run("build", "--dirty", "save").code == 0


def test_a_step_of_a_batch_counts_its_output_from_the_caller(game):
    game.write("steps.txt", "build --output ../Stepped\n")
    assert game.run("batch", "../steps.txt", cwd=game.path / "Assets").code == 0
    assert list((game.path / "Stepped").glob("*_Data"))


@pytest.mark.parametrize("output", [".", "..", "Assets/Out", "Library/x", "Packages/manifest.json"])
def test_a_build_never_goes_among_the_projects_own_files(game, output):
    run = game.run("build", "--output", output, "--json")
    assert (run.code, run.json["code"]) == (3, "bad_output")


def test_a_folder_that_unity_would_empty_needs_overwrite(game):
    game.write("Notes/todo.txt", "mine")
    run = game.run("build", "--target", "iOS", "--output", "Notes")
    assert run.code == 3 and "--overwrite" in run.err and (game.path / "Notes/todo.txt").exists()
    assert game.run("build", "--target", "iOS", "--output", "Notes", "--overwrite").code == 0


@pytest.mark.parametrize(
    ("args", "hint"),
    [
        (["--target", "WebGL"], "Android"),
        (["--env", "secret"], "NAME=VALUE"),
        (["--method", "Plain"], "Type.Name"),
        (["--method", "A.B", "--development"], "--env"),
    ],
)
def test_wrong_usage_builds_nothing(game, args, hint):
    run = game.run("build", *args)
    assert run.code == 2 and hint in run.err and "secret" not in run.err


@pytest.mark.parametrize(
    ("name", "code", "text"),
    [
        ("Plain", 0, "Built Out/own.bin"),
        ("Notes", 0, "Unity reported no player build"),
        ("ExitsOnServers", 0, "Built Out/own.bin"),
        ("Switches", 0, "returned"),
        ("IgnoresFailure", 1, "Gone.unity"),
        ("Throws", 1, "threw InvalidOperationException: No keystore"),
        ("ReturnsFalse", 1, "returned false"),
        ("ReturnsCode", 1, "returned 7"),
        ("LogsError", 1, "Upload failed"),
        ("Plian", 1, "Did you mean Plain"),
        ("NeedsArgument", 1, "without parameters"),
        ("Later", 3, "async"),
        ("Exits", 3, "--allow-exit"),
    ],
)
def test_a_method_is_judged_by_all_that_it_shows(game, name, code, text):
    run = method(game, name)
    assert run.code == code and text in run.out + run.err


def test_the_environment_is_set_for_the_build_and_put_back(game):
    def variables():
        return [game.editor.do("call", method="Studio.Builder.Variable", args=[name]) for name in ("FLAVOUR", "HOME")]

    before = variables()
    assert method(game, "Notes", "--env", "FLAVOUR=a;b=c", "--env", "HOME=1", "--env", "HOME=2").code == 0
    assert game.effects() == ["a;b=c", "2"]
    assert method(game, "Throws", "--env", "FLAVOUR=x").code == 1
    assert variables() == before and before[0] == "unset"


def test_a_profile_gives_defaults_that_flags_beat(game):
    profile = {"method": "Builder.Notes", "env": {"FLAVOUR": "demo", "HOME": 3}, "timeout": 900, "description": "x"}
    (game.path / PROFILES).write_text(json.dumps({"profiles": {"demo": profile}}), encoding="utf-16")
    assert game.run("build", "--profile", "demo", "--env", "FLAVOUR=full").code == 0
    assert game.effects() == ["full", "3"]
    assert [editor_params(str(game.path), given)[1] for given in ({}, {"profile": "demo"})] == [300, 900]


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ('{"profiles": {"demos": {}}}', "demos"),
        ('{"profiles": {"demo": {"metod": "A.B"}}}', "Did you mean method"),
        ('{"profiles": {"demo": {"env": "A=B"}}}', "an object"),
        ('{"profiles": {"demo": {"timeout": -1}}}', "seconds"),
        ("[]", "profiles"),
        ("{", "line 1"),
    ],
)
def test_a_bad_profile_names_its_fault(game, text, hint):
    game.write(PROFILES, text)
    run = game.run("build", "--profile", "demo")
    assert run.code == 2 and "build.json" in run.err and hint in run.err


def test_version_1_gets_its_build_info(game):
    def build(**params):
        return game.exchange({"id": "b-1", "action": "build", "params": params})

    direct = build(development="true", output="Out/old", method="", env="")
    info = direct["buildInfo"]
    assert (direct["status"], info["buildResult"], info["method"]) == ("success", "Succeeded", "direct")
    assert info["outputPath"] == "Out/old" and info["sizeBytes"] > 0 and info["totalErrors"] == 0
    assert build(method="Studio.Builder.Notes", env="FLAVOUR=a; HOME=b;")["status"] == "success"
    assert game.effects() == ["a", "b"]
    failed = build(method="Studio.Builder.IgnoresFailure")
    assert (failed["status"], failed["buildInfo"]["buildResult"]) == ("failure", "Failed")
    assert build(method="UnityEditor.EditorApplication.EnterPlaymode")["code"] == "needs_instance"


def test_a_long_build_is_reported_as_our_job_and_not_as_a_dialog(game):
    game.hold("player_build")
    id = game.detach("build")
    until(lambda: game.state()["stall_ms"] > 4300)
    status, waited = game.run("status"), game.run("wait", id, "--timeout", "0.2")
    game.editor.do("release")
    assert waited.code == 4 and all("building" in text and "dialog" not in text for text in (status.out, waited.err))
    assert game.run("wait", id).code == 0


def test_cancelling_after_the_switch_switches_back(game):
    game.green()
    game.hold("compile")
    id = game.detach("build", "--target", "Android", "--output", "Never")
    game.editor.wait_for(holding="compile")
    assert game.run("cancel", id).code == 0
    game.editor.do("release")
    assert game.run("wait", id).code == 5 and not (game.path / "Never").exists()


def test_a_method_that_quits_unity_is_not_called_green(new_game):
    game = with_builder(new_game(unity="2021.3"))
    run = method(game, "Exits", "--allow-exit")
    assert run.code == 5 and "quit inside Studio.Builder.Exits" in run.err and "Out/own.bin" in run.err
