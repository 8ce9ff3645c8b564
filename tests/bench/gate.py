"""Simple calls, the gate, and the cost of an idle bridge."""

import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import peer
from harness import PROGRAM
from sizes import LARGE, project
from timing import FLOOR, floor, in_turns, milliseconds, process, report

from bridge_py import Bridge


def main():
    for large in (False, True):
        with project(large) as game:
            title = LARGE if large else "Sample game"
            game.launch(compiler_cache=False, tick_ms=4)
            if large:
                game.editor.do("log", message="Entry {i} of a long run", count=100_000)
            calls(game, title, rounds=15 if large else 40)
            if not large:
                after_a_pause(game)
                memory(game)
            edits(game, title, rounds=5 if large else 15)
            start_up(game, title)
            if not large:
                library(game)
                idle(game)


def calls(game, title, rounds):
    def run(*command):
        return lambda: process(command, game.path)

    own_refresh = []

    def unchanged():
        run(PROGRAM, "compile")()
        own_refresh.append(game.editor.stats()["refresh_ms"])

    cases = {
        FLOOR: floor,
        "status": run(PROGRAM, "status"),
        "console": run(PROGRAM, "console"),
        "log": run(PROGRAM, "log", "hello"),
        "compile, nothing changed": unchanged,
        f"{peer.NAME}: get-status": run(*peer.command("get-status")),
        f"{peer.NAME}: compile": run(*peer.command("compile")),
    }
    report(f"{title}: whole processes", in_turns(cases, rounds) | {"(the stand-in's own refresh)": own_refresh})


def after_a_pause(game):
    """Two seconds after a request, the Editor polls more slowly."""
    times = {FLOOR: [], "log": []}
    for number in range(10):
        for name, work in ((FLOOR, floor), ("log", lambda: process([PROGRAM, "log", "hello"], game.path))):
            time.sleep(1.1 + number / 1000)
            times[name].append(milliseconds(work))
    report("The first call after a pause", times)


def memory(game):
    if sys.platform != "linux":
        return
    # A child's peak starts at its parent's size, so the parent must be smaller than this process.
    script = "import os, sys; print(os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)[2].ru_maxrss)"
    for command in (["status"], ["log", "hello"]):
        peak = subprocess.check_output([sys.executable, "-S", "-c", script, PROGRAM, *command], cwd=game.path)
        print(f"{command[0]} peaks at {int(peak.split()[-1]) / 1024:.1f} MB.")


def start_up(game, title):
    times = {"in InitializeOnLoad": [], "in the first update": [], "together": []}
    for _ in range(15):
        game.editor.do("request_reload")
        game.editor.settle()
        game.run("get-status")
        stats = game.editor.stats()
        parts = stats["initialize_ms"], stats["first_update_ms"]
        for samples, value in zip(times.values(), (*parts, sum(parts)), strict=True):
            samples.append(value)
    report(f"{title}: the package's start-up after a reload, on the main thread", times)


def edits(game, title, rounds):
    """An edit that does not compile takes the same path, but in a domain whose code Mono has already compiled."""
    for kind, expression, code in (("an edit", '"Edit {}"', 0), ("a broken edit, and no reload", "Oops{}", 1)):
        times = {FLOOR: [], "compile": [], "  the Editor's own": [], "  ours, Python's start-up included": []}
        for number in range(rounds + 1):
            game.greet(expression.format(number))
            before = game.editor.do("own_ms")
            total = milliseconds(partial(process, [PROGRAM, "compile"], game.path, code))
            own = game.editor.do("own_ms") - before
            assert code or game.greeting() == f"Edit {number}"
            for samples, value in zip(times.values(), (milliseconds(floor), total, own, total - own), strict=True):
                samples.append(value)
        report(f"{title}: after {kind}", {name: samples[1:] for name, samples in times.items()})
    game.greet('"Ready"')
    game.green()


def library(game):
    bridge = Bridge(game.path)
    cases = {"call('get-status')": lambda: bridge.call("get-status"), "compile(), nothing changed": bridge.compile}
    report("Through the library, back to back", {k: in_turns({k: work}, 200)[k] for k, work in cases.items()})


def idle(game, seconds=10):
    if sys.platform != "linux":
        return
    tasks = Path(f"/proc/{game.editor.pid}/task")
    [thread] = [task for task in tasks.iterdir() if (task / "comm").read_text().startswith("Unity Bridge")]

    def counters():
        stats = game.editor.stats()
        io = dict(line.split(": ") for line in (tasks / f"{stats['main_thread_id']}/io").read_text().splitlines())
        cpu = int((thread / "schedstat").read_text().split()[0]) / 1e9
        return cpu, stats["ticks"], stats["update_bytes"], int(io["syscr"]) + int(io["syscw"])

    # Past the fast polling and the clean-up that follow a request.
    time.sleep(4)
    before = counters()
    time.sleep(seconds)
    cpu, ticks, allocated, accesses = (b - a for a, b in zip(before, counters(), strict=True))
    print(f"\nIdle for {seconds} s on {os.cpu_count()} cores: our thread took {100 * cpu / seconds:.2f}% of one core.")
    print(f"In {ticks} ticks the main thread allocated {allocated} bytes and made {accesses} reads or writes.")
