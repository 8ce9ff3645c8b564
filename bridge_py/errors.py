"""Errors carry their exit code; only the entry point prints them."""

from __future__ import annotations

from typing import Any


class BridgeError(Exception):
    """A call that gave no verdict. `code` is stable; the message names the cause and the next step."""

    exit_code = 5
    outcome = "unknown"

    def __init__(self, code: str, message: str, *, id: str | None = None, result: Any = None) -> None:
        super().__init__(message)
        self.code = code
        self.id = id
        self.result = result

    def envelope(self, action: str | None) -> dict[str, Any]:
        """The error in the shape of a response."""
        return {
            "id": self.id,
            "action": action,
            "status": "running" if self.outcome == "pending" else "error",
            "outcome": self.outcome,
            "code": self.code,
            "error": str(self),
            **({} if self.result is None else {"result": self.result}),
        }


class UsageError(BridgeError):
    """The call was wrong, and nothing ran."""

    exit_code = 2
    outcome = "not_run"


class NotRun(BridgeError):
    """The command did not run and never will. It is safe to repeat."""

    exit_code = 3
    outcome = "not_run"


class StillRunning(BridgeError):
    """The command has not finished. Collect it with `wait(error.id)`."""

    exit_code = 4
    outcome = "pending"


class CannotTell(BridgeError):
    """The command may or may not have taken effect. Look before repeating it."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a call. `error` says what became of the command."""

    def __init__(self, error: BridgeError) -> None:
        super().__init__(str(error))
        self.error = error
