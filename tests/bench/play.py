"""play and stop against the Editor's own time for the same change, and how soon wait-for answers."""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import Game, until
from timing import in_turns, report

from bridge_py import Bridge

ROUNDS = 12


def main():
    with tempfile.TemporaryDirectory() as folder:
        game = Game(Path(folder, "Game"), Path(folder, "home"))
        try:
            # Focused, since the Editor by itself would otherwise run no frame to compare with.
            game.launch(tick_ms=4, focused=True)
            for reloads in (True, False):
                transitions(game, reloads)
            waiting(game)
        finally:
            game.close()


def transitions(game, reloads):
    bridge, editor = Bridge(game.path), game.editor
    editor.set(play_reloads=reloads)

    def by_hand(action):
        editor.do(action)
        editor.do("tick")
        assert editor.stats()["playing"] == (action == "enter_play")

    def by_bridge(command):
        assert command().result["changed"]

    cases = {
        "the Editor enters and runs a frame": lambda: by_hand("enter_play"),
        "the Editor leaves": lambda: by_hand("exit_play"),
        "Bridge.play()": lambda: by_bridge(bridge.play),
        "Bridge.stop()": lambda: by_bridge(bridge.stop),
        "unity-bridge play": lambda: succeed(game.run("play")),
        "unity-bridge stop": lambda: succeed(game.run("stop")),
    }
    report(f"Play Mode, {'with' if reloads else 'without'} a domain reload", in_turns(cases, ROUNDS))


def succeed(run):
    assert run.code == 0, run


def waiting(game):
    bridge, flag = Bridge(game.path), game.path / "flag"
    assert bridge.play()
    cases = {
        "a condition": ({"condition": 'File.Exists("flag")'}, flag.touch),
        "a message": ({"log": "now"}, lambda: game.editor.do("log", message="now", wait=False)),
    }
    times = {name: [] for name in cases}
    with ThreadPoolExecutor(1) as caller:
        for _ in range(ROUNDS + 1):
            for name, (params, trigger) in cases.items():
                answer = caller.submit(bridge.wait_for, **params)
                until(lambda: (game.state()["job"] or {}).get("step") == "waiting")
                began = time.perf_counter()
                trigger()
                assert answer.result()
                times[name].append((time.perf_counter() - began) * 1000)
                flag.unlink(missing_ok=True)
    report("wait-for, from true to answered, at 4 ms a frame", {name: samples[1:] for name, samples in times.items()})
