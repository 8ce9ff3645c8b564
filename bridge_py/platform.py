"""What differs between Windows, macOS and Linux."""

from __future__ import annotations

import contextlib
import os
import sys
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from .files import read_bytes

if TYPE_CHECKING:
    from subprocess import Popen


def publish(temporary: str, target: str) -> bool:
    """Gives a finished file its name, unless that name is taken."""
    if sys.platform == "win32":
        return _rename(temporary, target)
    try:
        os.link(temporary, target)
    except FileExistsError:
        return False
    except OSError:
        # No hard links here. A request that is overwritten between these two calls is offered again.
        return not os.path.lexists(target) and _rename(temporary, target)
    with contextlib.suppress(OSError):
        os.unlink(temporary)
    return True


def _rename(source: str, target: str) -> bool:
    try:
        os.rename(source, target)
    except (FileExistsError, PermissionError):
        # On a Windows disk, also under WSL: another process has one of the two open, or the target is being deleted.
        return False
    return True


def make_private_folder(folder: str) -> None:
    """On Windows it inherits its parent's permissions, which Python would replace for the mode 700."""
    os.makedirs(folder, mode=0o777 if sys.platform == "win32" else 0o700, exist_ok=True)


def without_length_limit(path: str) -> str:
    """Of an absolute path. Unless it is set up otherwise, Windows takes only 260 characters in the usual spelling."""
    if sys.platform != "win32" or path.startswith("\\\\?\\"):
        return path
    path = path.replace("/", "\\")
    return "\\\\?\\" + ("UNC" + path[1:] if path.startswith("\\\\") else path)


def as_unity_spells(name: str) -> str:
    """macOS opens a name in either Unicode form, and may list the decomposed one. Unity uses the composed one."""
    if sys.platform != "darwin" or name.isascii():
        return name
    import unicodedata

    return unicodedata.normalize("NFC", name)


def share_folder(folder: str, everyone: bool) -> None:
    """Lets every user write in a folder, or only its owner."""
    os.chmod(folder, 0o777 if everyone else 0o700)
    if sys.platform == "linux":
        import struct

        # A default access list overrides each writer's umask. Where there are none, the usual umask of 022 will do.
        version, read_write_enter, nobody, owner_group_others = 2, 7, -1, (0x01, 0x04, 0x20)
        entries = b"".join(struct.pack("<HHi", tag, read_write_enter, nobody) for tag in owner_group_others if everyone)
        with contextlib.suppress(OSError):
            os.setxattr(folder, "system.posix_acl_default", struct.pack("<I", version) + entries)


def host() -> str:
    """Equal to the Editor's `host` only if we see the same process ids. Platform.cs writes it."""
    if sys.platform == "win32":
        name, space = os.environ.get("COMPUTERNAME", ""), "windows"
    else:
        first = _process_fields(1)
        name, space = os.uname().nodename, first[19].decode() if first else "unix"
    return f"{name.partition('.')[0].lower()}/{space}"


def is_running(pid: int) -> bool:
    if sys.platform == "win32":
        # os.kill would end the process here.
        import ctypes

        synchronize, timed_out, access_denied = 0x100000, 0x102, 5
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.OpenProcess.restype = ctypes.c_void_p
        handle = ctypes.c_void_p(kernel.OpenProcess(synchronize, False, pid))
        if not handle:
            return ctypes.get_last_error() == access_denied
        running: bool = kernel.WaitForSingleObject(handle, 0) == timed_out
        kernel.CloseHandle(handle)
        return running
    try:
        os.kill(pid, 0)
    except (ProcessLookupError, OverflowError):
        return False
    except PermissionError:
        return True
    # A killed process keeps its id until its parent collects it.
    return _process_fields(pid)[:1] != [b"Z"]


def is_locked(path: str) -> bool:
    """Whether another process holds the file. Unity does not say which kind of lock it takes, so each is tried."""
    try:
        with open(path, "r+b") as file:
            if sys.platform != "win32":
                import fcntl

                os.lockf(file.fileno(), os.F_TEST, 0)
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError as error:
        # A file that we may not write at all says nothing.
        return isinstance(error, BlockingIOError | PermissionError) and os.access(path, os.W_OK)
    return False


def start_detached(
    command: Sequence[str | os.PathLike[str]], *, cwd: str, output: int, env: Mapping[str, str] | None = None
) -> Popen[bytes]:
    """Starts a process in a group of its own, so that the end of our shell, or Ctrl-C, does not reach it."""
    import subprocess

    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
    else:
        flags = 0
    return subprocess.Popen(
        command,
        cwd=cwd,
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=output,
        stderr=subprocess.STDOUT,
        start_new_session=True,
        creationflags=flags,
    )


def shared_editor_logs() -> list[str]:
    """Before Unity 6000.5 all Editors share one log, and each launch renames the last one."""
    if sys.platform == "win32":
        folder = os.path.join(os.environ.get("LOCALAPPDATA", ""), "Unity", "Editor")
    elif sys.platform == "darwin":
        folder = os.path.expanduser("~/Library/Logs/Unity")
    else:
        folder = os.path.join(os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config"), "unity3d")
    return [os.path.join(folder, name) for name in ("Editor.log", "Editor-prev.log")]


def cache_folder() -> str:
    """Ours, for what belongs in no project."""
    home = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or os.path.expanduser("~/.cache")
    return os.path.join(home, "unity-bridge")


def _process_fields(pid: int) -> list[bytes]:
    """On Linux, what /proc says of a process, from its state on."""
    return read_bytes(f"/proc/{pid}/stat").rpartition(b")")[2].split()
