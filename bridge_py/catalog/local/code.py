"""Looking up types, documentation and commands."""

from __future__ import annotations

from typing import Any

from .params import argument, flag, option

COMMANDS: dict[str, dict[str, Any]] = {
    "describe-type": {"handler": "code:describe_type"},
    "docs": {
        "group": "Code",
        "help": "Look a type or member up in this Unity version's reference. Works offline, with Unity closed.",
        "read_only": True,
        "handler": "code:docs",
        "params": [
            argument("name", "A type or member, such as Rigidbody.mass.", required=True),
            option("unity", "The Unity install, if it is not found. It is remembered."),
        ],
        "examples": ["docs Rigidbody.mass", "docs AssetDatabase"],
    },
    "list": {
        "group": "Code",
        "help": "List the commands, the project's own included, or show one command's parameters.",
        "read_only": True,
        "handler": "code:list_commands",
        "params": [
            argument("command", "The command to show in full.", multiple=True),
            flag("names", "Only the names."),
        ],
        "examples": ["list", "list --names", "list compile --json"],
    },
}
