"""Several agents in one Editor: names, holders, shared compiles, the history and the read-only switch."""

import contextlib
import json
import os
import sys
import time

import pytest
from harness import PLAYER, until
from suites import moods, until_running, with_suites, written

from bridge_py import Bridge, NotRun
from bridge_py.catalog import BUILTIN, editor_commands

MENU = "Tools/Unity Bridge/"


@pytest.fixture(scope="module")
def shared(shared_game):
    return with_suites(shared_game(probes=True).add_probe("EndingProbe")).launch(play_reloads=False)


@pytest.fixture
def game(shared):
    yield shared
    # What a failed test left running would hold up all the others.
    shared.editor.do("menu", path=MENU + "Reset Processing State")
    for name in ("go", "effects.txt"):
        (shared.path / name).unlink(missing_ok=True)
    if shared.editor.stats()["playing"]:
        assert Bridge(shared.path).stop(force=True)


@pytest.fixture
def ann(game):
    return Bridge(game.path, agent="ann")


@pytest.fixture
def bob(game):
    return Bridge(game.path, agent="bob")


def edited(game):
    return written(game, PLAYER, (game.path / PLAYER).read_text() + "// edited\n")


def playing(game):
    return game.editor.stats()["playing"]


def fall_silent(game, minutes):
    os.utime(game.folder / "holder", (time.time() - minutes * 60,) * 2)


def refusal(call, *args, **options):
    with pytest.raises(NotRun) as caught:
        call(*args, **options)
    return caught.value


def let_ticks_pass(game):
    ticks = game.editor.stats()["ticks"]
    game.editor.wait_for(lambda stats: stats["ticks"] > ticks + 20)


@contextlib.contextmanager
def read_only(game):
    assert game.editor.do("menu", path=MENU + "Read Only")["checked"] is True
    try:
        until(lambda: game.state()["read_only"])
        yield
    finally:
        assert game.editor.do("menu", path=MENU + "Read Only")["checked"] is False


def test_the_name_is_the_flag_then_the_variable_then_the_agents_own_id(game, ann, monkeypatch):
    session = {"CLAUDE_CODE_SESSION_ID": "4f1c-session"}
    both = session | {"UNITY_BRIDGE_AGENT": "variable"}
    for flags, env in ((["--agent", "flag"], both), ([], both), ([], session), (["--agent", ""], session), ([], {})):
        assert game.run("append", *flags, env=env).code == 0
    monkeypatch.setenv("CLAUDE_CODE_SESSION_ID", "library")
    Bridge(game.path).call("append")
    names = [entry["agent"] for entry in ann.history(limit=6)["history"]]
    assert names == ["flag", "variable", "4f1c-session", None, None, "library"]
    assert game.run("jobs", "--agent", "a\x1b[2Jb").code == 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_caller_that_waits_on_a_terminal_is_told_for_whom(game, ann):
    ann.start("append", until="go")
    screen, terminal = os.openpty()
    call = game.start("append", "second", "--agent", "bob", stderr=terminal)
    shown = b""
    while b"Waiting for ann's append." not in shown:
        shown += os.read(screen, 1000)
    running, waiting = game.run("jobs").out.splitlines()
    assert running.startswith("running") and "by ann" in running
    assert waiting.startswith("waiting") and "by bob" in waiting
    # A command that needs no turn waits for nobody.
    assert "Waiting for" not in game.run("wait-for", "--seconds", "0.3", "--verbose").err
    game.write("go", "")
    assert call.finish().code == 0
    os.close(screen)
    os.close(terminal)


def test_another_agents_play_mode_is_named_and_ended_only_by_force(game, ann, bob):
    assert ann.play() and bob.compile() and bob.play().playing
    assert "held by ann" in game.run("jobs").out and "holder:     ann" in game.run("status").out
    with edited(game):
        run = game.run("compile", "--agent", "bob")
        assert run.code == 3
        assert all(word in run.err for word in ("ann holds", "unity-bridge check", "--stop-play", "--force", PLAYER))
        for action in ("compile", "refresh", "play", "test", "verify"):
            assert "ann holds" in str(refusal(bob.call, action, stop_play=True))
        assert refusal(bob.compile, force=True).code == refusal(bob.stop).code == "play_mode"
        assert refusal(Bridge(game.path).stop).code == "play_mode"
        assert refusal(bob.batch, [("stop", {})]).result["steps"][0]["code"] == "play_mode"
        for action in ("play", "refresh", "compile"):
            assert game.exchange({"id": "old", "action": action})["code"] == "play_mode"
        assert playing(game)
    assert game.run("stop", "--force", "--agent", "bob").out == "Stopped.\n"
    assert ann.play() and bob.test(filter="WeaponTests", stop_play=True, force=True) and not playing(game)
    assert ann.play() and ann.stop() and game.state()["holder"] is None


@pytest.mark.parametrize(
    "args",
    [
        ["menu", "Edit/Play"],
        ["menu", "Ending/Stop"],
        ["exec", "EditorApplication.isPlaying = false;"],
        ["exec", "await Task.CompletedTask; Action stop = () => EndingProbe.Stop(); stop();"],
    ],
)
def test_code_that_can_end_another_agents_play_mode_needs_force_and_the_holder_is_told(game, ann, args):
    assert ann.play()
    run = game.run(*args, "--agent", "bob")
    assert run.code == 3 and "that ann holds" in run.err and playing(game)
    waiting = ann.start("wait-for", log="never logged")
    assert game.run(*args, "--agent", "bob", "--force").code == 0
    assert f"ended by bob, with `{args[0]}`" in ann.wait(waiting).error


def test_a_holder_learns_of_an_ending_that_could_not_be_foreseen_until_the_next_game(game, ann, bob):
    assert ann.play() and bob.call("exec", code="Time.frameCount")
    assert bob.call("exec", code='EditorApplication.ExecuteMenuItem("Edit/Play")')
    game.editor.wait_for(playing=False)
    assert "ended by bob, with `exec`" in str(refusal(ann.pause))
    assert "The Play Mode of ann was ended by bob" in game.run("console", "--limit", "3").out
    assert ann.play() and ann.call("menu", path="Ending/Stop")
    game.editor.wait_for(playing=False)
    assert "bob" not in str(refusal(ann.pause))


def test_a_refresh_by_menu_or_snippet_is_refused_only_if_it_would_reload_another_agents_game(game, ann, bob):
    assert ann.play() and bob.call("menu", path="Assets/Refresh") and bob.call("exec", code="AssetDatabase.Refresh()")
    with edited(game):
        assert refusal(bob.call, "menu", path="Assets/Refresh").code == "play_mode"
        assert refusal(bob.call, "exec", code="AssetDatabase.Refresh()").code == "play_mode"
        assert ann.stop()


def test_a_scripts_menu_item_that_quits_unity_needs_force(game, bob):
    assert refusal(bob.call, "menu", path="Ending/Close").code == "would_quit" and game.editor.running


def test_the_hold_outlasts_a_reload_and_ends_with_the_game(game, ann, bob):
    assert ann.play()
    game.editor.do("request_reload")
    game.editor.settle()
    assert "ann holds" in str(refusal(bob.stop))
    game.editor.do("exit_play")
    until(lambda: not game.state()["playing"])
    game.editor.do("enter_play")
    until(lambda: game.state()["playing"])
    assert "a person" in game.run("jobs").out
    with edited(game):
        for caller in (ann, Bridge(game.path)):
            assert "a person" in str(refusal(caller.compile))
        assert refusal(ann.compile, force=True).code == "play_mode" and playing(game)
    assert bob.stop().result["changed"]


def test_ten_silent_minutes_let_others_stop_the_game_if_they_ask(game, ann, bob):
    assert ann.play()
    fall_silent(game, 9.5)
    assert refusal(bob.stop).code == "play_mode"
    fall_silent(game, 10.5)
    assert bob.holders()["holder"]["silent_s"] > 600
    with edited(game):
        assert "silent for over ten minutes" in str(refusal(bob.compile))
    assert bob.stop().result["changed"]


@pytest.mark.parametrize(
    "command", ["status", "console", "jobs", "jobs --history", "ping", "wait x", "echo", "check", "docs Time"]
)
def test_any_command_of_the_holder_is_a_sign_of_life(game, ann, bob, command):
    assert ann.play()
    fall_silent(game, 11)
    game.run(*command.split(), "--agent", "ann", *["--timeout", "0"] * (command == "check"))
    assert refusal(bob.stop).code == "play_mode"


def test_a_holder_is_not_silent_while_its_job_runs_or_if_the_record_is_lost(game, ann, bob):
    assert ann.play()
    id = ann.start("append", until="go")
    until(game.effects)
    fall_silent(game, 11)
    assert refusal(bob.stop).code == "play_mode"
    game.write("go", "")
    game.response(id)
    assert refusal(bob.stop).code == "play_mode"
    (game.folder / "holder").unlink()
    assert refusal(bob.stop).code == "play_mode"


def test_a_gate_and_an_edit_wait_for_a_test_run_that_only_force_ends(game, ann, bob):
    with moods(game, "play-waits"):
        run = ann.start("test", mode="PlayMode", filter=["Waits"])
        until_running(game, "Waits")
        waiting = [bob.start("compile"), bob.start("append")]
        late = game.run("compile", "--agent", "bob", "--timeout", "0.3")
        assert late.code == 3 and f"test {run} of ann" in late.err
        assert "ann holds" in str(refusal(bob.stop)) and "runs for ann" in str(refusal(bob.cancel, run))
        assert [job["state"] for job in bob.jobs()] == ["running", "waiting", "waiting"] and not game.effects()
    assert ann.wait(run).result["passed"] == 1 and all(map(bob.wait, waiting))
    stuck = ann.start("append", until="never")
    until(lambda: len(game.effects()) == 2)
    assert game.run("cancel", stuck, "--force", "--agent", "bob").code == 0 and bob.compile()


def test_changes_wait_for_a_persons_test_run_until_it_ends_or_the_person_resets(game, bob):
    with moods(game, "waits"):
        game.editor.do("call", method="Probe.Moods.RunByHand")
        id = bob.start("append")
        until(lambda: game.state()["awaits_tests"])
        let_ticks_pass(game)
        assert "a test run" in game.run("jobs").out and bob.call("echo") and not game.effects()
    assert bob.wait(id) and not game.state()["awaits_tests"]
    with moods(game, "waits"):
        game.editor.do("call", method="Probe.Moods.RunByHand")
        game.editor.do("menu", path=MENU + "Reset Processing State")
        assert bob.call("append")
    game.editor.wait_for(reload_locks=0)


@pytest.mark.parametrize("flags", [[], ["--force"]])
def test_eight_gates_cost_two_compiles_and_each_covers_its_callers_edit(game, flags):
    """At their worst: the first is already compiling when the other seven save and call."""
    game.green()
    before = game.editor.stats()["builds_finished"]
    stamp = len(flags)

    def save_and_gate(number):
        game.write(f"Assets/Mine{number}.cs", f"class Mine{number} {{ static int Value() => {stamp}{number}; }}")
        return game.start("compile", "--json", "--agent", f"agent{number}", *flags)

    game.hold("compile")
    calls = [save_and_gate(0)]
    game.editor.wait_for(holding="compile")
    calls += map(save_and_gate, range(1, 8))
    until(lambda: len(game.queued()) == 8)
    game.editor.do("release")
    answers = [call.finish().json for call in calls]
    assert game.editor.settle()["builds_finished"] - before == 2
    assert len({answer["id"] for answer in answers}) == 8 and {answer["status"] for answer in answers} == {"success"}
    # No later reload brought the edits in.
    assert {answer["generation"] for answer in answers[1:]} == {game.state()["generation"]}
    assert [int(game.editor.do("call", method=f"Mine{n}.Value")) for n in range(8)] == [
        stamp * 10 + n for n in range(8)
    ]


def test_a_gate_in_the_line_is_red_for_an_edit_that_the_compile_ahead_missed(game, ann, bob):
    with edited(game):
        game.hold("compile")
        first = ann.start("compile")
        game.editor.wait_for(holding="compile")
        with written(game, "Assets/Bobs.cs", "class Bobs { int x = nope; }"):
            second = bob.start("compile")
            game.editor.do("release")
            assert ann.wait(first) and bob.wait(second).result["errors"][0]["file"] == "Assets/Bobs.cs"
    game.green()


def test_gates_that_wait_together_share_the_retry_of_a_failed_build(game, bob):
    game.editor.set(build_error="The DLL is locked")
    try:
        assert not bob.compile(force=True)
        before = game.editor.stats()["builds_started"]
        game.editor.do("block")
        ids = [bob.start("compile") for _ in range(8)]
        game.editor.do("unblock")
        assert not any(map(bob.wait, ids)) and game.editor.stats()["builds_started"] - before == 1
    finally:
        game.editor.set(build_error=None)
    game.green()


def test_new_gives_each_agent_what_it_has_not_seen(game, ann, bob):
    def new(bridge, **query):
        return [(entry["message"], entry["count"]) for entry in bridge.console(new=True, **query)["entries"]]

    ann.call("clear-console")
    for message, type in (("one", "log"), ("bad", "error"), ("two", "log"), ("one", "log")):
        ann.call("log", message=message, type=type)
    assert new(ann, types=["error"]) == [("bad", 1)]
    assert new(ann, limit=1) == [("one", 2)] and new(ann) == [("two", 1)] and new(ann) == []
    ann.call("log", message="one")
    assert new(ann) == [("one", 1)] and new(bob) == [("bad", 1), ("two", 1), ("one", 3)]
    assert game.run("console", "--new", "--agent", "ann").out.startswith("No new entries.")
    assert game.run("console", "--new", "--quiet").out == ""
    assert "bad" in game.run("console", "--new").out


def test_new_entries_that_do_not_fit_come_with_the_next_call(game, ann):
    ann.call("clear-console")
    game.editor.do("log", message="entry {i}." + "\n." * 200, count=20)
    until(lambda: ann.console()["matched"] == 20)
    outputs = []
    while not (out := game.run("console", "--new", "--agent", "ann").out).startswith("No new"):
        outputs.append(out)
    assert "run this again for" in outputs[0] and max(map(len, outputs)) < 8192
    assert ["".join(outputs).count(f"entry {number}.") for number in range(20)] == [1] * 20


def test_what_agents_have_seen_is_kept_for_a_bounded_number_of_them(game, ann):
    ann.call("log", message="hello")
    for number in range(110):
        Bridge(game.path, agent=f"session-{number}").console(new=True)
    assert len(list(game.folder.glob("seen-*"))) == 100


def test_the_history_says_who_changed_what_and_leaves_out_what_changed_nothing(game, ann, bob):
    assert ann.compile()
    ann.call("append", line="first")
    assert ann.call("echo") and ann.compile() and ann.stop() and ann.wait_for(seconds=0)
    refusal(ann.pause)
    bob.batch([("echo", {}), ("append", {"line": "inner"}), ("explode", {})])
    ann.start("append", until="go")
    until(lambda: len(game.effects()) == 3)
    *lines, note = game.run("jobs", "--history", "--limit", "4").out.splitlines()
    assert [line.split("  ", 1)[1] for line in lines] == [
        'ann  ok  append line="first"',
        'bob  ok  append line="inner"',
        "bob  failed (exception)  explode",
        'ann  running  append until="go"',
    ]
    game.write("go", "")
    assert note.startswith("The newest 4 of") and ann.compile()
    assert game.run("jobs", "--limit", "4").code == 2


def test_the_history_is_bounded_on_disk_and_on_screen(game, ann):
    for turn in range(3):
        assert ann.batch([("append", {"line": f"{turn}.{number} " + "x" * 300}) for number in range(600)])
    assert sum(path.stat().st_size for path in game.folder.glob("history*")) < 600_000
    run = game.run("jobs", "--history", "--limit", "1000", "--json")
    assert len(run.out) < 8192 and run.result["total"] < 1800
    assert run.result["history"][-1]["params"].startswith('line="2.599 ')


def test_the_history_outlasts_a_crash_and_names_what_was_running(probed):
    probed.detach("append", "--until", "go", "--agent", "ann")
    until(probed.effects)
    probed.editor.kill()
    assert probed.run("jobs", "--history").out.endswith('ann  unknown  append until="go"\n')


def test_read_only_refuses_every_command_that_is_not_declared_a_read(game, ann):
    commands = editor_commands(BUILTIN)
    changing = [name for name, spec in commands.items() if not spec["read_only"]]
    with read_only(game):
        for name in set(changing) - {"compile", "cancel"}:
            # One whose parameters are missing does not run either.
            answer = game.exchange({"id": "each", "action": name})
            assert (answer["outcome"], answer["code"] in ("read_only", "invalid_params")) == ("not_run", True), name
        for action, params in [
            ("append", {}),
            ("exec", {"code": 'System.IO.File.WriteAllText("effects.txt", "snippet")'}),
            ("wait-for", {"condition": "true"}),
            ("menu", {"path": MENU + "Read Only"}),
            ("batch", {"commands": [{"command": "echo"}, {"command": "append"}]}),
            ("compile", {"player": True}),
            ("compile", {"force": True}),
            ("log", {"message": "x"}),
        ]:
            assert refusal(ann.send, action, params).code == "read_only"
        for command in ("console --clear", "init", "uninstall", "rules --write", "test"):
            run = game.run(*command.split())
            assert run.code == 3 and "Tools > Unity Bridge > Read Only" in run.err
        assert not game.effects() and not playing(game)
    assert ann.call("append")


def test_read_only_serves_reads_and_a_gate_that_has_nothing_to_do(game, ann):
    assert ann.compile()
    with read_only(game):
        game.editor.do("request_reload")
        before = game.editor.settle()
        assert ann.compile() and ann.call("echo") and ann.call("menu", list=True) and ann.wait_for(seconds=0)
        assert ann.batch([("echo", {}), ("compile", {})]) and ann.batch([("append", {})], dry_run=True)
        assert "read-only:  yes" in game.run("status").out
        with edited(game):
            error = refusal(ann.compile)
            assert error.code == "read_only" and PLAYER in str(error) and "unity-bridge check" in str(error)
        after = game.editor.stats()
        assert (after["refreshes"], after["builds_started"]) == (before["refreshes"], before["builds_started"])


def test_read_only_stops_what_waits_and_the_rest_of_a_batch(game, ann):
    steps = [{"command": "append", "params": {"until": "go"}}, {"command": "append"}]
    batch, waiting = ann.start("batch", commands=steps), ann.start("append")
    until(game.effects)
    with read_only(game):
        assert refusal(ann.wait, waiting).code == "read_only"
        game.write("go", "")
        assert "read_only" in json.dumps(ann.wait(batch).result["steps"][1])
    assert game.effects() == ["ran"]
