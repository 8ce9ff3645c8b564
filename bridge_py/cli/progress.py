"""What a long wait shows on stderr."""

from __future__ import annotations

import contextlib
import os
import sys
from typing import Any

from ..mailbox.liveness import EditorView
from ..render import plain

QUIET_FOR = 0.5


class ProgressLine:
    """On a terminal, one line that is rewritten. When piped, with --verbose, one line for each change."""

    def __init__(self, options: dict[str, Any]) -> None:
        self._options = options
        self._shown = ""
        self._last = ""
        self.step = ""

    def sentence(self, editor: EditorView) -> str:
        unexplained = editor.condition == "blocked" and not editor.in_long_call
        doing = "blocked, possibly by a dialog" if unexplained else plain(editor.activity())
        # Whom the caller waits for comes first, since a terminal cuts the end off.
        waiting = f"Waiting for {plain(editor.waits_for)}. " if editor.waits_for else ""
        return f"{waiting}Unity is {doing}"

    def update(self, editor: EditorView, seconds: float) -> None:
        self.show(f"{self.step}. {self.sentence(editor)}" if self.step else self.sentence(editor), seconds)

    def show(self, line: str, seconds: float) -> None:
        if self._options.get("quiet"):
            return
        if sys.stderr.isatty():
            if seconds >= QUIET_FOR:
                # On Windows NUL counts as a terminal, and has no size.
                with contextlib.suppress(OSError):
                    width = os.get_terminal_size(sys.stderr.fileno()).columns or 80
                    self._draw(f"{seconds:.0f} s  {line}"[: width - 1])
        elif self._options.get("verbose") and line != self._last:
            self._last = line
            print(f"{seconds:.1f} s  {line}", file=sys.stderr, flush=True)

    def clear(self) -> None:
        self._draw("")

    def _draw(self, line: str) -> None:
        # Spaces and not an escape sequence, which an old Windows console would print.
        if line != self._shown:
            sys.stderr.write(f"\r{line.ljust(len(self._shown))}\r{line}")
            sys.stderr.flush()
            self._shown = line
