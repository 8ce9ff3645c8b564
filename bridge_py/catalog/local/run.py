"""Running code and the game."""

from __future__ import annotations

from typing import Any

from .params import JUNIT, STACKTRACE, argument, choice, flag, option

COMMANDS: dict[str, dict[str, Any]] = {
    "exec": {
        "handler": "exec:exec",
        "params": [
            option("file", "Read the code from this file, where no shell can mangle it."),
            STACKTRACE,
        ],
    },
    "record": {"handler": "pictures:record"},
    "scenario": {
        "group": "Run",
        "help": "Run play tests from TOML files, restore the Editor, and leave a folder of evidence.",
        "read_only": False,
        "handler": "scenario:scenario",
        "params": [
            argument("files", "The files.", required=True, multiple=True),
            option("out", "Where the folders of evidence go (Logs/unity-bridge)."),
            JUNIT,
            choice("dirty", "What to do with unsaved scenes that a scenario's scene would replace.", "save", "discard"),
            flag("stop_play", "End Play Mode first, if Unity is playing."),
        ],
        "examples": ["scenario Scenarios/walk.toml --stop-play"],
    },
    "screenshot": {"handler": "pictures:screenshot"},
    "input-sequence": {
        "handler": "play:sequence",
        "params": [option("file", "Read the steps from this file, one a line, or stdin (-).")],
    },
    "wait-for": {"handler": "play:wait_for"},
    "batch": {
        "handler": "batch:batch",
        "params": [argument("file", "The steps, one command a line or as JSON. Stdin if it is - or left out.")],
    },
}
