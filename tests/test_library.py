"""The typed library."""

import pytest
from harness import PLAYER

from bridge_py import Bridge, NotRun, StillRunning, UsageError


def test_compile_gives_a_verdict_that_is_false_when_red(game):
    bridge = Bridge(game.path)
    assert bridge.compile()
    game.greet("Oops")
    red = bridge.compile()
    assert not red and not red.ok
    assert [(error["file"], error["line"], error["code"]) for error in red.errors] == [(PLAYER, 16, "CS0103")]
    assert bridge.status()["errors"] == red.errors
    game.greet('"Fixed"')
    green = bridge.refresh()
    assert (green.ok, green.compiled, green.reloaded, green.generation) == (True, True, True, 2)


def test_call_runs_any_action_and_wrong_parameters_never_run(probed):
    bridge = Bridge(probed.path)
    assert bridge.call("echo", x=1.5, times=3).result["times"] == 3
    for action, params, hint in [
        ("append", {"lines": "x"}, "It takes line, until, reload"),
        ("echo", {"times": 1.5}, "a whole number from 1 up to 9"),
        ("append", {"line": object()}, "cannot be sent as JSON"),
        ("append", {"line": "x" * (1 << 20)}, "1 MiB"),
        ("appnd", {}, "This Editor has: append, "),
    ]:
        with pytest.raises(UsageError, match=hint):
            bridge.call(action, **params)
    assert probed.effects() == []


def test_errors_carry_the_exit_code_and_the_id_to_wait_for(probed):
    bridge = Bridge(probed.path, timeout=0.5)
    with pytest.raises(StillRunning) as slow:
        bridge.call("append", until="go")
    queued = bridge.start("append", line="next")
    assert [job["id"] for job in bridge.jobs()] == [slow.value.id, queued]
    probed.write("go", "")
    bridge.timeout = 30
    assert [bridge.wait(id).result for id in (slow.value.id, queued)] == ["ran", "next"]
    probed.editor.quit()
    with pytest.raises(NotRun) as closed:
        bridge.compile()
    assert (closed.value.exit_code, closed.value.code) == (3, "no_editor")


def test_requests_go_through_where_there_are_no_hard_links(game, monkeypatch):
    def refuse(*args):
        raise PermissionError

    monkeypatch.setattr("os.link", refuse)
    assert Bridge(game.path).compile()
    assert not list(game.folder.glob("????????????.tmp"))
