from __future__ import annotations

import contextlib
import math
import os
import sys
import time
from typing import Any

from ...errors import UsageError
from ...mailbox.folder import Folder
from ...results import Response
from ..invocation import Invocation

FOLLOW_EVERY = 0.05


def console(
    call: Invocation, type: tuple[str, ...] = (), follow: bool = False, clear: bool = False, **query: Any
) -> int:
    if clear:
        if type or follow or query:
            raise UsageError("usage", "--clear empties the whole Console and takes no filter. Run it alone.")
        return call.show(call.send("clear-console", {}))
    result = call.bridge.console(types=type, **query)
    if follow:
        with contextlib.suppress(KeyboardInterrupt):
            _follow(call, result, query | {"types": type, "limit": sys.maxsize})
        return 0
    return call.show(Response.success("console", result))


def _follow(call: Invocation, result: dict[str, Any], query: dict[str, Any]) -> None:
    until = time.monotonic() + call.options.get("timeout", math.inf)
    log = Folder(call.bridge.project).at("console.jsonl")
    seen = None
    while not call.reader_gone:
        if result["entries"]:
            call.show(Response.success("console", result | {"following": True}))
        while (stamp := _stamp(log)) in (seen, None):
            if time.monotonic() >= until:
                return
            time.sleep(FOLLOW_EVERY)
        if seen and time.monotonic() >= until:
            return
        seen = stamp
        result = call.bridge.console(**query | {"since": result["cursor"]})
        # A stream has no "rest" to ask for later.
        call.options["full"] = True


def _stamp(path: str) -> tuple[int, int] | None:
    try:
        with open(path, "rb") as file:
            stat = os.fstat(file.fileno())
    except OSError:
        return None
    return stat.st_mtime_ns, stat.st_size
