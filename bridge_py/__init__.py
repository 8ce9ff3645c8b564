"""Drive an open Unity Editor through files: `Bridge(project).compile()`."""

from .client import Bridge
from .errors import BridgeError, CannotTell, NotRun, StillRunning, UsageError
from .results import BatchResult, CompileResult, Diagnostic, PlayResult, Response
from .version import __version__

__all__ = [
    "BatchResult",
    "Bridge",
    "BridgeError",
    "CannotTell",
    "CompileResult",
    "Diagnostic",
    "NotRun",
    "PlayResult",
    "Response",
    "StillRunning",
    "UsageError",
    "__version__",
]
