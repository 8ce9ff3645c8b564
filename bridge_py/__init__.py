"""Drive an open Unity Editor through files: `Bridge(project).compile()`."""

from .client import Bridge
from .errors import BridgeError, CannotTell, NotRun, StillRunning, UsageError
from .results import (
    BatchResult,
    CheckResult,
    CompileResult,
    Diagnostic,
    PictureResult,
    PlayResult,
    Response,
    TestResult,
)
from .version import __version__

__all__ = [
    "BatchResult",
    "Bridge",
    "BridgeError",
    "CannotTell",
    "CheckResult",
    "CompileResult",
    "Diagnostic",
    "NotRun",
    "PictureResult",
    "PlayResult",
    "Response",
    "StillRunning",
    "TestResult",
    "UsageError",
    "__version__",
]
