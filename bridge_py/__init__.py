"""Drive an open Unity Editor through files: `Bridge(project).compile()`."""

from .client import Bridge
from .errors import BridgeError, CannotTell, NotRun, StillRunning, UsageError
from .results import BatchResult, CheckResult, CompileResult, Diagnostic, Response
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
    "Response",
    "StillRunning",
    "UsageError",
    "__version__",
]
