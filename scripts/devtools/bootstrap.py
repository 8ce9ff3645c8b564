"""Create .venv and continue inside it. Standard library only, since nothing else is installed yet."""

import compileall
import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = BIN / ("python.exe" if sys.platform == "win32" else "python")


def enter_environment() -> None:
    """Return only in a process that runs in an up-to-date .venv."""
    installed = _install()
    # A new editable install is seen only by a new interpreter.
    if installed or Path(sys.prefix).resolve() != VENV.resolve():
        command = [str(PYTHON), *sys.argv]
        if sys.platform == "win32":
            # There, exec returns to the shell at once and loses the exit code.
            sys.exit(subprocess.call(command))
        os.execv(PYTHON, command)
    # pip compiles what it installs, but not an editable tree, and some shells forbid writing bytecode.
    compileall.compile_dir(ROOT / "bridge_py", quiet=2)
    os.environ["PATH"] = str(BIN) + os.pathsep + os.environ.get("PATH", "")
    sys.path.insert(1, str(ROOT / "tests"))


def _install() -> bool:
    stamp = VENV / "installed"
    # The path counts too: an editable install points at it.
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return False
    print("Installing the project and its tools into .venv", file=sys.stderr, flush=True)
    if not PYTHON.exists():
        _run(sys.executable, "-m", "venv", str(VENV))
    _run(str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", ".[dev]")
    stamp.write_text(wanted)
    return True


def _run(*command: str) -> None:
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit(f"Could not set up .venv: `{' '.join(command)}` failed.")
