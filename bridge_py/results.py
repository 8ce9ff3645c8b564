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
        self.exit_code = 0 if self.ok else 1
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


class PlayResult(Response):
    """Where the game was when the command ended. `cursor` is for `wait_for(log=..., since=...)` and `console`."""

    def __init__(self, envelope: dict[str, Any]) -> None:
        super().__init__(envelope)
        result = self.result or {}
        self.playing: bool | None = result.get("playing")
        self.paused: bool | None = result.get("paused")
        self.frame: int | None = result.get("frame")
        self.time: float | None = result.get("time")
        self.scenes: list[str] = result.get("scenes", [])
        self.cursor: int | None = result.get("cursor")
        self.errors: list[Diagnostic] = result.get("errors", [])


class TestFailure(TypedDict):
    """`file` and `line` are the innermost place in the project's own code, if there is one."""

    name: str
    mode: str
    message: str
    file: str | None
    line: int
    callers: list[str]


class TestResult(Response):
    """Of `test` or `verify`. `errors` are the diagnostics, and `parts` has verify's verdict on each part."""

    __test__ = False

    def __init__(self, envelope: dict[str, Any]) -> None:
        super().__init__(envelope)
        result = self.result or {}
        self.passed: int = result.get("passed", 0)
        self.failed: int = result.get("failed", 0)
        self.skipped: int = result.get("skipped", 0)
        self.failures: list[TestFailure] = result.get("failures", [])
        self.errors: list[Diagnostic] = result.get("errors", [])
        self.warnings: list[Diagnostic] = result.get("warnings", [])
        self.parts: dict[str, str] = {name: part["status"] for name, part in result.get("parts", {}).items()}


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


class PictureResult(Response):
    """`path` is the absolute path of the picture, or of a recording's folder. `cautions` say why it may mislead."""

    def __init__(self, envelope: dict[str, Any]) -> None:
        super().__init__(envelope)
        result = self.result or {}
        self.path: str | None = result.get("path")
        self.cautions: list[str] = result.get("cautions", [])
        self.changed_share: float | None = (result.get("compare") or {}).get("changed_share")
