"""Every change is worked out before the first is made, so a refusal leaves the project as it was."""

from __future__ import annotations

import contextlib
import errno
import os
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..errors import NotRun
from ..files import move_over
from ..version import __version__
from .site import Site

# A file's new content, or None to remove it.
Changes = dict[Path, bytes | None]
# Marks a folder that was empty before we wrote to it, and so must outlast us. Git sees neither.
WAS_EMPTY = ".unity-bridge-was-empty"


@dataclass
class Part:
    kind: str
    path: Path
    changes: Changes
    private: bool = False


class Plan:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.parts: list[Part] = []
        self.notes: list[str] = []

    def add(self, kind: str, path: Path, changes: Changes, *, private: bool = False) -> None:
        # Two agents may share one file or folder through a link.
        if all(os.path.realpath(part.path) != os.path.realpath(path) for part in self.parts):
            self.parts.append(Part(kind, path, changes, private))

    def finish(self, *, dry_run: bool, leaving: bool = False) -> dict[str, Any]:
        """Makes the changes, and reports them."""
        shared = [part for part in self.parts if part.changes and not part.private]
        report = {
            "project": str(self.site.project),
            "version": __version__,
            "dry_run": dry_run,
            "parts": [self._describe(part) for part in self.parts if part.changes or not leaving],
            "commit": [] if leaving else [self.site.name(path) for part in shared for path in outermost(part)],
            "notes": self.notes,
        }
        changes = {path: content for part in self.parts for path, content in part.changes.items()}
        for part in self.parts:
            self._require_allowed(part)
        if not dry_run:
            removed = [path for path, content in changes.items() if content is None]
            # On a disk that ignores case, an old name and a new one may be the same file.
            if not leaving:
                self._remove(removed, leaving)
            for path, content in changes.items():
                if content is not None:
                    _write(path, content)
            # Last, so that what records our changes outlasts them if we are interrupted.
            if leaving:
                self._remove(removed, leaving)
        return report

    def _require_allowed(self, part: Part) -> None:
        # A worktree's git folder lies elsewhere, and a project's clones may share their Packages through a link.
        home = part.path.parent.resolve() if part.kind in ("exclude", "package", "lock") else self.site.top
        for folder in dict.fromkeys(path.parent for path in part.changes):
            if not folder.resolve().is_relative_to(home):
                message = f"A link leads from {part.path} out of the project, to {folder.resolve()}."
                raise NotRun("symlink", f"{message} Nothing was changed. Remove the link, or edit that by hand.")
            if not (existing := _nearest_existing(folder)).is_dir():
                raise OSError(errno.ENOTDIR, "it is a file, where a folder is needed", str(existing))
            _require_writable(existing)
        # Replacing a file would get round its read-only flag, by which Perforce marks what is not checked out.
        for path in filter(Path.exists, part.changes):
            _require_writable(path)

    def _describe(self, part: Part) -> dict[str, Any]:
        inside = Path(os.path.realpath(part.path))
        changes = [(p, new) for p, new in part.changes.items() if p.is_relative_to(part.path) or p == inside]
        removed = sum(new is None for _, new in changes)
        added = sum(new is not None and not path.exists() for path, new in changes)
        counts = {"added": added, "updated": len(changes) - added - removed, "removed": removed}
        return {"kind": part.kind, "path": self.site.name(part.path), **counts}

    def _remove(self, removed: list[Path], leaving: bool) -> None:
        for path in removed:
            if path.is_symlink() or not path.is_dir():
                path.unlink(missing_ok=True)
        # An empty folder without its .meta would make Unity write a new one.
        folders = {folder for path in removed for folder in (path, *path.parents)}
        for folder in sorted(folders - set(self.site.top.parents), reverse=True):
            if leaving and (folder / WAS_EMPTY).is_dir():
                shutil.rmtree(folder / WAS_EMPTY)
            else:
                with contextlib.suppress(OSError):
                    folder.rmdir()


def outermost(part: Part) -> list[Path]:
    """The part's own path and what it changes beside that, as git knows them."""
    path = Path(os.path.realpath(part.path))
    changed = (Path(os.path.realpath(file)) for file in part.changes)
    return [path, *(file for file in changed if not file.is_relative_to(path))]


@contextlib.contextmanager
def file_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"Cannot use {error.filename}: {error.strerror}. Fix that, and run this again."
        raise NotRun("cannot_write", message) from error


def _nearest_existing(path: Path) -> Path:
    return path if path.exists() else next(filter(Path.exists, path.parents))


def _require_writable(path: Path) -> None:
    if not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "it is read-only", str(path))


def _write(path: Path, content: bytes) -> None:
    folder = _nearest_existing(path.parent)
    if not path.exists() and not any(folder.iterdir()):
        (folder / WAS_EMPTY).mkdir()
        (folder / WAS_EMPTY / ".gitignore").write_bytes(b"*\n")
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.tmp")
    try:
        temporary.unlink(missing_ok=True)
        temporary.touch()
        if path.exists():
            shutil.copymode(path, temporary)
        temporary.write_bytes(content)
        move_over(temporary, path)
    finally:
        temporary.unlink(missing_ok=True)
