from __future__ import annotations

from ...errors import NotRun
from ...results import Response
from ..invocation import Invocation


def status(call: Invocation) -> int:
    return call.show(Response.success("status", call.bridge.status(behaviours=call.options.get("verbose", False))))


def ping(call: Invocation) -> int:
    editor = call.bridge.editor()
    if editor.condition == "blocked":
        raise NotRun("blocked", editor.describe())
    result = {key: editor.state.get(key) for key in ("unity", "phase", "generation")}
    return call.show(Response.success("ping", {"condition": editor.condition, **result}))


def jobs(call: Invocation) -> int:
    return call.show(Response.success("jobs", {"jobs": call.bridge.jobs()}))


def wait(call: Invocation, id: str, junit: str | None = None) -> int:
    if junit is None:
        return call.show(call.bridge.wait(id))

    from ...junit_report import with_junit

    return call.show(with_junit(junit, lambda: call.bridge.wait(id)))


def cancel(call: Invocation, id: str) -> int:
    return call.show(call.bridge.cancel(id))
