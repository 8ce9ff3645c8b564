"""`check`: asking the compiler service whether the scripts on disk would compile."""

from __future__ import annotations

import os
import time
from collections.abc import Iterable
from typing import Any

from .. import platform
from ..errors import CannotTell, UsageError
from ..mailbox.folder import Folder
from ..mailbox.liveness import look
from ..project import name_in
from ..wording import count
from .inputs import Inputs
from .service import Service


def check(
    project: str, paths: Iterable[str | os.PathLike[str]], *, warnings: bool, warnings_as_errors: bool, timeout: float
) -> dict[str, Any]:
    """The verdict as a response. `paths` are absolute, or relative to the project."""
    began = time.monotonic()
    request = {
        "kind": "check",
        "paths": [_name(project, path) for path in paths],
        "warnings": warnings or warnings_as_errors,
    }
    while "result" not in (reply := _ask(inputs := Inputs(project), request, began + timeout)):
        if reply["code"] != "stale" or not _outwait_build(inputs.origin, began + timeout):
            raise CannotTell(reply["code"], reply["reason"])
    result = reply["result"]
    envelope: dict[str, Any] = {"id": None, "action": "check", "status": "success", "outcome": "done"}
    envelope |= {"duration_ms": round((time.monotonic() - began) * 1000), "result": result}
    if errors := result["error_count"]:
        return envelope | _failure("compile_errors", f"Check failed with {count(errors, 'error')}.")
    if warnings_as_errors and (found := result["warning_count"]):
        return envelope | _failure("warnings", f"Found {count(found, 'warning')}, counted as errors.")
    return envelope


def _ask(inputs: Inputs, request: dict[str, Any], deadline: float) -> dict[str, Any]:
    try:
        return Service(inputs.project, inputs, deadline).ask(request | inputs.seen_from(inputs.project))
    except CannotTell as error:
        if error.code != "no_compiler" or inputs.origin == inputs.project:
            raise
    # A worktree in a sandbox can still use the main checkout's bridge.
    return Service(inputs.origin, inputs, deadline).ask(request | inputs.seen_from(inputs.origin))


def _outwait_build(project: str, deadline: float) -> bool:
    """True if Unity was writing new compiler inputs, and has finished."""
    waited = False
    while time.monotonic() < deadline:
        editor = look(Folder(project))
        if not editor.present or editor.state.get("phase") not in ("importing", "compiling"):
            return waited
        if editor.state.get("held") or editor.condition == "blocked":
            break
        waited = True
        time.sleep(0.05)
    return False


def _name(project: str, path: str | os.PathLike[str]) -> str:
    full = os.path.normpath(os.path.join(project, path))
    if not os.path.exists(full):
        raise UsageError("no_such_path", f"{full} does not exist. Name a script or a folder, or none to check all.")
    return platform.as_unity_spells(name_in(project, full))


def _failure(code: str, error: str) -> dict[str, Any]:
    return {"status": "failure", "code": code, "error": error}
