"""What Python adds to `build`."""

from __future__ import annotations

from typing import Any

from .params import option

COMMANDS: dict[str, dict[str, Any]] = {
    "build": {
        "handler": "build:build",
        "params": [option("profile", "Take defaults from this profile in build.json.")],
    },
}
