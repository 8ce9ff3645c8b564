"""`verify`, its baseline, and the player's scripts."""

import json
import shutil

import pytest
from harness import PLAYER, SCENE
from suites import EDIT_PASSED, moods, switched, with_suites, written

from bridge_py import Bridge

BASELINE = "unity-bridge-baseline.json"
TOOL = "Assets/Scripts/Tool.cs"
EDITOR_ONLY = "using UnityEditor;\nclass Tool { bool Busy => EditorApplication.isCompiling; }\n"


@pytest.fixture(scope="module")
def suite(shared_game):
    return with_suites(shared_game()).launch()


def test_green_is_one_line_and_the_player_is_compiled_only_after_runtime_code_changed(suite):
    def player():
        return Bridge(suite.path).verify(skip="tests").result["parts"]["player"]["summary"]

    run = suite.run("verify")
    assert run.code == 0 and run.out.count("\n") == 1 and f"tests: {EDIT_PASSED} passed" in run.out
    assert player() == "unchanged"
    with written(suite, "Assets/Editor/Note.cs", "class Note { }"):
        assert player() == "unchanged"
        with written(suite, "Assets/Scripts/More.cs", "class More { }"):
            assert player().startswith("compiled for Standalone")


@pytest.mark.parametrize("awkward", [False, True])
def test_editor_code_in_a_runtime_script_passes_the_gate_and_fails_the_player(suite, awkward):
    bridge = Bridge(suite.path)
    switches = {"player_errors_set_failure_flag": awkward, "player_scripts_count_as_build": not awkward}
    with switched(suite, **switches), written(suite, TOOL, EDITOR_ONLY):
        run = suite.run("compile", "--player")
        assert run.code == 1 and f"{TOOL}(1,7): error CS0246" in run.out
        assert bridge.compile().ok
        result = bridge.verify()
        assert [name for name, status in result.parts.items() if status == "failed"] == ["player"]
        assert bridge.verify(skip="player").ok


def test_a_target_brings_its_own_symbols(suite):
    with written(suite, TOOL, "#if UNITY_ANDROID\n#error only on phones\n#endif\n"):
        assert "player's scripts compile" in suite.run("compile", "--player").out
        assert Bridge(suite.path).compile(player=True, target="android").errors[0]["line"] == 2
    for target, hint in (("iOS", "build support"), ("Toaster", "no build target")):
        run = suite.run("compile", "--player", "--target", target)
        assert run.code == 2 and hint in run.err and "Android" in run.err


def test_every_problem_comes_in_one_report(suite):
    noisy = '[UnityEditor.InitializeOnLoad] class Noisy {\nstatic Noisy() => UnityEngine.Debug.LogError("at load"); }'
    with (
        written(suite, "Assets/Water.shader", 'Shader "Water" {\n#warning wet\n#include "Waves.hlsl"\n}'),
        written(suite, "Assets/Waves.hlsl", "\n\n#error no waves"),
        written(suite, "Assets/Sum.compute", "#error no sum"),
        written(suite, "Assets/Editor/Noisy.cs", noisy),
        moods(suite, "asserts"),
    ):
        run = suite.run("verify")
        assert run.code == 1 and run.out.endswith("Not verified: shaders, tests, logs failed.\n")
        assert "Assets/Waves.hlsl(3): error shader: no waves\nAssets/Sum.compute(1): error shader" in run.out
        assert "Assets/Editor/Noisy.cs(2): error logged: at load" in run.out and "FAILED Probe.Moods.Asserts" in run.out
        assert "wet" not in run.out and "expected" not in run.out
        github = suite.run("verify", "--format", "github").out
        assert "::error file=Assets/Waves.hlsl,line=3" in github and "title=Probe.Moods.Asserts" in github
        assert suite.run("verify", "--skip", "shaders", "--skip", "tests").code == 0


def test_a_shader_that_nothing_has_drawn_with_is_compiled(suite):
    source = 'Shader "Unused" { SubShader { Pass {\n#error never drawn\n} } }'
    with switched(suite, shader_errors_at_import=False), written(suite, "Assets/Unused.shader", source):
        run = suite.run("verify", "--skip", "tests", "--skip", "player")
    assert run.code == 1 and "Assets/Unused.shader(2): error shader: never drawn" in run.out


def test_without_a_graphics_device_shaders_are_not_called_checked(suite):
    source = 'Shader "Blind" { SubShader { Pass {\n%s\n} } }'
    only = ("verify", "--skip", "tests", "--skip", "player")
    with switched(suite, no_graphics=True):
        with written(suite, "Assets/Blind.shader", source % ""):
            run = suite.run(*only)
            assert run.code == 0 and "shaders: not run" in run.out and "-nographics" in run.out
            assert suite.run(*only, "--json").result["parts"]["shaders"]["status"] == "not_run"
        with written(suite, "Assets/Blind.shader", source % "#error at import"):
            assert suite.run(*only, "--json").result["parts"]["shaders"]["status"] == "failed"


def test_a_dedicated_server_is_compiled_with_its_own_symbols(suite):
    bridge = Bridge(suite.path)
    with written(suite, TOOL, "#if UNITY_SERVER && !UNITY_EDITOR\n#error only on servers\n#endif\n"):
        assert bridge.verify(skip="tests").ok
        with switched(suite, dedicated_server=True):
            assert bridge.verify(skip="tests").parts["player"] == "failed"


def test_broken_scripts_stop_the_rest_and_no_part_looks_clean(suite):
    with written(suite, TOOL, "class {"):
        result = Bridge(suite.path).verify(save_baseline=True)
    assert result.errors[0]["file"] == TOOL and not (suite.path / BASELINE).exists()
    assert [result.parts[name] for name in ("compile", "shaders", "tests", "player")] == ["failed", *["not_run"] * 3]


def test_a_filter_that_matches_nothing_fails(suite):
    run = suite.run("verify", "--filter", "nothing")
    assert run.code == 1 and "--filter 'nothing'" in run.out


def test_the_smoke_run_fails_on_an_exception_and_always_stops(suite):
    assert suite.run("verify", "--play", "0.05", "--skip", "tests").code == 0
    source = (suite.path / PLAYER).read_text().replace('Debug.Log("Player spawned")', "throw new System.Exception()")
    with written(suite, PLAYER, source):
        run = suite.run("verify", "--play", "0.05", "--skip", "logs", "--skip", "tests", "--skip", "player")
    assert run.code == 1 and f"{PLAYER}(21): error logged: Exception" in run.out and "play failed" in run.out
    stats = suite.editor.stats()
    assert not stats["playing"] and not stats["run_in_background"]


def test_a_baseline_leaves_only_what_is_new(suite):
    old, bridge = "class Tool { void Old() { int old; } }", Bridge(suite.path)
    assert "--save-baseline" in suite.run("verify", "--baseline").err
    with written(suite, TOOL, old), written(suite, BASELINE, "{"), moods(suite, "asserts"):
        assert suite.run("verify", "--baseline").code == 2
        assert suite.run("verify", "--save-baseline", "--skip", "tests").code == 2
        assert suite.run("verify", "--save-baseline").code == 0
        text = (suite.path / BASELINE).read_text()
        assert json.loads(text)["failing_tests"] == ["EditMode Probe.Moods.Asserts"] and str(suite.path) not in text
        run = suite.run("verify", "--baseline", "--warnings-as-errors")
        assert run.code == 0 and "2 known problems" in run.out

        suite.write(TOOL, "\n\n" + old + "\nclass Other { void New() { int old; } }")
        assert not bridge.verify(baseline=True, warnings_as_errors=True).ok
        with moods(suite, "throws"):
            result = bridge.verify(baseline=True)
        assert [failure["name"] for failure in result.failures] == ["Probe.Moods.Throws"]
        assert not result.ok and [warning["code"] for warning in result.warnings] == ["CS0168"]

        suite.write(BASELINE, '{"format": 2}')
        assert "format 1" in suite.run("verify", "--baseline").err


def test_a_project_without_tests_passes_and_says_so(closed):
    shutil.rmtree(closed.path / "Assets/Tests")
    game = closed.launch()
    game.editor.do("dirty_scene", path=SCENE)
    run = game.run("verify")
    assert run.code == 0 and "no EditMode tests" in run.out
    assert game.run("test", "--json").json["code"] == "no_tests"

    game.write("Packages/manifest.json", '{"dependencies": {"com.unity.nuget.newtonsoft-json": "3.2.1"}}')
    run = game.run("test")
    assert run.code == 3 and "com.unity.test-framework" in run.err
    run = game.run("verify")
    assert run.code == 0 and "no Test Framework" in run.out
