"""Reading the small files that Unity and the bridge leave for us."""

from __future__ import annotations

import json
import os
from typing import Any


def carried(*names: str) -> str:
    """A file of the skill. The wheel carries them inside `bridge_py`; a checkout keeps them alongside."""
    library = os.path.dirname(os.path.realpath(__file__))
    skill = os.path.join(library, "skill")
    return os.path.join(skill if os.path.isdir(skill) else os.path.dirname(library), *names)


def read_bytes(path: str) -> bytes:
    """The file's content, or nothing: on Windows a file that is being replaced cannot be opened."""
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError:
        return b""


def read_object(path: str) -> dict[str, Any] | None:
    """The JSON object in a file. A missing, denied or partial file means "not yet"."""
    data = read_bytes(path)
    try:
        value = json.loads(data) if data else None
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None
