"""A command runs at most once, and its caller learns which."""

import os
import shutil
import signal
import sys
import threading

import pytest
from harness import until

from bridge_py import Bridge

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


def settled_effects(game):
    """The effects once a later command has had its turn."""
    assert game.run("append", "end").code == 0
    return game.effects()[:-1]


def request(game, id, **more):
    return {"id": id, "action": "append", "instance": game.state()["instance"], **more}


@pytest.mark.parametrize("switches", [{}, {"throwing_subscribers": ["beforeAssemblyReload"]}], ids=str)
def test_a_job_goes_on_after_a_reload_without_repeating_its_effect(new_game, switches):
    game = new_game(probes=True).launch(**switches)
    run = game.run("append", "--reload", "--json")
    assert (run.code, run.json["generation"], run.result) == (0, 2, "ran")
    assert settled_effects(game) == ["ran"]


def test_commands_sent_before_and_during_a_reload_run_once_in_order(probed):
    probed.hold("reload")
    first = probed.start("append", "first", "--reload")
    probed.editor.wait_for(holding="reload")
    second = probed.start("append", "second")
    until((probed.folder / "command.json").exists)
    probed.editor.do("release")
    assert (first.finish().code, second.finish().code) == (0, 0)
    assert settled_effects(probed) == ["first", "second"]


def test_the_same_id_gets_the_stored_outcome(probed):
    first = probed.exchange(request(probed, "once", detach=True))
    assert probed.exchange(request(probed, "once", detach=True)) == first
    assert settled_effects(probed) == ["ran"]


def test_a_request_that_another_client_overwrote_is_offered_again(probed):
    probed.hold("reload")
    probed.editor.do("request_reload")
    probed.editor.wait_for(holding="reload")
    ours = probed.start("append", "ours")
    until((probed.folder / "command.json").exists)
    probed.post({"id": "abc", "action": "append", "params": {"line": "theirs"}})
    probed.editor.do("release")
    assert ours.finish().code == 0 and probed.response("abc")["status"] == "success"
    assert sorted(settled_effects(probed)) == ["ours", "theirs"]


def test_a_command_that_timed_out_unstarted_is_withdrawn_for_good(probed):
    probed.editor.do("block")
    run = probed.run("append", "--timeout", "0.3")
    assert run.code == 3 and "withdrawn and will never run" in run.err
    probed.editor.do("unblock")
    assert settled_effects(probed) == []


def test_a_command_that_timed_out_running_can_be_collected(probed):
    run = probed.run("append", "--until", "go", "--timeout", "1", "--json")
    assert (run.code, run.json["outcome"]) == (4, "pending") and run.seconds < 2.5
    assert f"unity-bridge wait {run.json['id']}" in run.json["error"]
    probed.write("go", "")
    for _ in range(2):
        assert probed.run("wait", run.json["id"]).out == "ran\n"
    assert settled_effects(probed) == ["ran"]


def test_the_command_of_a_killed_caller_never_starts(probed):
    blocker = probed.detach("append", "blocker", "--until", "go")
    call = probed.start("append", "orphan")
    until(lambda: len(probed.queued()) == 2)
    [orphan] = set(probed.queued()) - {blocker}
    call.kill()
    call.finish()
    assert probed.response(orphan)["code"] == "abandoned"
    probed.write("go", "")
    assert settled_effects(probed) == ["blocker"]


@posix
def test_ctrl_c_withdraws_a_waiting_command_and_hands_over_a_running_one(probed):
    running = probed.start("append", "running", "--until", "go")
    until(probed.effects)
    waiting = probed.start("append", "waiting")
    until(lambda: len(probed.queued()) == 2)
    for call in (waiting, running):
        call.send_signal(signal.SIGINT)
    assert (waiting.finish().code, running.finish().code) == (3, 4)
    probed.write("go", "")
    assert settled_effects(probed) == ["running"]


@pytest.mark.parametrize("hidden", [False, True], ids=["process visible", "process hidden"])
def test_after_a_crash_a_started_command_is_unknown_and_a_waiting_one_never_runs(probed, hidden):
    env = probed.hide_process() if hidden else {}
    running = probed.start("append", "running", "--until", "go", "--json", env=env)
    until(probed.effects)
    waiting = probed.start("append", "waiting", env=env)
    detached = probed.detach("append", "detached")
    until(lambda: len(probed.queued()) == 3)
    probed.editor.kill()
    lost = running.finish()
    assert (lost.code, lost.json["outcome"], waiting.finish().code) == (5, "unknown", 3)
    probed.launch()
    assert (probed.run("wait", lost.json["id"]).code, probed.run("wait", detached).code) == (5, 3)
    assert settled_effects(probed) == ["running"]


@pytest.mark.parametrize("ending", ["quit", "kill", "kill unseen"])
def test_with_unity_gone_a_command_exits_3_soon_and_does_not_run_at_the_next_launch(probed, ending):
    probed.editor.quit() if ending == "quit" else probed.editor.kill()
    run = probed.run("append", env=probed.hide_process() if ending == "kill unseen" else {})
    assert run.code == 3 and run.seconds < 3
    assert settled_effects(probed.launch()) == []


def test_a_kill_during_a_reload_is_noticed_where_the_process_is_visible(probed):
    probed.hold("reload")
    call = probed.start("append", "--reload")
    probed.editor.wait_for(holding="reload")
    probed.editor.kill()
    assert call.finish().code == 5


def test_quitting_answers_running_and_waiting_commands(probed):
    ids = [probed.detach("append", "--until", "go"), probed.detach("append")]
    until(probed.effects)
    probed.editor.quit()
    assert [probed.run("wait", id).code for id in ids] == [5, 3]


@pytest.mark.parametrize("more", [{}, {"instance": "old", "detach": True}], ids=["version 1", "version 2"])
def test_a_request_found_at_launch_is_refused(new_game, more):
    game = new_game(probes=True)
    game.post({"id": "yesterday", "action": "append", **more})
    assert game.launch().response("yesterday")["outcome"] == "not_run"
    assert settled_effects(game) == []


def test_if_the_folder_is_deleted_the_answer_is_unknown_and_the_bridge_recovers(probed):
    instance = probed.state()["instance"]
    probed.run("log", "earlier")
    probed.editor.do("block")
    call = probed.start("append", "--json")
    until(probed.queued)
    os.rename(probed.folder, probed.path / "deleted")
    run = call.finish()
    assert (run.code, run.json["code"]) == (5, "folder_deleted")
    until(lambda: probed.state().get("instance", instance) != instance)
    probed.editor.do("unblock")
    until((probed.folder / "catalog.json").exists)
    assert settled_effects(probed) == []
    assert "log: earlier\n" in probed.run("console").out
    shutil.rmtree(probed.path / "deleted")


@pytest.mark.race
def test_eight_callers_each_get_their_own_replies_across_reloads(probed):
    replies = {}

    def call(caller):
        bridge = Bridge(probed.path)
        for number in range(15):
            line = f"{caller}-{number}"
            replies[line] = bridge.call("append", line=line, reload=line.endswith(f"-{caller}")).result

    threads = [threading.Thread(target=call, args=(caller,)) for caller in range(8)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len(replies) == 120 and all(line == reply for line, reply in replies.items())
    assert sorted(probed.effects()) == sorted(replies)
