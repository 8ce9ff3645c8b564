"""What a finished command returns."""

from __future__ import annotations

from typing import Any, TypedDict


class Diagnostic(TypedDict):
    """`file` is relative to the project. A problem with no place has no file, and line 0."""

    file: str | None
    line: int
    column: int
    severity: str
    code: str | None
    message: str
    assembly: str | None


class Response:
    """A command that ran to its end, well (`ok`) or badly. `envelope` is the whole response."""

    def __init__(self, envelope: dict[str, Any]) -> None:
        self.envelope = envelope
        self.id: str | None = envelope.get("id")
        self.action: str = envelope["action"]
        self.ok: bool = envelope["status"] == "success"
        self.code: str | None = envelope.get("code")
        self.error: str | None = envelope.get("error")
        self.result: Any = envelope.get("result")
        self.generation: int | None = envelope.get("generation")

    @classmethod
    def success(cls, action: str, result: Any) -> Response:
        """For a command that Python answers by itself."""
        return cls({"id": None, "action": action, "status": "success", "outcome": "done", "result": result})

    @classmethod
    def failure(cls, action: str, code: str, error: str, result: Any = None) -> Response:
        return cls(cls.success(action, result).envelope | {"status": "failure", "code": code, "error": error})

    def __bool__(self) -> bool:
        # Otherwise `if bridge.compile():` would pass on broken code.
        return self.ok

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.envelope!r})"


class CompileResult(Response):
    """The gate's verdict. `ok` means that every script saved before the call has compiled and is loaded."""

    def __init__(self, envelope: dict[str, Any]) -> None:
        super().__init__(envelope)
        result = self.result or {}
        self.compiled: bool = result.get("compiled", False)
        self.reloaded: bool = result.get("reloaded", False)
        self.errors: list[Diagnostic] = result.get("errors", [])
        self.warnings: list[Diagnostic] = result.get("warnings", [])


class CheckResult(Response):
    """`ok` means that the compiler accepts the saved scripts. `unchecked` assemblies depend on one with errors."""

    def __init__(self, envelope: dict[str, Any]) -> None:
        super().__init__(envelope)
        self.errors: list[Diagnostic] = self.result["errors"]
        self.warnings: list[Diagnostic] = self.result.get("warnings", [])
        self.assemblies: list[str] = self.result["assemblies"]
        self.unchecked: list[str] = self.result["unchecked"]


class BatchResult(Response):
    """`ok` means that every step succeeded. `steps` has a response for each step that was started, in order."""

    def __init__(self, envelope: dict[str, Any]) -> None:
        super().__init__(envelope)
        self.steps = [Response(step) for step in self.result["steps"] if step["status"] not in ("skipped", "valid")]
