from __future__ import annotations

from ..invocation import Invocation
from .gate import located


def validate(call: Invocation, path: tuple[str, ...] = ()) -> int:
    call.refuse_detach("`asset validate` is not a job in the Editor")
    return call.show(call.bridge.validate_assets(*located(path)))
