"""The name of a build of the compiler service, which the Editor and the program both read from its folder."""

import hashlib
from pathlib import Path

from bridge_py.compiler.service import SOURCE

NAME_FILE = Path(SOURCE, "name.txt")


def service_name() -> str:
    """It changes with the source, and not with a checkout's line endings."""
    files = sorted(
        (path for path in Path(SOURCE).rglob("*") if path.suffix in (".cs", ".rsp", ".env")), key=Path.as_posix
    )
    texts = b"\0".join(path.read_bytes().replace(b"\r", b"") for path in files)
    return f"build-{hashlib.sha256(texts).hexdigest()[:8]}-\n"
