"""Run a stand-in Editor in the foreground until it is terminated."""

import argparse
import signal
import subprocess
import sys
import time
from pathlib import Path

from standin import VERSIONS, Editor, EditorError, create_project

from bridge_py.unity.installs import known_version

from .bootstrap import BIN

DEFAULT_VERSION = "6000.0"


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="dev.py editor", description=__doc__)
    parser.add_argument("dir", type=Path, help="the project; the sample game is created there if it is missing")
    parser.add_argument("--unity", type=_profile, help=f"{', '.join(VERSIONS)}; by default, the project's own")
    parser.add_argument("--tick-ms", type=int, default=4, help="time between ticks (default: 4)")
    options = parser.parse_args(arguments)

    project: Path = options.dir.resolve()
    unity = options.unity or _version_of(project)
    if not project.exists() or (project.is_dir() and not any(project.iterdir())):
        create_project(project, unity)
    elif not (project / "Assets").is_dir():
        parser.error(f"{project} is not a Unity project: it has no Assets folder")

    # SIGINT too, which a shell ignores on behalf of a background job.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    # Not the shared log, which a real Unity on this machine may be writing.
    editor = Editor(project, unity, tick_ms=options.tick_ms, log_file=str(project / "Logs/Editor.log"))
    try:
        return _serve(editor.start())
    except KeyboardInterrupt:
        return 0
    except EditorError as error:
        print(error, file=sys.stderr)
        return 1
    finally:
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, signal.SIG_IGN)
        editor.quit()


def _serve(editor: Editor) -> int:
    stats = editor.stats()
    mode = " in Safe Mode" if stats["safe_mode"] else ""
    print(f"Unity {editor.unity} stand-in{mode}: process {editor.pid}, log {stats['log_path']}", file=sys.stderr)
    pause = 0.05
    while editor.running and not _bridge_answers(editor.project):
        time.sleep(pause)
        pause = min(2 * pause, 2)
    if editor.running:
        print("ready", flush=True)
    while editor.running:
        time.sleep(0.2)
    print(f"The Editor exited with code {editor.exit_code}.", "".join(editor.output), file=sys.stderr)
    return 1 if editor.exit_code else 0


def _bridge_answers(project: Path) -> bool:
    command = [str(BIN / "unity-bridge"), "--project", str(project), "ping"]
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0


def _profile(version: str) -> str:
    if _release(version) not in VERSIONS:
        raise argparse.ArgumentTypeError(f"choose from {', '.join(VERSIONS)}")
    return _release(version)


def _version_of(project: Path) -> str:
    release = _release(known_version(str(project)) or "")
    return release if release in VERSIONS else DEFAULT_VERSION


def _release(version: str) -> str:
    return ".".join(version.split(".")[:2])
