from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ...errors import UsageError
from ..invocation import Invocation


def wait_for(call: Invocation, **params: Any) -> int:
    options = {name: call.options[name] for name in ("timeout", "detach") if name in call.options}
    return call.show(call.bridge.wait_for(**options | params))


def sequence(call: Invocation, steps: Sequence[str] = (), file: str | None = None) -> int:
    if file is not None:
        from ..inputs import read_text

        if steps:
            raise UsageError("usage", "Give the steps either as arguments or with --file, not both.")
        steps = [step for line in read_text(file, "steps").split("\n") if (step := line.partition("#")[0].strip())]
    return call.show(call.send("input-sequence", {"steps": list(steps)}))
