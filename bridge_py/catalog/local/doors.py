"""The other ways in: hooks, MCP, and starting the Editor."""

from __future__ import annotations

from typing import Any

from .params import argument, choice, flag, option

COMMANDS: dict[str, dict[str, Any]] = {
    "hook": {
        "group": "Set-up",
        "help": "Answer a Claude Code hook event on stdin: new errors after an edit, and the gate at Stop.",
        "read_only": False,
        "handler": "doors:hook",
    },
    "mcp": {
        "group": "Set-up",
        "help": "Serve these commands as MCP tools on stdio. Needs the `mcp` extra.",
        "read_only": False,
        "handler": "doors:mcp",
    },
    "launch": {
        "group": "Set-up",
        "help": "Start the project's Unity, unless it is open, and wait up to 30 minutes until the bridge answers.",
        "read_only": False,
        "handler": "doors:launch",
        "params": [
            argument("args", "After --, more arguments for Unity.", multiple=True),
            flag("headless", "Without windows, in batch mode."),
            option("unity", "Unity's program or folder, if Unity Hub does not know it."),
            flag("any_version", "Let --unity be another version, which converts the project."),
            flag("copy_library", "In a fresh worktree, start from a closed checkout's Library."),
            flag("quit", "Close Unity instead. Refused if work is unsaved."),
            choice("dirty", "With --quit, what to do with unsaved changes.", "save", "discard"),
            flag("stop_play", "With --quit, end Play Mode first."),
            flag("force", "With --stop-play, also another agent's Play Mode. Unsaved work is still spared."),
        ],
        "examples": ["launch", "launch --headless -- -buildTarget Android"],
    },
}
