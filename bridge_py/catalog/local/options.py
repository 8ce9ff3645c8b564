"""The options that every command takes."""

from __future__ import annotations

from typing import Any

from .params import choice, flag, option

# Accepted before or after any command, and as UNITY_BRIDGE_<NAME>.
GLOBAL: list[dict[str, Any]] = [
    {
        "name": "project",
        "type": "string",
        "help": "The Unity project (the nearest above the working directory). "
        "compile, check, test, verify and status take several.",
    },
    flag("json", "Print one JSON envelope, whatever the exit code."),
    choice("format", "github prints diagnostics as annotations.", "text", "github", "json", "human"),
    flag("full", "Lift the limit of 8 KB on output."),
    option("timeout", "Seconds to wait (100).", "number", min=0),
    option("agent", "Your name among the callers ($CLAUDE_CODE_SESSION_ID)."),
    flag("detach", "Hand the command over and exit 4 with its id."),
    flag("quiet", "Print nothing on success."),
    flag("verbose", "Show timings by phase, and progress even when piped."),
    flag("debug", "Show the project lookup, request and response."),
    flag("cleanup", "A version 1 flag with no effect.") | {"hidden": True},
]

# Accepted after any command. A flag beats the same parameter in these.
AS_JSON: list[dict[str, Any]] = [
    option("params", "The command's parameters as one JSON object.", "json"),
    option("params_file", "The same from a file, or from stdin if it is -."),
]
