from __future__ import annotations

import os
from collections.abc import Callable
from typing import Any

from ...errors import BridgeError, CannotTell, NotRun
from ...results import Response
from ..invocation import Invocation


def compile(call: Invocation, watch: bool = False, **params: Any) -> int:
    if not watch:
        return call.show(call.send("compile", params))
    call.refuse_detach("--watch waits for each result")
    return _watch(call, lambda: call.send("compile", params))


def check(call: Invocation, path: tuple[str, ...] = (), watch: bool = False, **params: Any) -> int:
    call.refuse_detach("`check` is not a job in the Editor")
    paths = located(path)

    def run() -> Response:
        return call.bridge.check(*paths, **params)

    return _watch(call, run) if watch else call.show(run())


def located(paths: tuple[str, ...]) -> list[str]:
    """Each as typed from the working directory, else as Unity names it."""
    return [os.path.abspath(path) if os.path.exists(path) else path for path in paths]


def _watch(call: Invocation, run: Callable[[], Response]) -> int:
    from ..saves import each_save

    code = NotRun.exit_code
    project = call.bridge.project
    try:
        for _ in each_save(project):
            # Set before anything is printed: Ctrl-C may come at any moment, and an earlier green no longer holds.
            code = CannotTell.exit_code
            try:
                response = run()
                code = response.exit_code
                call.show(response)
            except BridgeError as error:
                code = error.exit_code
                call.show_error(error)
            if call.reader_gone:
                break
    except KeyboardInterrupt:
        pass
    return code
