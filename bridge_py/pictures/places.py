"""Where pictures go. A path is checked before anything is sent."""

from __future__ import annotations

import itertools
import os
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..errors import UsageError
from ..project import for_editor

DEFAULT = "Logs/unity-bridge"
FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG"}


def editor_params(project: str, action: str, params: Mapping[str, Any], *, in_batch: bool = False) -> dict[str, Any]:
    """The parameters, with paths that do not depend on our working directory."""
    sent = {name: value for name, value in params.items() if value is not None}
    for name in sent.keys() & {"path", "compare"}:
        path = Path(os.path.abspath(sent[name]))
        try:
            if name == "path":
                _check_target(path, folder=action == "record")
            # An earlier step may be about to take it.
            elif not in_batch:
                from .images import load

                load(path)
        except (OSError, ValueError) as error:
            verb = "read as a picture" if name == "compare" else "written"
            raise UsageError("usage", f"{sent[name]} cannot be {verb}: {error}. Give another path.") from error
        sent[name] = for_editor(path, project)
    return sent


def _check_target(path: Path, *, folder: bool) -> None:
    if folder and path.exists() and any(path.iterdir()):
        raise ValueError("the folder is not empty, and old frames would mix with new ones")
    if not folder and (path.suffix.lower() not in FORMATS or path.is_dir()):
        raise ValueError("it must be a file that ends in .png or .jpg")
    above = next((parent for parent in path.parents if parent.exists()), None)
    if above is None:
        raise ValueError(f"there is no {path.anchor}")
    if not above.is_dir() or not os.access(above, os.W_OK):
        raise ValueError(f"{above} is not a folder that you can write to")


def new_default(project: str, stem: str, suffix: str = "") -> Path:
    """A new empty file, or a folder if there is no suffix, in a place that git ignores."""
    folder = Path(project, DEFAULT)
    folder.mkdir(parents=True, exist_ok=True)
    if not os.path.lexists(folder / ".gitignore"):
        (folder / ".gitignore").write_text("*\n", encoding="utf-8")
    return unused(folder, f"{stem}-{time.strftime('%Y%m%d-%H%M%S')}", suffix)


def unused(folder: Path, stem: str, suffix: str) -> Path:
    """Creating it is what reserves the name, also against another caller."""
    numbers = itertools.count(2)
    path = folder / f"{stem}{suffix}"
    while True:
        try:
            if suffix:
                path.touch(exist_ok=False)
            else:
                path.mkdir()
            return path
        except FileExistsError:
            path = folder / f"{stem}-{next(numbers)}{suffix}"
