"""One tool call: an invocation of the program whose output is collected. It runs on a thread of its own."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Mapping
from typing import Any, TextIO

from ..catalog import Spec, builtin_commands, editor_commands
from ..catalog.local import GLOBAL
from ..catalog.validate import checked, loose, require
from ..cli.invocation import Invocation
from ..cli.main import outcome
from ..cli.perform import perform
from ..cli.progress import ProgressLine
from ..errors import BridgeError, StillRunning, UsageError
from ..mailbox.folder import Folder
from ..mailbox.liveness import EditorView
from ..project import is_project
from ..render.catalog import schema
from ..results import Response
from .tools import Toolbox

OPTIONS: Spec = {
    "name": "A call",
    "params": [spec for spec in GLOBAL if spec["name"] in ("project", "timeout", "detach", "full", "json", "agent")],
}
REPORT_EVERY = 1.0


class Progress(ProgressLine):
    """A cancellation arrives as Ctrl-C does, so every wait withdraws or restores what it would then."""

    def __init__(self, report: Callable[[str], None], is_cancelled: Callable[[], bool]) -> None:
        super().__init__({})
        self._report = report
        self._is_cancelled = is_cancelled
        self._reported_at = 0.0
        self.interrupted = False

    def update(self, editor: EditorView, seconds: float) -> None:
        # Only once, since clearing up may have to wait too.
        if not self.interrupted and self._is_cancelled():
            self.interrupted = True
            raise KeyboardInterrupt
        doing = self.sentence(editor)
        if not self.interrupted and (doing != self._last or abs(seconds - self._reported_at) >= REPORT_EVERY):
            self._last, self._reported_at = doing, seconds
            self._report(doing)


class ToolCall(Invocation):
    def __init__(self, options: Mapping[str, Any], progress: Progress) -> None:
        super().__init__([])
        self.options.update(options)
        self.texts: list[str] = []
        self.responses: list[Response] = []
        self.error: BridgeError | None = None
        self._progress = self._watch = progress

    def run(self, toolbox: Toolbox, tool: str, arguments: Mapping[str, Any]) -> int:
        """The exit code that the command line would give."""
        return outcome(self, lambda: self._perform(*self._for(toolbox, arguments).resolve(tool, arguments)))

    def _for(self, toolbox: Toolbox, arguments: Mapping[str, Any]) -> Toolbox:
        """Another project has other commands of its own."""
        inner = arguments.get("params")
        project = (inner.get("project") if isinstance(inner, dict) else None) or arguments.get("project")
        if not isinstance(project, str) or not is_project(project):
            return toolbox
        return Toolbox(editor_commands(Folder(project).at("catalog.json")) | builtin_commands())

    def _perform(self, spec: Spec, given: dict[str, Any]) -> int:
        self.action = spec["name"]
        options = {option["name"] for option in OPTIONS["params"]} - {loose(p["name"]) for p in spec["params"]}
        self.options.update(checked(OPTIONS, {name: given.pop(name) for name in options & given.keys()}))
        try:
            params = checked(spec, given)
            require(spec, params)
        except UsageError as error:
            # The tool list has no room for every command's parameters, so a wrong call is told them.
            raise UsageError(error.code, "\n".join([str(error), *schema(spec | {"examples": []})])) from error
        return perform(self, spec, params)

    def show(self, response: Response) -> int:
        self.responses.append(response)
        return super().show(response)

    def show_error(self, error: BridgeError) -> int:
        self.error = error
        # Nobody will hear of the job's id, so it must not run on. A job that we only waited for is not ours to end.
        if self._watch.interrupted and isinstance(error, StillRunning) and error.id and self.action != "wait":
            with contextlib.suppress(BridgeError):
                self.bridge.timeout = 5
                self.bridge.cancel(error.id)
        return super().show_error(error)

    def _write(self, stream: TextIO, text: str) -> None:
        self.texts.append(text)
