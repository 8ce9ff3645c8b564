from __future__ import annotations

from typing import Any

from ..invocation import Invocation


def test(call: Invocation, junit: str | None = None, **params: Any) -> int:
    """Serves `verify` too."""
    action = str(call.action)
    if junit is None:
        return call.show(call.send(action, params))

    from ...junit.report import with_junit

    return call.show(with_junit(junit, lambda: call.send(action, params | {"cases": True}), params))


def run_tests(call: Invocation, mode: str | None = None, **params: Any) -> int:
    return call.show(call.send("run-tests", params | ({"test_mode": mode} if mode else {})))
