from __future__ import annotations

from typing import Any

from ...errors import UsageError
from ..inputs import parse_json, read_text, source_name
from ..invocation import Invocation
from ..steps import StepReader
from .exec import choose_frames


def batch(call: Invocation, file: str | None = None, commands: Any = None, **options: Any) -> int:
    if commands is not None and file is not None:
        raise UsageError("usage", "Give the steps in a file or with --commands, not both.")
    reader = StepReader(call)
    if commands is not None:
        steps, keep_going = reader.from_json(commands, "--commands")
    elif (text := read_text(file, "batch")).lstrip().startswith(("{", "[")):
        steps, keep_going = reader.from_json(parse_json(text, source_name(file)), source_name(file))
    else:
        steps, keep_going = reader.from_lines(text, source_name(file)), False
    response = call.send("batch", {"commands": steps, "keep_going": keep_going} | options)
    for step in response.result.get("steps", []):
        if step["action"] == "exec" and "result" in step:
            choose_frames(step["result"], None)
    return call.show(response)
