from __future__ import annotations

import os
from typing import Any

from ...errors import UsageError
from ..invocation import Invocation


def exec(call: Invocation, stacktrace: str | None = None, **params: Any) -> int:
    file = params.get("file")
    response = call.send("exec", editor_params(**params))
    if isinstance(result := response.result, dict):
        if file and file != "-":
            result["source"] = file
        choose_frames(result, stacktrace)
    return call.show(response)


def editor_params(code: str | None = None, file: str | None = None, **params: Any) -> dict[str, Any]:
    """The Editor gets the code itself, and paths that do not depend on our working directory."""
    if code is not None and file is not None:
        raise UsageError("usage", "Give the code either as an argument or with --file, not both.")
    if code is None or code == "-":
        from ..inputs import read_text

        code = read_text(file or code, "code")
    if not code.strip():
        raise UsageError("usage", "There is no code to run. Give an expression or statements.")
    return (
        params | {name: os.path.abspath(params[name]) for name in ("csc", "dotnet") if name in params} | {"code": code}
    )


def choose_frames(result: dict[str, Any], which: str | None) -> None:
    for entry in (result, *result.get("logs", [])):
        if entry.get("stack"):
            from ...stacks import frames

            entry["stack"] = frames(
                entry["stack"], which or ("none" if entry.get("type") in ("log", "warning") else "user")
            )
