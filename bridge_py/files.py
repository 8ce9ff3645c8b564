"""Reading the small files that Unity and the bridge leave for us."""

from __future__ import annotations

import json
from typing import Any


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
