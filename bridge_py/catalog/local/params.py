"""Short ways to declare a parameter."""

from __future__ import annotations

from typing import Any


def option(name: str, help: str, type: str = "string", **more: Any) -> dict[str, Any]:
    return {"name": name, "type": type, "help": help, **more}


def flag(name: str, help: str) -> dict[str, Any]:
    return option(name, help, "boolean", default=False)


def choice(name: str, help: str, *choices: str, **more: Any) -> dict[str, Any]:
    return option(name, help, "choice", choices=list(choices), **more)


def argument(name: str, help: str, **more: Any) -> dict[str, Any]:
    return option(name, help, positional=True, **more)


JUNIT = option("junit", "Write every test's result to this file, as JUnit XML.")
STACKTRACE = choice("stacktrace", "Which frames to show (the user's, for errors).", "none", "user", "full")
WATCH = flag("watch", "Run again after each save, until Ctrl-C.")
