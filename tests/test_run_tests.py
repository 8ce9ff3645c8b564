"""`test`: choosing tests, reporting them, and leaving the user's work alone."""

import json
from xml.etree import ElementTree

import pytest
from harness import HEALTH, SCENE, until
from suites import EDIT_PASSED, EDIT_SKIPPED, PROBE, line_of, moods, until_running, with_suites, written

from bridge_py import Bridge, UsageError

MENU = "Assets/Scenes/Menu.unity"


@pytest.fixture(scope="module")
def suite(shared_game):
    return with_suites(shared_game()).launch()


def ran(game, **options):
    result = Bridge(game.path).test(cases=True, **options).result
    return sorted(case["name"].partition("(")[0].rpartition(".")[2] for case in result["cases"])


def test_green_is_one_line_that_names_no_test(suite):
    run = suite.run("test")
    assert run.code == 0 and run.out.count("\n") == 1
    assert run.out.startswith(f"EditMode: {EDIT_PASSED} passed, {EDIT_SKIPPED} skipped (")


def test_each_failure_has_its_message_file_and_line(suite):
    with moods(suite, "asserts", "throws", "logs"):
        run, github = suite.run("test"), suite.run("test", "--format", "github")
    assert run.code == github.code == 1 and "\x1b" not in run.out and "HealthTests" not in run.out
    at = {text: line_of(suite, PROBE, text) for text in ("cross", "boom", "unexpected")}
    assert f'{PROBE}({at["cross"]}): FAILED Probe.Moods.Asserts\n  | Expected: "calm"\n' in run.out
    assert f"{PROBE}({at['boom']}): FAILED Probe.Moods.Throws\n  | System.InvalidOperationException : boom" in run.out
    assert f"{PROBE}({at['unexpected']}): FAILED Probe.Moods.Logs" in run.out
    assert f"::error file={PROBE},line={at['cross']},title=Probe.Moods.Asserts::Expected" in github.out


@pytest.mark.parametrize(("mood", "failed"), [("teardown", "Probe.Moods"), ("setup", "Probe.MoreMoods.Rests")])
def test_a_fixture_that_fails_outside_its_tests_is_red_until_it_is_run_again(suite, mood, failed):
    bridge = Bridge(suite.path)
    with moods(suite, mood):
        assert [failure["name"] for failure in bridge.test().failures] == [failed]
    assert bridge.test(failed=True).ok
    assert bridge.test(failed=True).code == "no_tests"


def test_tests_never_run_against_old_code(suite):
    source = (suite.path / HEALTH).read_text()
    with written(suite, HEALTH, source.replace("Current + amount", "Current")):
        run = suite.run("test")
        assert run.code == 1 and "FAILED Game.Tests.HealthTests.HealingStopsAtTheMaximum" in run.out
        suite.write(HEALTH, source.replace("Current + amount", "Current +"))
        run = suite.run("test", "--junit", "Logs/broken.xml")
        assert run.code == 1 and "error CS1525" in run.out and "No test ran." in run.out
        assert HEALTH in ElementTree.parse(suite.path / "Logs/broken.xml").find(".//failure").text
    assert suite.run("test").code == 0


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({"filter": "Probe.Moods.Asserts"}, ["Asserts"]),
        ({"filter": "asserts"}, ["Asserts", "AssertsToo"]),
        ({"filter": "MoreMoods"}, ["Rests"]),
        ({"filter": "Moods"}, ["Asserts", "AssertsToo", "Ignored", "Logs", "Throws", "Waits", "Wipes"]),
        ({"filter": "Game.Tests", "category": "combat"}, ["AStrongBlowKills"]),
        ({"filter": "DamageLowersHealth(30,70)"}, ["DamageLowersHealth"]),
        ({"filter": ["rests", "Game.Tests.HealthTests.DamageLowersHealth"]}, ["DamageLowersHealth"] * 2 + ["Rests"]),
        ({"filter": "Rests", "assembly": "game.tests", "mode": "all"}, ["Rests"]),
        ({"filter": "wipe"}, []),
        ({"assembly": "Game.PlayTests"}, []),
    ],
)
def test_filters_choose_what_people_expect(suite, options, names):
    assert ran(suite, **options) == names
    assert suite.effects() == []


def test_an_explicit_test_runs_by_its_full_name(suite):
    assert ran(suite, filter="Probe.Moods.Wipes") == ["Wipes"] and suite.effects() == ["wiped"]
    (suite.path / "effects.txt").unlink()


def test_a_run_of_no_test_is_not_a_pass(suite):
    run = suite.run("test", "--filter", "[nothing", "--json")
    assert (run.code, run.json["code"]) == (1, "no_tests") and "--filter '[nothing'" in run.json["error"]
    assert Bridge(suite.path).test(filter="Ignored").code == "no_tests"
    assert suite.run("test", "--filter", "nothing", "--allow-empty").code == 0
    assert suite.run("test", "--filter", " ").code == 2


def test_list_runs_nothing(suite):
    reloads = suite.editor.stats()["reloads"]
    run = suite.run("test", "--list", "--mode", "all", "--filter", "Waits")
    assert run.out == "EditMode  Probe.Moods.Waits\nPlayMode  Probe.Playing.Waits\n2 tests.\n"
    assert suite.editor.stats()["reloads"] == reloads


def test_failed_reruns_what_still_fails(suite):
    with moods(suite, "asserts", "throws"):
        ran(suite)
    assert ran(suite, filter="Throws") == ["Throws"]
    assert ran(suite, failed=True) == ["Asserts"]
    assert ran(suite, failed=True) == []


def test_cases_that_share_a_name_are_told_apart_and_a_failed_set_up_counts_each_once(suite):
    source = """using System.IO; using NUnit.Framework;
    public class Twins
    {
        [OneTimeSetUp] public void Begin() => Assert.IsFalse(File.Exists("setup.on"));
        [TestCase(1), TestCase(1L)] public void Alike(object number) => Assert.IsTrue(number is int);
    }"""
    bridge, second = Bridge(suite.path), "Twins.Alike(1 GeneratedTestCase2)"
    with written(suite, "Assets/Tests/EditMode/Twins.cs", source):
        bridge.test()
        assert [failure["name"] for failure in bridge.test(failed=True).failures] == [second]
        with moods(suite, "setup"):
            assert [failure["name"] for failure in bridge.test(filter="Twins").failures] == ["Twins.Alike(1)", second]


def test_play_mode_tests_save_no_edited_asset_unasked(suite):
    material = "Assets/Materials/Goblin.mat"
    saved, runs = (suite.path / material).read_text(), suite.editor.stats()["test_runs"]
    loaded = f'AssetDatabase.LoadAssetAtPath<Material>("{material}")'
    tint = f'var m = {loaded}; Undo.RecordObject(m, "Tint"); m.color = new Color(0, 1, 1, 1);'
    assert suite.run("compile").code == suite.run("exec", tint).code == 0
    run = suite.run("test", "--mode", "all")
    assert (suite.path / material).read_text() == saved
    assert run.code == 3 and material in run.err and suite.editor.stats()["test_runs"] == runs
    assert suite.run("test", "--mode", "all", "--filter", "Rests").code == 0
    assert suite.run("test", "--mode", "PlayMode", "--dirty", "save").code == 0
    assert (suite.path / material).read_text() != saved


def test_junit_has_every_case_also_after_a_timeout(suite):
    with moods(suite, "asserts"):
        with moods(suite, "waits"):
            late = suite.run("test", "--junit", "Logs/out.xml", "--detach", "--json")
            assert late.code == 4 and late.json["error"].endswith("--junit Logs/out.xml")
        run = suite.run("wait", late.json["id"], "--junit", "Logs/out.xml", "--json")
    assert run.code == 1 and "cases" not in run.result
    report = ElementTree.parse(suite.path / "Logs/out.xml").getroot()
    assert [report.get(key) for key in ("tests", "failures", "skipped")] == ["12", "1", "2"]
    case = report.find(".//testcase[failure]")
    assert [case.get(key) for key in ("classname", "name", "file")] == ["Probe.Moods", "Asserts", PROBE]
    assert report.find(".//testcase[@name='Ignored']/skipped").get("message") == "not today"
    assert suite.run("test", "--junit", "Assets").code == 2


def test_a_listing_is_never_written_as_a_report_without_failures(suite, tmp_path):
    assert suite.run("test", "--list", "--junit", tmp_path / "out.xml").code == 2
    with pytest.raises(UsageError, match="runs no test"):
        Bridge(suite.path).test(list=True, junit=tmp_path / "out.xml")
    assert not (tmp_path / "out.xml").exists()


def test_junit_of_an_earlier_run_does_not_outlast_an_interrupted_one(suite, tmp_path):
    def interrupt(*_):
        raise KeyboardInterrupt

    (report := tmp_path / "out.xml").write_text('<testsuites tests="1" failures="0"/>')
    with pytest.raises(KeyboardInterrupt):
        Bridge(suite.path, trace=interrupt).test(junit=report)
    assert ElementTree.parse(report).getroot().get("failures") == "1"


def test_unsaved_work_is_named_and_touched_only_when_asked(suite):
    editor, prefab = suite.editor, "Assets/Door.prefab"
    saved = (suite.path / MENU).read_text()
    door = "--- !u!1 &1\nGameObject:\n  m_Name: Door\n  m_TagString: {}\n".format
    suite.write(prefab, door("Untagged"))

    def make_dirty(untitled):
        editor.do("open_scene", path=SCENE)
        editor.do("open_scene", path=MENU, additive=True)
        editor.do("dirty_scene", path=MENU, content=saved + "# edited\n")
        editor.do("open_prefab", path=prefab, edited=door("Finish"))
        if untitled:
            editor.do("new_scene", additive=True)
            editor.do("dirty_scene", path="")

    make_dirty(untitled=True)
    run = suite.run("test")
    assert run.code == 3 and all(name in run.err for name in (MENU, prefab, "untitled", "--dirty save"))
    assert SCENE not in run.err
    assert suite.run("test", "--dirty", "save").code == 3
    assert suite.run("test", "--dirty", "discard").code == 0
    assert ((suite.path / MENU).read_text(), (suite.path / prefab).read_text()) == (saved, door("Untagged"))

    make_dirty(untitled=False)
    assert suite.run("test", "--dirty", "save").code == 0
    assert (suite.path / MENU).read_text().endswith("# edited\n") and "Finish" in (suite.path / prefab).read_text()
    stats = editor.stats()
    assert stats["dialogs"] == 0 and [scene["path"] for scene in stats["scenes"]] == [SCENE, MENU]


def test_version_1_gets_progress_and_then_its_result(suite):
    with moods(suite, "asserts", "waits"):
        suite.post({"id": "ab-1", "action": "run-tests", "params": {"testMode": "EditMode", "filter": "Probe;Nothing"}})
        update = until(lambda: "Waits" in json.dumps(now := suite.read("response-ab-1.json")) and now)
        assert update["status"] == "running" and update["failures"][0]["name"] == "Probe.Moods.Asserts"
        assert update["progress"] == {"current": 5, "total": 7, "currentTest": "Probe.Moods.Waits"}
        waiter = suite.start("wait", "ab-1", "--json")
    final = waiter.finish()
    assert (final.code, final.json["status"]) == (1, "failure")
    assert [final.result[key] for key in ("passed", "failed", "skipped")] == [5, 1, 2]
    assert "calm" in final.result["failures"][0]["message"]
    none = suite.exchange({"id": "ab-2", "action": "run-tests", "params": {"filter": "Nothing"}})
    assert none["status"] == "success" and none["result"]["passed"] == 0
    run = suite.run("run-tests", "--mode", "EditMode", "--filter", "WeaponTests", "--format", "json")
    assert run.code == 0 and run.result["passed"] == 1


def test_progress_names_the_running_test(suite):
    with moods(suite, "waits"):
        call = suite.start("test", "--verbose")
        until_running(suite, "Waits")
        assert "running EditMode tests, 9 of 12: Probe.Moods.Waits" in suite.run("status").out
        assert any("Probe.Moods.Waits" in line for line in call.stderr)
    assert call.finish().code == 0


def test_five_thousand_tests_give_a_small_answer(suite):
    methods = "".join(f'[Test] public void T{n}() => Assert.IsFalse(File.Exists("all.on"));\n' for n in range(50))
    classes = "".join(f"public class C{n} {{\n{methods}}}\n" for n in range(100))
    source = f"using System.IO; using NUnit.Framework; namespace Many {{\n{classes}}}"
    with written(suite, "Assets/Tests/EditMode/Many.cs", source):
        assert suite.run("test", "--filter", "Many").out.startswith("EditMode: 5000 passed (")
        listed = suite.run("test", "--list")
        with moods(suite, "all"):
            red = suite.run("test")
    assert len(listed.out) < 8000 and "--full lists all" in listed.out
    assert red.code == 1 and len(red.out) < 8000 and "more failures; --full" in red.out and "5000 failed" in red.out
