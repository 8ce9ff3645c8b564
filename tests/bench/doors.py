"""The hook against the Python floor and against `check`, and an MCP round trip against the library's."""

import collections
import itertools
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import anyio
from harness import PLAYER, PROGRAM, Game
from mcp import Client, StdioServerParameters
from timing import FLOOR, floor, in_turns, milliseconds, process, report

from bridge_py import Bridge

EMPTY_SERVER = """
from mcp.server import MCPServer

server = MCPServer("empty", log_level="ERROR")
server.add_tool(lambda: "", name="nothing", structured_output=False)
server.run()
"""


def main():
    with tempfile.TemporaryDirectory() as folder:
        game = Game(Path(folder, "Game"), Path(folder, "home"))
        try:
            game.launch(tick_ms=4)
            hooks(game, os.environ | {"XDG_CACHE_HOME": folder})
            anyio.run(round_trips, game)
        finally:
            game.close()


def hooks(game, env):
    numbers = itertools.count()

    def hook(name):
        given = {"file_path": str(game.path / name)}
        event = json.dumps({"session_id": "s", "hook_event_name": "PostToolUse", "tool_input": given}).encode()
        done = subprocess.run([PROGRAM, "hook"], input=event, cwd=game.path, env=env, capture_output=True)
        assert (done.returncode, done.stdout) == (0, b""), done

    def after_an_edit(work):
        return lambda: (game.greet(f'"{next(numbers)}"'), work())

    cases = {
        FLOOR: floor,
        "hook, not a script": lambda: hook("README.md"),
        "check, one script edited": after_an_edit(lambda: process([PROGRAM, "check"], game.path)),
        "hook, one script edited": after_an_edit(lambda: hook(PLAYER)),
    }
    report("The hook", in_turns(cases, 30))


async def round_trips(game):
    bridge = Bridge(game.path)
    library = {"status": bridge.status, "assemblies": lambda: bridge.call("assemblies")}
    ours = Client(StdioServerParameters(command=PROGRAM, args=["mcp"], cwd=game.path))
    empty = Client(StdioServerParameters(command=sys.executable, args=["-c", EMPTY_SERVER]))
    tools = {
        "status, MCP": (ours, "status", {}),
        "assemblies, MCP": (ours, "query", {"command": "assemblies"}),
        "the SDK alone, with a tool that does nothing": (empty, "nothing", {}),
    }
    times = collections.defaultdict(list)
    async with ours, empty:
        await ours.list_tools()
        await empty.list_tools()
        pauses = random.Random(1)
        for _ in range(300):
            # Without the pauses each call would start at the same point of the Editor's tick.
            for name, work in library.items():
                time.sleep(pauses.uniform(0, 0.004))
                times[f"{name}, library"].append(milliseconds(work))
            for name, (client, *call) in tools.items():
                time.sleep(pauses.uniform(0, 0.004))
                began = time.perf_counter()
                result = await client.call_tool(*call)
                times[name].append((time.perf_counter() - began) * 1000)
                assert not result.is_error, result
    report("A round trip, the SDK's client included", times)
