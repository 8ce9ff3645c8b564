"""console and log."""

import signal
import sys

import pytest
from harness import BROKEN_LINE, until


def entries(game, *args):
    # A round trip first, so that everything logged so far has reached the file.
    assert game.run("get-status").code == 0
    return game.run("console", "--json", *args).result["entries"]


def seen(game, *args):
    return [(entry["type"], entry["message"], entry["count"]) for entry in entries(game, *args)]


def test_what_is_logged_can_be_read_at_once_and_stays_text(game):
    message = 'é 日本 🎮 {0} "q" \\ 2027-01-02T10:00:00Z'
    assert game.run("log", message, "--type", "Warning").code == 0
    assert game.editor.stats()["console"][-1]["message"] == message
    assert game.run("console").out.startswith(f"warning: {message}\n")
    game.run("log", "\x1b[2Jwipe\n::error::forged")
    assert "log: \\x1b[2Jwipe\n  | ::error::forged\n" in game.run("console").out


def test_the_limit_applies_after_the_filters(game):
    game.editor.do("log", message="Old failure", type="exception")
    game.editor.do("log", message="chatter {i}", count=100)
    assert seen(game, "--type", "error", "--limit", "1") == [("exception", "Exception: Old failure", 1)]
    assert [m for _, m, _ in seen(game, "--grep", r"CHATTER 9\d", "--limit", "2")] == [
        "chatter 98",
        "chatter 99",
    ]
    assert "The newest 30 of 101; --limit shows more." in game.run("console").out
    assert {game.run("console", "--grep", bad).code for bad in ("(", "a{99999999999999}", "(" * 3000)} == {2}


def test_a_cursor_gives_only_what_is_new_across_reloads_and_launches(game):
    game.run("log", "same")
    cursor = game.run("console", "--json").result["cursor"]
    assert seen(game, "--since", cursor) == []
    game.editor.do("request_reload")
    game.editor.settle()
    game.run("log", "same")
    assert seen(game, "--since", cursor) == [("log", "same", 1)]
    assert seen(game) == [("log", "same", 2)]
    game.editor.kill()
    game.launch().run("log", "next run")
    assert seen(game, "--since", cursor) == seen(game) == [("log", "next run", 1)]


def test_stack_traces_show_the_users_frames_all_frames_or_none(game):
    game.write("Assets/Scripts/Noisy.cs", 'class Noisy { static void Go() => UnityEngine.Debug.LogError("no"); }')
    game.green()
    game.editor.do("call", method="Noisy.Go")
    stacks = {mode: entries(game, "--stacktrace", mode)[-1]["stack"] for mode in ("none", "user", "full")}
    assert stacks["none"] == ""
    assert stacks["user"] == entries(game)[-1]["stack"] == "Noisy:Go () (at Assets/Scripts/Noisy.cs:1)"
    assert "UnityEngine.Debug:LogError" in stacks["full"]


def test_repeats_are_folded_and_do_not_push_out_the_first_error(game):
    game.editor.do("log", message="the cause", type="error")
    game.editor.do("log", message="the symptom", type="exception", count=10_000, thread=True)
    assert seen(game) == [("error", "the cause", 1), ("exception", "Exception: the symptom", 10_000)]
    assert "(x10000)" in game.run("console").out


def test_a_flood_keeps_the_log_and_the_output_bounded_and_the_first_error_in_it(game):
    game.editor.do("log", message="the cause", type="error")
    game.editor.do("log", message="line {i} " + "x" * 2000, count=3000)
    game.editor.do("log", message="y" * 1_000_000)
    assert seen(game, "--type", "error") == [("error", "the cause", 1)]
    assert (game.folder / "console.jsonl").stat().st_size <= 4 << 20
    text, envelope = game.run("console"), game.run("console", "--json")
    assert len(text.out) < 8192 and len(envelope.out) < 8192 and envelope.json["omitted"]
    assert "--full" in text.out and "no longer fit" in text.out
    assert len(entries(game, "--full", "--limit", "1")[0]["message"]) > 15_000


@pytest.mark.parametrize("flags", [0, 1 | 1 << 9], ids=["all hidden", "collapsed errors only"])
def test_the_windows_toggles_and_search_hide_nothing_and_are_left_as_they_were(game, flags):
    game.editor.do("set_console", flags=flags, search="unrelated")
    game.editor.do("drop_log_callback")
    game.editor.do("log", message="hidden é", type="warning", count=2)
    assert seen(game) == [("warning", "hidden é", 2)]
    rows = game.exchange({"id": "logs", "action": "get-console-logs"})["consoleLogs"]
    assert [(row["message"], row["count"]) for row in rows] == [("hidden é", 2)]
    stats = game.editor.stats()
    assert (stats["console_flags"], stats["console_search"], stats["console_readers"]) == (
        flags,
        "unrelated",
        0,
    )


def test_get_console_logs_counts_across_a_console_that_it_reads_in_parts(game):
    game.editor.do("log", message="again", type="warning", count=3)
    game.editor.do("log", message="between", count=4100)
    game.editor.do("log", message="row {i}", type="warning", count=2)
    game.editor.do("log", message="again", type="warning")
    rows = game.run("get-console-logs", "--limit", "3", "--json").result
    assert [(row["message"], row["count"]) for row in rows] == [("row 0", 1), ("row 1", 1), ("again", 4)]
    assert [row["count"] for row in game.run("get-console-logs", "--filter", "Log", "--json").result][-1] == 4100


def test_capture_recovers_by_itself_when_the_callback_dies(game):
    game.editor.do("drop_log_callback")
    game.editor.do("log", message="missed")
    until(lambda: "missed" in game.run("console").out)
    game.editor.do("log", message="heard")
    assert seen(game) == [("log", "missed", 1), ("log", "heard", 1)]


@pytest.mark.parametrize("collapse", [0, 1])
def test_what_is_logged_while_we_are_not_loaded_is_captured_once_for_each_time(closed, collapse):
    closed.write("Assets/Early/A.asmdef", '{"name": "A"}')
    closed.write(
        "Assets/Early/Early.cs",
        '[UnityEditor.InitializeOnLoad] class Early { static Early() => UnityEngine.Debug.Log("early"); }',
    )
    game = closed.launch()
    game.editor.do("set_console", flags=0b111 << 7 | collapse)
    for loads in (1, 2, 3):
        assert seen(game) == [("log", "early", loads)]
        game.editor.do("request_reload")
        game.editor.settle()


@pytest.mark.parametrize("callbacks", [True, False])
def test_compile_errors_survive_clear_and_go_once_fixed(closed, callbacks):
    game = closed.launch(compiler_messages_reach_callbacks=callbacks)
    game.greet("Oops")
    game.red()
    game.red("--force")
    assert seen(game) == [("error", BROKEN_LINE, 1)]
    game.run("log", "gone soon")
    assert game.run("console", "--clear").code == 0
    assert seen(game) == [("error", BROKEN_LINE, 1)]
    assert [row["message"] for row in game.editor.stats()["console"]] == [BROKEN_LINE]
    game.greet('"Fixed"')
    game.green()
    assert seen(game) == []


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_follow_prints_each_new_entry_once_across_a_reload(game):
    game.run("log", "one")
    call = game.start("console", "--follow")
    assert call.stdout.readline() == "log: one\n"
    game.editor.do("request_reload")
    game.run("log", "two", "--type", "error")
    assert call.stdout.readline() == "error: two\n"
    call.send_signal(signal.SIGINT)
    run = call.finish()
    assert (run.code, run.out) == (0, "")
    assert game.run("console", "--follow", "--timeout", "0.1").code == 0


def test_without_unitys_console_internals_logs_are_still_captured(closed):
    game = closed.launch(missing=["UnityEditor.LogEntries"])
    game.editor.do("log", message="heard")
    assert seen(game) == [("log", "heard", 1)]
    run = game.run("get-console-logs")
    assert run.code == 3 and "unity-bridge console" in run.err
