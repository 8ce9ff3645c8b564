"""A scenario's text as Editor commands."""

from __future__ import annotations

import json
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..catalog import Spec, builtin_commands
from ..catalog.validate import checked, loose, nearest
from ..errors import UsageError

FORMAT = 1
MAX_STEPS = 1000
SETTINGS: Spec = {
    "name": "A scenario",
    "params": [
        {"name": "format", "type": "integer"},
        {"name": "name", "type": "string"},
        {"name": "scene", "type": "string"},
        {"name": "timeout", "type": "number", "min": 0},
        {"name": "usings", "type": "string", "multiple": True},
        {"name": "strict", "type": "boolean"},
        {"name": "step", "type": "json"},
    ],
}
# A step's verb: its command, the parameter that takes its value, and the options that may go with it.
VERBS = {
    "play": ("play", "scene", ""),
    "stop": ("stop", "", ""),
    "wait_for": ("wait-for", "condition", "timeout"),
    "wait_log": ("wait-for", "log", "timeout"),
    "wait_frames": ("wait-for", "frames", "timeout"),
    "wait_seconds": ("wait-for", "seconds", "timeout"),
    "key": ("input-key", "keys", "frames seconds"),
    "click": ("input-click", "object", "button frames"),
    "move": ("input-move", "", ""),
    "scroll": ("input-scroll", "y", ""),
    "input": ("input-sequence", "steps", ""),
    "exec": ("exec", "code", ""),
    "assert": ("exec", "code", ""),
    "screenshot": ("screenshot", "path", "view object camera width height"),
}


@dataclass(frozen=True)
class Step:
    """`place` names it as the file's author counts. A screenshot's `path` is a name in the evidence folder."""

    place: str
    verb: str
    action: str
    params: dict[str, Any]


@dataclass(frozen=True)
class Scenario:
    file: str
    name: str
    strict: bool
    steps: list[Step]


def parse(text: str, file: str) -> Scenario:
    try:
        table = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        hint = " Put C# in 'single quotes', where it needs no escapes."
        raise UsageError("bad_scenario", f"{file} is not valid TOML: {error}.{hint}") from error
    place = ""
    try:
        # Before the settings, of which a later format may have more.
        if any(loose(key) == "format" and str(value) != str(FORMAT) for key, value in table.items()):
            raise UsageError("usage", f"Its format is not {FORMAT}, the one that this program reads. Upgrade it.")
        # Through JSON, so that a TOML date is text.
        settings = checked(SETTINGS, json.loads(json.dumps(table, default=str)))
        written = settings.get("step")
        if not isinstance(written, list) or not 0 < len(written) <= MAX_STEPS:
            raise UsageError("usage", f"It needs from 1 to {MAX_STEPS} steps, each under a line [[step]].")
        commands = builtin_commands()
        steps = []
        for number, fields in enumerate(written, 1):
            place = f", step {number}"
            steps.append(_step(number, fields, settings, commands))
    except UsageError as error:
        raise UsageError("bad_scenario", f"{file}{place}: {error}") from error
    if steps[0].verb != "play":
        steps.insert(0, Step("the start", "play", "play", {"scene": settings.get("scene")}))
    return Scenario(file, settings.get("name") or Path(file).stem, settings.get("strict", False), steps)


def _step(number: int, fields: Any, settings: dict[str, Any], commands: dict[str, Spec]) -> Step:
    if not isinstance(fields, dict):
        raise UsageError("usage", "A step is a table, under a line [[step]].")
    known = {loose(verb): verb for verb in VERBS}
    keys = [key for key in fields if loose(key) in known]
    if len(keys) > 1:
        raise UsageError("usage", f"It has both {keys[0]} and {keys[1]}. Start each with a line [[step]].")
    if not keys:
        raise UsageError("usage", f"It does nothing. {nearest(next(iter(fields), ''), VERBS, 'A step has one of')}")
    verb, value = known[loose(keys[0])], fields[keys[0]]
    action, main, options = VERBS[verb]
    params = {key: option for key, option in fields.items() if key != keys[0]}
    for key in params:
        if loose(key) not in options.split():
            raise UsageError("usage", f"{verb} has no option '{key}'. {nearest(key, options.split(), 'It takes')}")
    params = checked(commands[action], params | _main_params(verb, main, value, settings))
    if action == "wait-for":
        params.setdefault("timeout", settings.get("timeout") if verb in ("wait_for", "wait_log") else None)
    if main in ("code", "condition") and "usings" in settings:
        params["usings"] = ",".join(settings["usings"])
    return Step(f"step {number}", verb, action, params)


def _main_params(verb: str, main: str, value: Any, settings: dict[str, Any]) -> dict[str, Any]:
    if verb == "move" or (verb in ("click", "scroll") and isinstance(value, list)):
        if not isinstance(value, list) or len(value) != 2:
            raise UsageError("usage", f"{verb} takes a position, such as [320, 180].")
        return {"x": value[0], "y": value[1]}
    if verb == "stop" or (verb == "play" and isinstance(value, bool)):
        if value is not True:
            raise UsageError("usage", f"Write {verb} = true.")
        return {"scene": settings.get("scene")} if verb == "play" else {}
    if verb == "screenshot":
        if not isinstance(value, str) or not re.fullmatch(r"\w[\w .-]{0,80}", value):
            raise UsageError("usage", 'screenshot takes a plain name, such as "after-jump".')
        return {"path": value.removesuffix(".png")}
    return {main: value}
