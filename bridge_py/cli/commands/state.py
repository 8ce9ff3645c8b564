from __future__ import annotations

import os

from ...errors import NotRun, UsageError
from ...project import ancestors, is_project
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


def jobs(call: Invocation, history: bool = False, **query: int) -> int:
    if history:
        return call.show(Response.success("jobs", call.bridge.history(**query)))
    if query:
        raise UsageError("usage", "--limit goes with --history.")
    return call.show(Response.success("jobs", call.bridge.holders() | {"jobs": call.bridge.jobs()}))


def projects(call: Invocation, dir: str | None = None) -> int:
    from ...many.survey import list_projects

    # From inside a project, nothing lies below.
    here = next(filter(is_project, ancestors(os.getcwd())), ".")
    found = list_projects(dir or call.options.get("project") or here, timeout=call.bridge_options()["timeout"])
    return call.show(Response.success("projects", found))


def wait(call: Invocation, id: str, junit: str | None = None) -> int:
    if junit is None:
        return call.show(call.bridge.wait(id))

    from ...junit.report import with_junit

    return call.show(with_junit(junit, lambda: call.bridge.wait(id), {}))


def cancel(call: Invocation, id: str, force: bool = False) -> int:
    return call.show(call.bridge.cancel(id, force=force))
