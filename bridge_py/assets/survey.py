"""One pass over the project's own folders: every GUID, every reference, and what is wrong with single files."""

from __future__ import annotations

import contextlib
import os
from collections import defaultdict
from collections.abc import Callable, Iterator

from ..project import is_imported, local_packages, relative
from ..results import Diagnostic
from . import files

# Unity's own serialized formats. One of these that is not text hides its references from us.
SERIALIZED = (".unity", ".prefab", ".asset", ".mat", ".anim", ".controller", ".overridecontroller", ".playable")
# Unity imports such a folder as one plug-in, so nothing in it has a .meta file.
PLUGINS = (".bundle", ".framework", ".xcframework", ".plugin", ".androidlib")


class Survey:
    """Paths are relative to the project, with forward slashes. Of one that is not `wanted`, only the GUID is read."""

    def __init__(self, project: str, wanted: Callable[[str], bool]) -> None:
        self.project = project
        self._wanted = wanted
        self.paths: list[str] = []
        self.owners: dict[str, list[str]] = defaultdict(list)
        self.guids: dict[str, str] = {}
        self._objects: dict[str, frozenset[int] | None] = {}
        self.references: dict[str, list[files.Reference]] = defaultdict(list)
        self.problems: list[Diagnostic] = []
        self.unread: dict[str, str] = {}
        self.binary: list[str] = []
        self._visited: set[str] = set()
        for root in self._roots():
            self._walk(root)

    def report(self, path: str, line: int, code: str, message: str, severity: str = "error") -> None:
        self.problems.append(
            Diagnostic(file=path, line=line, column=0, severity=severity, code=code, message=message, assembly=None)
        )

    def objects(self, path: str) -> frozenset[int] | None:
        """The ids in a file that shows all its objects. An importer makes further ones for other kinds of YAML."""
        if path in self.guids and path not in self._objects and not self._wanted(path):
            with contextlib.suppress(OSError):
                self._asset(path)
        return self._objects.setdefault(path, None)

    def _roots(self) -> Iterator[str]:
        yield "Assets"
        packages = os.path.join(self.project, "Packages")
        embedded = (
            [os.path.join(packages, name) for name in sorted(os.listdir(packages))] if os.path.isdir(packages) else []
        )
        for folder in (*embedded, *local_packages(self.project)):
            if os.path.isfile(os.path.join(folder, "package.json")):
                yield relative(folder, self.project)

    def _walk(self, folder: str) -> None:
        real = os.path.realpath(os.path.join(self.project, folder))
        if real in self._visited:
            return
        self._visited.add(real)
        try:
            entries = {entry.name: entry for entry in os.scandir(real)}
        except OSError as error:
            self.unread[folder] = str(error.strerror)
            return
        for name in sorted(name for name in entries if is_imported(name) and not name.lower().endswith(".tmp")):
            path = f"{folder}/{name}"
            if name.endswith(".meta"):
                if name[:-5] not in entries:
                    self.report(path, 0, "orphan_meta", "Its asset is gone, and Unity will delete it.", "warning")
                continue
            self.paths.append(path)
            wanted = self._wanted(path)
            try:
                if name + ".meta" in entries:
                    self._meta(path, wanted)
                else:
                    advice = "Put it back if the file was moved; `unity-bridge refresh` makes one for a new file."
                    self.report(path, 0, "missing_meta", f"It has no .meta file. {advice}")
                if wanted and entries[name].is_file():
                    self._asset(path)
                elif entries[name].is_dir() and not name.lower().endswith(PLUGINS):
                    self._walk(path)
            except OSError as error:
                self.unread[path] = str(error.strerror)

    def _meta(self, path: str, wanted: bool) -> None:
        meta = path + ".meta"
        text = files.read(os.path.join(self.project, meta)) or b""
        guid = files.own_guid(text)
        if guid:
            self.owners[guid].append(path)
            self.guids[path] = guid
        if not wanted or self._has_conflict(meta, text):
            return
        if not guid:
            self.report(meta, 0, "missing_guid", "It has no valid GUID. Restore it from version control.")
        # An importer's settings refer to other assets, such as a model's materials.
        if found := [reference for reference in files.references(text) if reference.guid not in (None, guid)]:
            self.references[meta] = found

    def _asset(self, path: str) -> None:
        serialized = path.lower().endswith(SERIALIZED)
        text = files.read(os.path.join(self.project, path), (b"%YAML", files.CONFLICT) if serialized else b"%YAML")
        if text is None:
            if serialized:
                self.binary.append(path)
            return
        if self._has_conflict(path, text):
            return
        ids, complete = files.objects(text)
        if complete and serialized:
            self._objects[path] = ids
        # A reference within the file that finds its object needs no second look.
        self.references[path] = [each for each in files.references(text) if each.guid or each.file_id not in ids]

    def _has_conflict(self, path: str, text: bytes) -> bool:
        if line := files.conflict_line(text):
            self.report(path, line, "merge_conflict", "It has an unresolved merge conflict.")
        return line is not None
