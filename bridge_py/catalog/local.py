"""The commands and options that live in Python. A handler is `module:function` in cli/commands."""

from __future__ import annotations

from typing import Any


def _flag(name: str, help: str) -> dict[str, Any]:
    return {"name": name, "type": "boolean", "help": help, "default": False}


def _choice(name: str, help: str, *choices: str, **more: Any) -> dict[str, Any]:
    return {"name": name, "type": "choice", "help": help, "choices": list(choices), **more}


def _argument(name: str, help: str, **more: Any) -> dict[str, Any]:
    return {"name": name, "type": "string", "help": help, "positional": True, **more}


# Commands with subcommands. The catalog and the wire say `input-key` for what is typed as `input key`.
FAMILIES = {
    "input": "Press keys and use the mouse in the running game.",
    "profiler": "Record and read the profiler.",
}

_JUNIT = {"name": "junit", "type": "string", "help": "Write every test's result to this file, as JUnit XML."}

LOCAL: dict[str, dict[str, Any]] = {
    "compile": {
        "handler": "gate:compile",
        "params": [_flag("watch", "Run again after each save, until Ctrl-C.")],
    },
    "check": {
        "group": "Gate",
        "help": "Say whether the saved scripts would compile, without a refresh or a reload. Unity may be closed.",
        "read_only": True,
        "handler": "gate:check",
        "params": [
            {
                "name": "path",
                "type": "string",
                "help": "Only the assemblies with these scripts or folders, and those that depend on them.",
                "positional": True,
                "multiple": True,
            },
            _flag("warnings", "List the warnings too."),
            _flag("warnings_as_errors", "Fail if there is any warning."),
            _flag("watch", "Run again after each save, until Ctrl-C."),
        ],
        "examples": ["check", "check Assets/Scripts/Player.cs --warnings"],
    },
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
            _choice(
                "type",
                "Only this kind; may be repeated. Errors include exceptions and asserts.",
                *("log", "warning", "error", "exception", "assert"),
                multiple=True,
            ),
            {"name": "limit", "type": "integer", "help": "How many entries, after filtering (30).", "min": 1},
            {"name": "grep", "type": "string", "help": "Only messages that match this regular expression."},
            {"name": "since", "type": "integer", "help": "Only what came after this cursor.", "min": 0},
            _choice("stacktrace", "Which frames to show (the user's, for errors).", "none", "user", "full"),
            _flag("follow", "Keep printing new entries, until Ctrl-C or --timeout."),
            _flag("clear", "Clear the Console instead. Compile errors stay."),
        ],
        "examples": ["console --type error", 'console --grep "player|enemy" --limit 5', "console --since 0"],
    },
    "jobs": {
        "group": "State",
        "help": "List the commands that run or wait.",
        "read_only": True,
        "handler": "state:jobs",
        "examples": ["jobs"],
    },
    "wait": {
        "group": "State",
        "help": "Collect the result of a command that was detached or outlasted its timeout.",
        "read_only": True,
        "handler": "state:wait",
        "params": [
            {
                "name": "id",
                "type": "string",
                "help": "The id that --detach, a timeout or `jobs` gave.",
                "required": True,
                "positional": True,
            },
            _JUNIT,
        ],
    },
    "exec": {
        "handler": "exec:exec",
        "params": [
            {"name": "file", "type": "string", "help": "Read the code from this file, where no shell can mangle it."},
            _choice("stacktrace", "Which frames to show (the user's, for errors).", "none", "user", "full"),
        ],
    },
    "record": {"handler": "pictures:record"},
    "scenario": {
        "group": "Run",
        "help": "Run play tests from TOML files, restore the Editor, and leave a folder of evidence.",
        "read_only": False,
        "handler": "scenario:scenario",
        "params": [
            {
                "name": "files",
                "type": "string",
                "help": "The files.",
                "required": True,
                "positional": True,
                "multiple": True,
            },
            {"name": "out", "type": "string", "help": "Where the folders of evidence go (Logs/unity-bridge)."},
            _JUNIT,
            _choice(
                "dirty", "What to do with unsaved scenes that a scenario's scene would replace.", "save", "discard"
            ),
            _flag("stop_play", "End Play Mode first, if Unity is playing."),
        ],
        "examples": ["scenario Scenarios/walk.toml --stop-play"],
    },
    "screenshot": {"handler": "pictures:screenshot"},
    "input-sequence": {
        "handler": "play:sequence",
        "params": [
            {"name": "file", "type": "string", "help": "Read the steps from this file, one a line, or stdin (-)."}
        ],
    },
    "wait-for": {"handler": "play:wait_for"},
    "cancel": {"handler": "state:cancel"},
    "describe-type": {"handler": "code:describe_type"},
    "docs": {
        "group": "Code",
        "help": "Look a type or member up in this Unity version's reference. Works offline, with Unity closed.",
        "read_only": True,
        "handler": "code:docs",
        "params": [
            _argument("name", "A type or member, such as Rigidbody.mass.", required=True),
            {"name": "unity", "type": "string", "help": "The Unity install, if it is not found. It is remembered."},
        ],
        "examples": ["docs Rigidbody.mass", "docs AssetDatabase"],
    },
    "list": {
        "group": "Code",
        "help": "List the commands, the project's own included, or show one command's parameters.",
        "read_only": True,
        "handler": "code:list_commands",
        "params": [
            _argument("command", "The command to show in full.", multiple=True),
            _flag("names", "Only the names."),
        ],
        "examples": ["list", "list --names", "list compile --json"],
    },
    "batch": {
        "handler": "batch:batch",
        "params": [_argument("file", "The steps, one command a line or as JSON. Stdin if it is - or left out.")],
    },
    "init": {
        "group": "Set-up",
        "help": "Embed the Unity package in the project, or bring it up to date. Safe to repeat.",
        "read_only": False,
        "handler": "init:init",
        "params": [
            _flag("dry_run", "Say what would change, and change nothing."),
            _flag("force", "Replace package files that were edited by hand."),
        ],
        "examples": ["init --dry-run", "init"],
    },
    "test": {"handler": "tests:test", "params": [_JUNIT]},
    "verify": {"handler": "tests:test", "params": [_JUNIT]},
    "run-tests": {
        "handler": "tests:run_tests",
        "params": [_choice("mode", "Version 1's flag for --test-mode.", "EditMode", "PlayMode")],
    },
    "health-check": {
        "group": "Version 1",
        "help": "The same as `ping`.",
        "read_only": True,
        "handler": "state:ping",
    },
}

# Accepted before or after any command, and as UNITY_BRIDGE_<NAME>.
GLOBAL: list[dict[str, Any]] = [
    {
        "name": "project",
        "type": "string",
        "help": "The Unity project (the nearest above the working directory).",
    },
    _flag("json", "Print one JSON envelope, whatever the exit code."),
    _choice("format", "github prints diagnostics as annotations.", "text", "github", "json", "human"),
    _flag("full", "Lift the limit of 8 KB on output."),
    {"name": "timeout", "type": "number", "help": "Seconds to wait (100).", "min": 0},
    {"name": "agent", "type": "string", "help": "Your name, as `jobs` and `status` show it to others."},
    _flag("detach", "Hand the command over and exit 4 with its id."),
    _flag("quiet", "Print nothing on success."),
    _flag("verbose", "Show timings by phase, and progress even when piped."),
    _flag("debug", "Show the project lookup, request and response."),
    _flag("cleanup", "A version 1 flag with no effect.") | {"hidden": True},
]

# Accepted after any command. A flag beats the same parameter in these.
AS_JSON: list[dict[str, Any]] = [
    {"name": "params", "type": "json", "help": "The command's parameters as one JSON object."},
    {"name": "params_file", "type": "string", "help": "The same from a file, or from stdin if it is -."},
]
