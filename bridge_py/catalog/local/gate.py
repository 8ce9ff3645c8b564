"""Whether the scripts compile and the tests pass."""

from __future__ import annotations

from typing import Any

from .params import JUNIT, WATCH, argument, choice, flag

COMMANDS: dict[str, dict[str, Any]] = {
    "compile": {
        "handler": "gate:compile",
        "params": [WATCH],
    },
    "check": {
        "group": "Gate",
        "help": "Say whether the saved scripts would compile, without a refresh or a reload. Unity may be closed.",
        "read_only": True,
        "handler": "gate:check",
        "params": [
            argument(
                "path",
                "Only the assemblies with these scripts or folders, and those that depend on them.",
                multiple=True,
            ),
            flag("warnings", "List the warnings too."),
            flag("warnings_as_errors", "Fail if there is any warning."),
            WATCH,
        ],
        "examples": ["check", "check Assets/Scripts/Player.cs --warnings"],
    },
    "test": {"handler": "tests:test", "params": [JUNIT]},
    "verify": {"handler": "tests:test", "params": [JUNIT]},
    "run-tests": {
        "handler": "tests:run_tests",
        "params": [choice("mode", "Version 1's flag for --test-mode.", "EditMode", "PlayMode")],
    },
}
