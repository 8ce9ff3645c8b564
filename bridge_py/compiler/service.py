"""Reaching a project's compiler service through its files. Editor/Compiler/CompilerCall.cs is the Editor's way."""

from __future__ import annotations

import contextlib
import json
import os
import time
from typing import Any

from .. import platform
from ..errors import BridgeError, CannotTell
from ..files import carried, read_bytes, read_object, replace
from ..mailbox.folder import Folder
from ..mailbox.liveness import TWO_BEATS, look
from ..version import __version__
from .inputs import Inputs

SOURCE = carried("assets", "unity-package", "Compiler~")
SILENT_AFTER = 5.0
LOOK_EVERY = 0.05
ATTEMPTS = 4


def build_prefix() -> str:
    """How the name of a build of our source starts. `dev.py generate` derives it."""
    return read_bytes(os.path.join(SOURCE, "name.txt")).decode().strip()


class Service:
    def __init__(self, project: str, inputs: Inputs, deadline: float) -> None:
        self._bridge = Folder(project)
        self._folder = self._bridge.at("compiler")
        self._presence = os.path.join(self._folder, "service.json")
        self._inputs = inputs
        self._deadline = deadline

    def ask(self, request: dict[str, Any]) -> dict[str, Any]:
        """Requests change nothing, so one that a dead, hung or outdated service took goes to its successor."""
        if any(map(os.path.islink, (self._bridge.root, self._folder, self._bridge.at("now")))):
            raise CannotTell("symlink", f"{self._folder} is behind a symbolic link, which is refused. Delete the link.")
        prefix, rejected = build_prefix(), None
        reply: dict[str, Any] | None = None
        try:
            for _ in range(ATTEMPTS):
                service = read_object(self._presence)
                if not service or service["token"] == rejected or not service["build"].startswith(prefix):
                    service = self._start(prefix)
                reply = self._exchange(service, request) if service and not _is_gone(service) else None
                if reply and reply.get("code") != "other_compiler":
                    break
                rejected = service["token"] if service else rejected
        except OSError as error:
            message = f"Cannot use {self._folder}: {error.strerror}. The caller needs write access to that folder."
            raise CannotTell("cannot_write", message) from error
        if reply is None or "error" in reply:
            cause = reply["error"] if reply else self._last_words()
            message = f"The compiler service failed. Use `unity-bridge compile`. {cause[:1000]}"
            raise CannotTell("compiler_failed", message)
        return reply

    def _last_words(self) -> str:
        return read_bytes(os.path.join(self._folder, "crash.log")).decode(errors="replace") or "It keeps stopping."

    def _start(self, prefix: str) -> dict[str, Any] | None:
        from ..session.connection import Connection
        from .launch import launch

        # The Editor's service outlives our sandbox, and the Editor can always see its own install.
        editor = look(self._bridge)
        if editor.condition not in ("idle", "busy"):
            try:
                return launch(self._folder, prefix, self._inputs.data, self._deadline)
            except CannotTell as error:
                if error.code != "no_compiler" or not editor.present:
                    raise
        try:
            timeout = max(0, self._deadline - time.monotonic())
            Connection(self._bridge.project, timeout=timeout).call("start-compiler")
        except BridgeError as error:
            from ..install.package import step_to_match

            step = f" {step_to_match(self._bridge.project)}" if editor.state.get("package") != __version__ else ""
            raise CannotTell("no_compiler", f"Unity did not start the compiler service. {error}{step}") from error
        return read_object(self._presence)

    def _exchange(self, service: dict[str, Any], request: dict[str, Any]) -> dict[str, Any] | None:
        stem = os.path.join(self._folder, f"{service['token']}.{os.urandom(6).hex()}")
        try:
            # Both times come from the folder's clock. They can be coarse, so there is always time for two beats.
            age = self._bridge.now() - _written(self._presence)
            replace(stem + ".request", json.dumps(request).encode())
            began = looked = time.monotonic()
            heard = began - min(max(age, 0), SILENT_AFTER - TWO_BEATS)
            while (reply := read_object(stem + ".reply")) is None:
                now = time.monotonic()
                if now - looked > LOOK_EVERY:
                    looked, latest = now, read_object(self._presence)
                    if latest and latest["token"] == service["token"] and latest != service:
                        service, heard = latest, now
                    replaced = latest["token"] != service["token"] if latest else not os.path.exists(self._presence)
                    if replaced or _is_gone(service) or now - heard > SILENT_AFTER:
                        return None
                    if now > self._deadline:
                        raise out_of_time()
                time.sleep(0.0005 if now - began < 0.2 else 0.005)
            return reply
        finally:
            for ending in (".request", ".reply"):
                with contextlib.suppress(OSError):
                    os.unlink(stem + ending)


def out_of_time() -> CannotTell:
    return CannotTell("timeout", "The check has not finished. Run it again, or give a longer --timeout.")


def _written(path: str) -> float:
    try:
        return os.path.getmtime(path)
    except OSError:
        return 0


def _is_gone(service: dict[str, Any]) -> bool:
    """A process id means something only where it was given out. Elsewhere the beat decides."""
    return service["host"] == platform.host() and not platform.is_running(service["pid"])
