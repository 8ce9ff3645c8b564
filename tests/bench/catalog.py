"""Every command through every door, on both projects and at each kind of tick, less the stand-in's own time."""

import collections
import contextlib
import json
import statistics
import sys
import time

from authoring import Author
from harness import PLAYER, PROGRAM
from props import PROPS, flood
from sizes import LARGE, LOGS, OBJECTS, project
from steps import PATIENCE, Step, open_doors
from timing import TICKS, floor, milliseconds, process, slow_end
from tour import DOOR_COMMANDS, TOURS

from bridge_py.catalog import builtin_commands

DOORS = ("CLI", "library", "MCP", "batch")
# Rounds on the sample game and on the large project, for the tours that do not get 2 and 1.
ROUNDS = {"simple": (3, 2), "reads": (3, 2), "scene edits": (3, 1), "rebuilds": (1, 1), "quitting": (1, 1)}
# These come last, among the large project's objects and logs, which take the stand-in many seconds at each reload.
CROWDED = ("simple", "reads", "scene edits", "jobs", "clearing")
SLOWEST = 12


class Times:
    """One tour's samples, in milliseconds."""

    def __init__(self, title):
        self.title, self.floors = title, []
        self.ours = {door: collections.defaultdict(list) for door in DOORS}
        self.own = collections.defaultdict(list)

    def take(self, editor, door, line, work, steps=1):
        # What the last command left for the next tick, such as a repaint, belongs to neither.
        editor.do("tick")
        before = editor.do("own_ms")
        whole = milliseconds(work)
        # An Editor that is leaving cannot be asked.
        own = 0 if line == "quit-editor" else editor.do("own_ms") - before
        self.ours[door][line].append((whole - own) / steps)
        self.own[line].append(own)

    def row(self):
        base, cells = statistics.median(self.floors), []
        for door in DOORS:
            samples = [sample / base for each in self.ours[door].values() for sample in each]
            figures = (statistics.median, slow_end)[: 1 if door == "batch" else 2] if samples else ()
            cells.append(" / ".join(floors(figure(samples)) for figure in figures))
        return row(self.title[0].upper() + self.title[1:], f"{base:.0f} ms", *cells)


def floors(ratio):
    return f"{ratio:.2f}" if ratio < 3 else f"{ratio:.1f}"


def row(*cells):
    return f"| {' | '.join(cells)} |"


def heading(*cells):
    print(f"\n{row(*cells)}\n{'|---' * len(cells)}|")


def tours():
    found = {name: list(map(Step, text.strip().split("\n"))) for name, text in TOURS.items()}
    missing = builtin_commands().keys() - DOOR_COMMANDS - {step.name for steps in found.values() for step in steps}
    if missing:
        print(f"Not timed, for want of a line in tests/bench/tour.py: {', '.join(sorted(missing))}")
    return found


def turns(door, steps):
    """The steps that run together. A batch takes all that it can, but one that needs props runs alone."""
    if door != "batch":
        return [[step] for step in steps]
    together = [step for step in steps if step.name not in PROPS]
    return [together] * bool(together) + [[step] for step in steps if step.name in PROPS]


def walk(doors, door, steps, times, large):
    times.floors += [milliseconds(floor) for _ in range(2)]
    for turn in turns(door, [step for step in steps if doors.has(door, step)]):
        line, prop = turn[0].line if len(turn) == 1 else "", PROPS.get(turn[0].name)
        with prop(doors, large) if prop else contextlib.nullcontext() as job:
            run = getattr(doors, door.lower())(*[Step(line.replace("ID", job))] if job else turn)
            times.take(doors.game.editor, door, line, run, len(turn))


def tour(doors, title, steps, rounds, large):
    # A first walk, not counted, has Mono compile the commands and fills the stand-in's compiler cache.
    walk(doors, "CLI", [step for step in steps if step.name not in PROPS], Times(""), large)
    times = Times(title)
    for _ in range(rounds):
        for door in DOORS:
            walk(doors, door, steps, times, large)
    return times


def hooks(game):
    def hook(event, **more):
        process([PROGRAM, "hook"], game.path, given=json.dumps({"session_id": "s", "hook_event_name": event, **more}))

    def edited(name):
        return lambda: hook("PostToolUse", tool_input={"file_path": str(game.path / name)})

    cases = {"not a script": edited("README.md"), "a script": edited(PLAYER), "Stop": lambda: hook("Stop")}
    # The hook would not wait for a cold check to end.
    process([PROGRAM, "check", f"--timeout={PATIENCE}"], game.path)
    for name, work in cases.items():
        work()
        times = Times(f"hook, {name}")
        for _ in range(5):
            times.floors.append(milliseconds(floor))
            times.take(game.editor, "CLI", f"hook, {name}", work)
        yield times


def crowd(author):
    author.probe("Fill", OBJECTS // 100, 100)
    flood(author.game, LOGS)


def measure(author, doors, large):
    game, all_tours = author.game, tours()

    def named(name):
        return tour(doors, name, all_tours[name], ROUNDS.get(name, (2, 1))[large], large)

    yield from (named(name) for name in all_tours if name not in CROWDED)
    # The quitting tour launched another.
    author.editor = game.editor
    if large:
        crowd(author)
    for tick in ("100 ms tick", "100 ms tick, no wake-up"):
        game.editor.set(**TICKS[tick])
        yield tour(doors, f"simple, {tick}", all_tours["simple"], 1, large)
    game.editor.set(**TICKS["4 ms tick"])
    yield from hooks(game)
    yield from map(named, CROWDED)


def show_slowest(all_times):
    rows = []
    for times in all_times:
        for line in times.ours["CLI"] if "tick" not in times.title else ():
            medians = [statistics.median(times.ours[door].get(line) or [-1]) for door in DOORS[:3]]
            rows.append((medians, line, statistics.median(times.own[line])))
    heading("Slowest commands, in ms", *DOORS[:3], "Subtracted")
    for medians, line, own in sorted(rows, reverse=True)[: None if "--all" in sys.argv else SLOWEST]:
        print(row(f"`{line[:44]}`", *(f"{each:.0f}" if each != -1 else "" for each in medians), f"{own:.0f}"))


def main():
    for large in (False, True):
        began, all_times = time.monotonic(), []
        with project(large) as game:
            author = Author(game, play_reloads=False)
            heading(f"{LARGE if large else 'Sample game'}, in floors", "Floor", *DOORS)
            with open_doors(game) as doors:
                for times in measure(author, doors, large):
                    print(times.row(), flush=True)
                    all_times.append(times)
        show_slowest(all_times)
        print(f"\nThat took {time.monotonic() - began:.0f} s.")
