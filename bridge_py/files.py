"""Reading the small files that Unity and the bridge leave for us."""

from __future__ import annotations

import contextlib
import json
import os
import time
from typing import Any

# On Windows a file cannot be opened while it is being replaced, or while a virus scanner holds it.
PATIENCE = 0.8


def carried(*names: str) -> str:
    """A file of the skill. The wheel carries them inside `bridge_py`; a checkout keeps them alongside."""
    library = os.path.dirname(os.path.realpath(__file__))
    skill = os.path.join(library, "skill")
    return os.path.join(skill if os.path.isdir(skill) else os.path.dirname(library), *names)


def read_bytes(path: str, patience: float = PATIENCE) -> bytes:
    """The file's content, or nothing. One that is there and denied is tried for so many seconds."""
    until = time.monotonic() + patience
    while True:
        try:
            with open(path, "rb", buffering=0) as file:
                return file.read()
        except OSError as error:
            if not (isinstance(error, PermissionError) and time.monotonic() < until and os.path.isfile(path)):
                return b""
        time.sleep(0.01)


def text_of(path: str | os.PathLike[str]) -> str:
    """For searching a user's file, which may be UTF-16 or start with a mark. Empty if it cannot be read."""
    data = read_bytes(os.fspath(path))
    return data.decode(json.detect_encoding(data), "replace")


def read_object(path: str, patience: float = PATIENCE) -> dict[str, Any] | None:
    """The JSON object in a file. A missing, denied or partial file means "not yet"."""
    data = read_bytes(path, patience)
    try:
        value = json.loads(data) if data else None
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def replace(path: str, content: bytes) -> None:
    """Nobody sees half of the file, and a failure leaves the old one."""
    temporary = os.path.join(os.path.dirname(path), f"{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            file.write(content)
        move_over(temporary, path)
    except BaseException:
        with contextlib.suppress(OSError):
            os.unlink(temporary)
        raise


def move_over(source: str | os.PathLike[str], target: str | os.PathLike[str]) -> None:
    """On Windows this has to wait for a reader of either file."""
    until = time.monotonic() + PATIENCE
    while time.monotonic() < until:
        with contextlib.suppress(PermissionError):
            return os.replace(source, target)
        time.sleep(0.01)
    os.replace(source, target)
