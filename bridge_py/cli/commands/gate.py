from __future__ import annotations

from typing import Any

from ...errors import BridgeError, NotRun, UsageError
from ..invocation import Invocation


def compile(call: Invocation, watch: bool = False, **params: Any) -> int:
    if not watch:
        return call.show(call.send("compile", params))
    if call.options.get("detach"):
        raise UsageError("usage", "--watch waits for each result, so it cannot be used with --detach.")

    from ...saves import each_save

    code = NotRun.exit_code
    project = call.bridge.project
    try:
        for _ in each_save(project):
            try:
                code = call.show(call.send("compile", params))
            except BridgeError as error:
                code = call.show_error(error)
            if call.reader_gone:
                break
    except KeyboardInterrupt:
        pass
    return code
