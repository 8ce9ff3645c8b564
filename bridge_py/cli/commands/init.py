from __future__ import annotations

from ...install import install
from ...results import Response
from ..invocation import Invocation


def init(call: Invocation, dry_run: bool = False, force: bool = False) -> int:
    return call.show(Response.success("init", install(call.bridge.project, dry_run=dry_run, force=force)))
