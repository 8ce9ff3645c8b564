"""Simple calls, the gate, and the cost of an idle bridge."""

import os
import sys
import tempfile
import time
from pathlib import Path

import peer
from harness import PROGRAM, Game
from timing import FLOOR, floor, in_turns, milliseconds, process, report

from bridge_py import Bridge


def main():
    with tempfile.TemporaryDirectory() as folder:
        for title, scripts in (("Sample game", 0), ("5,000 scripts among 50,000 files", 5000)):
            game = Game(Path(folder, f"Game{scripts}"), Path(folder, "home"))
            grow(game, scripts)
            try:
                game.launch(compiler_cache=False, tick_ms=4)
                calls(game, title, rounds=10 if scripts else 40)
                edits(game, title, rounds=5 if scripts else 15)
                if not scripts:
                    library(game)
                    idle(game)
            finally:
                game.close()


def grow(game, scripts):
    for number in range(scripts):
        module = f"Assets/Modules/M{number % 40}"
        folder = f"{module}/Part{number // 400}"
        if number < 40:
            game.write(f"{module}/M{number}.asmdef", f'{{"name": "M{number}"}}')
        members = "".join(f"    public int Get{n}(int x) => x * {n} + {number};\n" for n in range(20))
        game.write(f"{folder}/C{number}.cs", f"public class C{number}\n{{\n{members}}}\n")
        for asset in range(4):
            game.write(f"{folder}/Data{number}-{asset}.txt", "")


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


def edits(game, title, rounds):
    times = {FLOOR: [], "compile after an edit": [], "  the Editor's own refresh, compile and reload": []}
    times |= {"  ours, Python's start-up included": [], "  ours, in InitializeOnLoad": []}
    for number in range(rounds + 1):
        game.greet(f'"Edit {number}"')
        total = milliseconds(lambda: process([PROGRAM, "compile"], game.path))
        stats = game.editor.settle()
        assert game.greeting() == f"Edit {number}"
        own = stats["refresh_ms"] + stats["compile_ms"] + stats["reload_ms"]
        sample = (milliseconds(floor), total, own, total - own, stats["initialize_ms"])
        for samples, value in zip(times.values(), sample, strict=True):
            samples.append(value)
    report(f"{title}: after an edit", {name: samples[1:] for name, samples in times.items()})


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
