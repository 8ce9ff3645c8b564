"""The names in the exchange folder, and the claim that decides a request's fate."""

from __future__ import annotations

import contextlib
import errno
import os
import time
from typing import Any

from .. import platform
from ..errors import NotRun
from ..files import read_bytes, read_object

NAME = ".agents-unity-bridge"
IGNORE = b"*\n!build.json\n"
WITHDRAWN = b"withdrawn"
NO_ROOM = (errno.ENOSPC, errno.EDQUOT)


def cannot_write(place: str, error: OSError) -> str:
    advice = "Free some space." if error.errno in NO_ROOM else "The caller needs write access to that folder."
    return f"Cannot write to {place}: {error.strerror}. {advice}"


class Folder:
    def __init__(self, project: str) -> None:
        self.project = project
        self.root = os.path.join(project, NAME)
        self.inlet = self.at("command.json")
        self.state = self.at("state.json")

    def at(self, *names: str) -> str:
        return os.path.join(self.root, *names)

    def queued(self, key: str) -> str:
        return self.at("queue", key + ".json")

    def claim(self, key: str) -> str:
        return self.at("claims", key)

    def lease(self, id: str) -> str:
        return self.at("leases", id)

    def response(self, id: str) -> str:
        return self.at(f"response-{id}.json")

    def create(self) -> None:
        """As the Editor makes it: private, and ignored by git."""
        platform.make_private_folder(self.root)
        with contextlib.suppress(FileExistsError), open(self.at(".gitignore"), "xb") as ignore:
            ignore.write(IGNORE)

    def refuse_links(self) -> None:
        for path in (self.root, *map(self.at, ("claims", "leases", "now"))):
            if os.path.islink(path):
                raise NotRun("symlink", f"{path} is a symbolic link, which the bridge refuses. Delete it.")

    def now(self) -> float:
        """The time by the clock that stamps this folder's files, which need not be ours."""
        try:
            return self._touch()
        except OSError:
            return time.time()

    def is_full(self) -> bool:
        try:
            self._touch()
        except OSError as error:
            return error.errno in NO_ROOM
        return False

    def _touch(self) -> float:
        with open(self.at("now"), "wb", buffering=0) as probe:
            probe.write(b".")
            return os.fstat(probe.fileno()).st_mtime

    def final_response(self, id: str, patience: float = 0) -> dict[str, Any] | None:
        """A progress record or a half-written file is not the result."""
        response = read_object(self.response(id), patience)
        return response if response and response.get("status") in ("success", "failure", "error") else None

    def queue_keys(self) -> list[str]:
        """A key is the request's id, which for version 1 follows its time of arrival and a dot."""
        try:
            return [name[:-5] for name in os.listdir(self.at("queue")) if name.endswith(".json")]
        except OSError:
            return []

    def withdraw(self, key: str) -> bool | None:
        """True: the request will never run. False: the Editor has claimed it. None: we cannot tell."""
        try:
            claim = os.open(self.claim(key), os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o666)
        except FileExistsError:
            return read_bytes(self.claim(key), patience=0).strip() == WITHDRAWN
        except OSError:
            return None
        try:
            os.write(claim, WITHDRAWN)
        except OSError:
            pass  # Creating the file is what decides.
        finally:
            os.close(claim)
        return True
