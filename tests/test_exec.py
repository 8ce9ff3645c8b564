"""exec: C# as people write it, run once in the Editor."""

import json
import os
import signal
import subprocess
import sys

import pytest
from harness import HEALTH, PROGRAM, until

from bridge_py import Bridge, NotRun


@pytest.fixture(scope="module")
def shared(shared_game):
    """One Editor for the snippets that change nothing."""
    game = shared_game()
    game.write(
        "Assets/Scripts/Secrets.cs",
        """using System.Threading.Tasks;
        class Secrets { static int count = 7; string Name { get; set; } = "hid"; Secrets() { }
            static int Twice(int x) => 2 * x;
            public static async void Fire() { await Task.Yield(); }
            [System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.NoInlining)]
            public static void Fail() => throw new System.InvalidOperationException("deep"); }
        public class Mover : UnityEngine.MonoBehaviour { public void StartCoroutine(object routine) { } }
        namespace UnityEditor { class File { } }""",
    )
    return game.launch()


def value(game, code, **options):
    response = Bridge(game.path).exec(code, **options)
    assert response.ok and response.result["returned"], response
    return response.result["value"]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("1 + 2", 3),
        ("-5", -5),
        ("return 1", 1),
        ("record Point(int X);\nnew Point(1) with { X = 2 }", {"X": 2}),
        ("return Player.Greeting();", "Ready"),
        ("Player.Greeting()", "Ready"),
        ("Application.unityVersion.Length > 0;", True),
        ("var a = 2; var b = 3;\na * b // the product", 6),
        ("var a = true; var b = 1; var c = 2; a ? b : c", 1),
        ("new { A = 1, B = new[] { 1, 2 }.Sum() }", {"A": 1, "B": 3}),
        ("using System.Text;\nusing static System.Math;\nnew StringBuilder().Append(Max(1, 2)).ToString()", "2"),
        ("int Square(int x) => x * x;\nreturn Square(4);", 16),
        ("public static int Half(int x) { return x / 2; }\nHalf(8)", 4),
        ("class Pair { public int A = 1; }\nreturn new Pair();", {"A": 1}),
        ("return 3.Inc();\nstatic class More { public static int Inc(this int x) => x + 1; }", 4),
        ('using (var r = new StringReader("x")) { return r.ReadToEnd(); }', "x"),
        ("foreach (var n in new[] { 1, 2 }) { if (n == 2) return n; }", 2),
        ("#if UNITY_EDITOR\nreturn 1;\n#else\nreturn 2;\n#endif", 1),
        ("typeof(Object).FullName + typeof(Random).FullName", "UnityEngine.ObjectUnityEngine.Random"),
        ("using Random = System.Random;\nnew Random(1).Next(1)", 0),
        ("using System.Diagnostics;\nDebug.Log(Stopwatch.IsHighResolution); 1", 1),
        ('new Game.Combat.Weapon("Axe", 3) != null && SceneManager.sceneCount == 1', True),
        ('"é \\" \\\\ 日本"', 'é " \\ 日本'),
        ("await Task.Delay(10); return EditorApplication.isPlaying;", False),
        ("await Task.Run(() => 5)", 5),
        ("Task.FromResult(5)", 5),
        ("async ValueTask<int> Later() { await Task.Delay(10); return 5; } return Later();", 5),
        ("Secrets.count + Secrets.Twice(2) + new Secrets().Name", "11hid"),
        ("await Task.Yield(); new[] { new Player() }.Select(p => p.speed).First()", 5.0),
        ("Enumerable.Repeat(Secrets.count, 2).ToArray()", [7, 7]),
        ('File.Exists("nothing") ? 0 : Secrets.count', 7),
    ],
)
def test_code_runs_as_people_write_it(shared, code, expected):
    assert value(shared, code) == expected


def test_nothing_null_and_the_empty_string_are_told_apart(shared):
    codes = ["var x = 1;", 'Console.Write("")', "await Task.Yield()", "if (true) return;", "null", '""', '"text"']
    assert [shared.run("exec", code).out for code in codes] == [
        *["Done; nothing was returned.\n"] * 4,
        *["null\n", '""\n', "text\n"],
    ]


def test_code_comes_from_a_file_or_stdin_in_any_common_encoding(shared):
    code = 'var s = @"a\\""é\n b";\r\n\r\nreturn s;\r\n'
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        (shared.path / "my snippet.txt").write_bytes(code.encode(encoding))
        assert shared.run("exec", "--file", "my snippet.txt", "--json").result["value"] == 'a\\"é\n b'
    for args in (["-"], []):
        piped = subprocess.run(
            [PROGRAM, "exec", "--json", *args], cwd=shared.path, input=code.encode(), capture_output=True
        )
        assert json.loads(piped.stdout)["result"]["value"] == 'a\\"é\n b'
    assert [shared.run("exec", *args).code for args in ([], [" "], ["1", "--file", "x"], ["1", "--depth", "9"])] == [
        2
    ] * 4


def test_compile_errors_point_at_the_callers_own_lines(shared):
    run = shared.run("exec", "using System.Text;\nclass A { int x = one; }\nvar y = Secrets.count;\n  y + two")
    assert run.code == 1
    assert sorted(line.partition(": The")[0] for line in run.out.splitlines()[:-1]) == [
        "snippet(2,19): error CS0103",
        "snippet(4,7): error CS0103",
    ]
    shared.write("try.txt", "\nreturn nope;")
    assert shared.run("exec", "--file", "try.txt").out.startswith("try.txt(2,8): error CS0103")
    assert shared.run("exec", "} class Escape {").code == 1


@pytest.mark.parametrize("first", ["var x = 1;", "await Task.Yield();"])
def test_an_exception_fails_with_the_callers_line_and_what_was_logged(shared, first):
    code = f'{first}\nDebug.Log("before");\nSecrets.Fail();\nreturn 1;'
    run = shared.run("exec", code)
    lines = run.out.splitlines()
    assert run.code == 1 and lines[:2] == ["log: before", "InvalidOperationException: deep"]
    assert "Secrets.cs:6" in lines[2] and lines[3:] == ["  | at snippet:3"]
    assert shared.run("exec", code, "--stacktrace", "none").out.count("\n") == 2


def test_an_awaitable_that_is_no_task_fails_the_snippet_that_returns_it(shared):
    run = shared.run("exec", "async ValueTask Later() { await Task.Yield(); Secrets.Fail(); } return Later();")
    assert run.code == 1 and "InvalidOperationException: deep" in run.out + run.err


def test_only_the_snippets_own_logs_are_returned_and_strict_fails_on_an_error(shared):
    code = 'await Task.Run(() => Debug.LogError("own")); while (!File.Exists("go")) await Task.Yield(); return 1;'
    code = code.replace("File.", "System.IO.File.")
    call = shared.start("exec", code, "--json")
    until(lambda: (shared.state()["job"] or {}).get("step") == "awaiting")
    shared.editor.do("log", message="the game's", type="error")
    shared.write("go", "")
    run = call.finish()
    assert run.code == 0 and [log["message"] for log in run.result["logs"]] == ["own"]
    assert shared.run("exec", code, "--strict").code == 1


@pytest.mark.parametrize(
    "code",
    [
        "EditorApplication.delayCall += () => { };",
        "new Mover().StartCoroutine(null);",
        "async void Later() { await Task.Yield(); } Later();",
        "Action later = async () => await Task.Yield(); later();",
        "Secrets.Fire();",
        "Task.Run(() => { });",
        "_ = Task.Delay(1);",
    ],
)
def test_work_that_would_outlive_the_reply_is_refused_unless_allowed(shared, code):
    bridge = Bridge(shared.path)
    assert bridge.exec(code, allow_async=True)
    with pytest.raises(NotRun, match="--allow-async"):
        bridge.exec(code)


def test_a_mention_of_such_work_in_text_is_not_refused(shared):
    assert value(shared, '"delayCall StartCoroutine( async void".Length > 0 // delayCall')


def test_options_check_usings_and_depth(shared):
    assert shared.run("exec", 'System.IO.File.WriteAllText("effects.txt", "ran")', "--check").out == "It compiles.\n"
    assert shared.effects() == []
    assert (
        value(
            shared,
            'new Health(3).Current + Regex.Matches("aa", "a").Count',
            usings="Game.Core, System.Text.RegularExpressions",
        )
        == 5
    )
    assert value(shared, "new { A = new { B = 1 } }", depth=2) == {"A": {"B": 1}}
    assert isinstance(value(shared, "new { A = new { B = 1 } }", depth=1)["A"], str)


def test_huge_and_endless_results_stay_bounded(shared):
    for code in (
        "new string('x', 5_000_000)",
        "IEnumerable<int> All() { for (var n = 0; ; n++) yield return n; } return All();",
        "for (var n = 0; n < 1000; n++) Debug.Log(n + new string('x', 200)); return \"the value\";",
    ):
        for args in ([], ["--json"]):
            run = shared.run("exec", code, *args)
            assert run.code == 0 and len(run.out) < 8192
    assert run.result["value"] == "the value"


def test_a_request_without_an_instance_brings_no_code(shared):
    response = shared.exchange({"id": "checkout", "action": "exec", "params": {"code": "1"}})
    assert (response["outcome"], response["code"]) == ("not_run", "needs_instance")


def test_identical_code_is_compiled_once_and_again_when_the_scripts_change(game):
    def run(**options):
        result = Bridge(game.path).exec("Game.Core.Health.Limit", **options).result
        return result["value"], result["cached"]

    game.edit(HEALTH, "public int Maximum", "public const int Limit = 1;\n        public int Maximum")
    game.green()
    assert [run(), run(), run(no_cache=True)] == [(1, False), (1, True), (1, False)]
    service = game.read("compiler/service.json")["pid"]
    game.edit(HEALTH, "Limit = 1", "Limit = 2")
    game.green()
    assert run() == (2, False)
    assert game.read("compiler/service.json")["pid"] == service
    game.greet("Oops")
    game.red()
    assert game.run("exec", "Player.Greeting()").out.endswith("the code that was loaded last.\nReady\n")


def test_a_snippet_that_never_returns_gives_exit_4_and_status_names_it(game):
    assert value(game, "1") == 1
    run = game.run("exec", 'while (!File.Exists("go")) System.Threading.Thread.Sleep(5); 1', "--timeout", "3", "--json")
    assert run.code == 4
    until(lambda: game.state()["stall_ms"] > 4100)
    status = game.run("status").out
    assert "blocked" in status and f"running the snippet (exec {run.json['id']})" in status
    game.write("go", "")
    assert game.run("wait", run.json["id"]).out == "1\n"


def test_a_reload_during_an_await_is_unknown_and_the_snippet_is_not_run_again(game):
    code = 'File.AppendAllText("effects.txt", "ran\\n"); EditorUtility.RequestScriptReload(); await Task.Delay(60000);'
    assert game.run("exec", code).code == 5
    assert value(game, "1") == 1 and game.effects() == ["ran"]


def test_snippets_run_while_play_mode_holds_a_compile_back(closed):
    game = closed.launch(compile_during_play=1)
    game.editor.do("enter_play")
    game.editor.wait_for(playing=True)
    game.editor.settle()
    game.greet('"New"')
    game.editor.do("refresh")
    assert value(game, "Player.Greeting()") == "Ready"


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_a_killed_compiler_is_replaced_unnoticed_and_a_wrong_one_is_named(game):
    assert value(game, "1") == 1
    os.kill(game.read("compiler/service.json")["pid"], signal.SIGKILL)
    assert value(game, "2") == 2
    run = game.run("exec", "3", "--csc", "nowhere/csc.dll")
    assert run.code == 3 and "nowhere/csc.dll does not exist" in run.err


@pytest.mark.parametrize(("unity", "culture"), [("2021.3", "tr-TR"), ("6000.5", "de-DE")])
def test_the_oldest_and_newest_unity_run_snippets_in_any_culture(new_game, unity, culture):
    game = new_game("Mein Spiel 게임", unity=unity).launch(culture=culture)
    assert game.run("exec", "new Player().speed + 0.5").out == "5.5\n"
