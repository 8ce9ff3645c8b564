"""Pictures. The Editor hands over raw pixels, and the caller writes the files, wherever it likes."""

from __future__ import annotations

import contextlib
import json
import os
import re
from typing import Any

from ..errors import CannotTell
from ..files import read_object
from ..mailbox.folder import Folder


def develop(project: str, envelope: dict[str, Any]) -> None:
    """Turns the pixels that a response or a batch's steps name into files, and each result into their description."""
    for each in (envelope.get("result") or {}).get("steps", [envelope]):
        if each["action"] in ("screenshot", "record") and "pixels" in (each.get("result") or {}):
            each["result"] = _developed(project, envelope["id"], each["action"], each["result"])


def _developed(project: str, id: str, action: str, result: dict[str, Any]) -> dict[str, Any]:
    name = result["pixels"]["file"]
    if not re.fullmatch(r"pixels-[0-9a-f]{32}\.rgb", name):
        raise CannotTell("bad_response", "The response names a file that is not the bridge's. Take the picture again.")
    raw = Folder(project).at(name)
    # Kept so that a second `wait` gives the same files.
    receipt = raw.removesuffix("rgb") + "json"
    if (developed := read_object(receipt)) is None:
        from . import recording, screenshot

        save = recording.save if action == "record" else screenshot.save
        try:
            developed = save(project, raw, result)
        except (OSError, ValueError) as error:
            # The moment that the pixels show may not come again, so they stay unless the request itself is at fault.
            if isinstance(error, ValueError):
                _discard(raw)
            step = f"Repair that, and run `unity-bridge wait {id}`." if os.path.exists(raw) else "Take it again."
            raise CannotTell("not_saved", f"The picture was taken but not saved: {error}. {step}", id=id) from error
        with contextlib.suppress(OSError), open(receipt, "x", encoding="utf-8") as file:
            json.dump(developed, file)
        _discard(raw)
    return developed


def _discard(raw: str) -> None:
    with contextlib.suppress(OSError):
        os.unlink(raw)
