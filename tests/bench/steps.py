"""A line of a tour, and how each door runs it."""

import contextlib
import json
import os
import shlex
from unittest import mock

from anyio.from_thread import start_blocking_portal
from harness import PROGRAM
from mcp import Client, StdioServerParameters
from timing import process

from bridge_py import Bridge
from bridge_py.catalog import BUILTIN, builtin_commands, editor_commands
from bridge_py.catalog.local import FAMILIES
from bridge_py.cli.invocation import Invocation
from bridge_py.cli.subcommand import Subcommand

PATIENCE = 600
# Commands that the library has under another name than `call`.
METHODS = {name: name for name in ("status", "jobs", "console", "screenshot", "record", "launch", "wait", "cancel")}
METHODS |= {"ping": "editor"}
WITH_ARGUMENTS = {"check": "check", "docs": "docs", "scenario": "scenario", "asset-validate": "validate_assets"}


class Step:
    def __init__(self, line):
        self.line, self.words = line, shlex.split(line)
        length = 2 if self.words[0] in FAMILIES else 1
        self.name, self.arguments = "-".join(self.words[:length]), self.words[length:]
        parser = Subcommand(builtin_commands()[self.name], Invocation([]), as_step=True)
        self.params = parser.values(parser.make_context(self.name, list(self.arguments)))
        known = editor_commands(BUILTIN).get(self.name)
        self.in_editor = known is not None and self.params.keys() <= {param["name"] for param in known["params"]}


class Doors:
    """Each door's method takes steps, one but for a batch, and gives a function that runs them."""

    def __init__(self, game, call_tool):
        self.game, self.bridge, self.call_tool = game, Bridge(game.path, timeout=PATIENCE), call_tool

    @staticmethod
    def has(door, step):
        if door == "library":
            return step.in_editor or step.name in (*METHODS, *WITH_ARGUMENTS, "list")
        return step.in_editor or door != "batch"

    def cli(self, step):
        return lambda: process([PROGRAM, f"--timeout={PATIENCE}", *step.words], self.game.path)

    def library(self, step):
        bridge = self.bridge
        if step.name == "list":
            return bridge.commands
        if step.name in METHODS:
            return lambda: passed(getattr(bridge, METHODS[step.name])(**step.params))
        if step.name in WITH_ARGUMENTS:
            return lambda: passed(getattr(bridge, WITH_ARGUMENTS[step.name])(*step.arguments))
        return lambda: passed(bridge.call(step.name, **step.params))

    def mcp(self, step):
        def run():
            result = self.call_tool("run", {"command": step.name, "params": json.loads(json.dumps(step.params))})
            assert not result.is_error, (step.line, result)

        return run

    def batch(self, *steps):
        self.game.write("tour.txt", "\n".join(step.line for step in steps))
        return lambda: process([PROGRAM, "batch", "tour.txt", f"--timeout={PATIENCE}"], self.game.path)


def passed(answer):
    """What is not a response raises if it fails."""
    assert not hasattr(answer, "envelope") or answer, answer.envelope


@contextlib.contextmanager
def open_doors(game):
    """In the game's own home folder, since a tour installs the skill there and removes it."""
    with mock.patch.dict(os.environ, game._home), contextlib.chdir(game.path):
        os.environ.pop("CLAUDE_CONFIG_DIR", None)
        server = StdioServerParameters(command=PROGRAM, args=["mcp", f"--timeout={PATIENCE}"], env=dict(os.environ))
        with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server)) as client:
            yield Doors(game, lambda *call: portal.call(client.call_tool, *call))
