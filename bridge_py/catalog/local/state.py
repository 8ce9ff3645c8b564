"""What Unity is doing, and its jobs."""

from __future__ import annotations

from typing import Any

from .params import JUNIT, STACKTRACE, argument, choice, flag, option

COMMANDS: dict[str, dict[str, Any]] = {
    "status": {
        "group": "State",
        "help": "Show what Unity is doing and which errors stand. Answers during a reload or a dialog.",
        "read_only": True,
        "handler": "state:status",
        "examples": ["status", "status --json"],
    },
    "ping": {
        "group": "State",
        "help": "Exit 0 if the bridge is there and Unity is not blocked.",
        "read_only": True,
        "handler": "state:ping",
        "examples": ["ping"],
    },
    "console": {
        "group": "State",
        "help": "Show the newest Console entries, with repeats folded. Works during a reload and after a crash.",
        "read_only": False,
        "handler": "console:console",
        "params": [
            choice(
                "type",
                "Only this kind; may be repeated. Errors include exceptions and asserts.",
                *("log", "warning", "error", "exception", "assert"),
                multiple=True,
            ),
            option("limit", "How many entries, after filtering (30).", "integer", min=1),
            option("grep", "Only messages that match this regular expression."),
            option("since", "Only what came after this cursor.", "integer", min=0),
            STACKTRACE,
            flag("new", "Only what this agent has not yet been shown by --new."),
            flag("follow", "Keep printing new entries, until Ctrl-C or --timeout."),
            flag("clear", "Clear the Console instead. Compile errors stay."),
        ],
        "examples": ["console --type error", 'console --grep "player|enemy" --limit 5', "console --new"],
    },
    "jobs": {
        "group": "State",
        "help": "List who runs what, who waits, and who holds Play Mode.",
        "read_only": True,
        "handler": "state:jobs",
        "params": [
            flag("history", "List who changed what instead. Works with Unity closed."),
            option("limit", "How much of the history (30).", "integer", min=1),
        ],
        "examples": ["jobs", "jobs --history"],
    },
    "projects": {
        "group": "State",
        "help": "List the Unity projects and worktrees below a folder, each with its Editor's state.",
        "read_only": True,
        "handler": "state:projects",
        "params": [argument("dir", "Where to look (the working directory, or the project that it is in).")],
        "examples": ["projects"],
    },
    "wait": {
        "group": "State",
        "help": "Collect the result of a command that was detached or outlasted its timeout.",
        "read_only": True,
        "handler": "state:wait",
        "params": [
            argument("id", "The id that --detach, a timeout or `jobs` gave.", required=True),
            JUNIT,
        ],
    },
    "cancel": {"handler": "state:cancel"},
    "health-check": {
        "group": "Version 1",
        "help": "The same as `ping`.",
        "read_only": True,
        "handler": "state:ping",
    },
}
