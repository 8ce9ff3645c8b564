from __future__ import annotations

from typing import Any

from ..invocation import Invocation


def wait_for(call: Invocation, **params: Any) -> int:
    options = {name: call.options[name] for name in ("timeout", "detach") if name in call.options}
    return call.show(call.bridge.wait_for(**options | params))
