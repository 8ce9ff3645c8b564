"""A project and the repository around it."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from ..project import find_project, is_imported, relative, repository_root, script_roots


class Site:
    """`folders` lead from the project up to `top`, the repository's root. Agents' files may lie in any of them."""

    def __init__(self, project: str | os.PathLike[str] | None) -> None:
        self.project = Path(find_project(project)).resolve()
        root = repository_root(str(self.project))
        # Some keep their home folder in git. What we put there would apply to all of their projects.
        self.in_git = root is not None and Path(root) != Path.home().resolve()
        self.top = Path(root) if root and self.in_git else self.project
        self.folders = [f for f in (self.project, *self.project.parents) if f.is_relative_to(self.top)]

    @classmethod
    def at(cls, folder: Path) -> Site:
        """A folder that is no project, with nothing around it."""
        site = cls.__new__(cls)
        site.project, site.top, site.folders, site.in_git = folder, folder, [folder], False
        return site

    def name(self, path: Path) -> str:
        return relative(str(path), str(self.project))

    def holds(self, path: Path) -> bool:
        """False where a link leads out of the repository."""
        return Path(os.path.realpath(path)).is_relative_to(self.top)

    def imported_files(self, *skipped: str, endings: str | tuple[str, ...]) -> Iterator[Path]:
        """What Unity imports with these lower-case endings, except from folders that start with one of `skipped`."""
        for top in (*script_roots(str(self.project)), "Library/PackageCache"):
            for folder, folders, names in os.walk(self.project / top):
                folders[:] = sorted(f for f in folders if is_imported(f) and not f.startswith(skipped))
                wanted = [name for name in names if name.lower().endswith(endings)]
                yield from (Path(folder, name) for name in sorted(wanted))
