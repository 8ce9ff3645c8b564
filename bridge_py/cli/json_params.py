"""--params and --params-file."""

from __future__ import annotations

from typing import Any

from ..catalog import Spec
from ..catalog.validate import checked, require
from ..errors import UsageError
from .inputs import parse_json, read_text, source_name


def merged(command: Spec, given: dict[str, Any]) -> dict[str, Any]:
    """The parameters in the JSON, overridden by those in flags."""
    flags = {name: value for name, value in given.items() if name not in ("params", "params_file")}
    if "params" in given and "params_file" in given:
        raise UsageError("usage", "Pass --params or --params-file, not both.")
    if "params" in given:
        name, value = "--params", given["params"]
    else:
        name = source_name(given["params_file"])
        value = parse_json(read_text(given["params_file"], "parameters"), name)
    if not isinstance(value, dict):
        raise UsageError(
            "usage", f"{name} must be a JSON object. `unity-bridge list {command['name']}` gives its keys."
        )
    params = checked(command, value) | flags
    require(command, params)
    return params
