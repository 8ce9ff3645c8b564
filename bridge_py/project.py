"""Finding the one Unity project that a call is meant for."""

from __future__ import annotations

import os
from collections.abc import Iterator

from .errors import UsageError
from .files import read_bytes, read_object

RECORD = ".unity-bridge.json"
VERSION_FILE = ("ProjectSettings", "ProjectVersion.txt")
NAME_ONE = "Run from inside the project, or name it with --project."


def is_project(folder: str) -> bool:
    # Not by Assets/: on a case-insensitive disk any assets/ folder would match.
    return os.path.isfile(os.path.join(folder, *VERSION_FILE))


def is_imported(name: str) -> bool:
    """Whether Unity looks at a file or folder of this name."""
    return not (name.startswith(".") or name.endswith("~") or name.lower() == "cvs")


def local_packages(project: str) -> list[str]:
    """The folders that the manifest names as `file:` dependencies."""
    packages = os.path.join(project, "Packages")
    dependencies = (read_object(os.path.join(packages, "manifest.json")) or {}).get("dependencies")
    sources = dependencies.values() if isinstance(dependencies, dict) else ()
    paths = (os.path.join(packages, s[5:]) for s in sources if isinstance(s, str) and s.startswith("file:"))
    return [os.path.normpath(path) for path in paths if os.path.isdir(path)]


def ancestors(folder: str) -> Iterator[str]:
    yield folder
    while (parent := os.path.dirname(folder)) != folder:
        yield (folder := parent)


def relative(path: str, start: str) -> str:
    """With forward slashes. On Windows no relative path leads to another drive, so that one stays whole."""
    same_drive = os.path.splitdrive(path)[0].lower() == os.path.splitdrive(start)[0].lower()
    return (os.path.relpath(path, start) if same_drive else path).replace(os.sep, "/")


def name_in(project: str, path: str) -> str:
    """The shorter relative path. The two may be spelled through different links, as /tmp and /private/tmp on macOS."""
    names = relative(path, project), relative(os.path.realpath(path), os.path.realpath(project))
    return min(names, key=lambda name: (os.path.splitdrive(name)[0] != "", name.split("/").count("..")))


def for_editor(path: str | os.PathLike[str], project: str) -> str:
    """A caller's path for an Editor that has another working directory, and may know the project by another name."""
    full = os.path.abspath(path)
    name = name_in(project, full)
    return full.replace(os.sep, "/") if name.partition("/")[0] == ".." else name


def script_roots(project: str) -> list[str]:
    """The folders whose scripts a user edits and Unity compiles."""
    return [os.path.join(project, "Assets"), os.path.join(project, "Packages"), *local_packages(project)]


def repository_root(folder: str) -> str | None:
    return next((f for f in ancestors(folder) if os.path.exists(os.path.join(f, ".git"))), None)


def git_folder(root: str) -> str:
    """A linked worktree's .git is a file, which leads to its folder in the repository that all worktrees share."""
    link = os.fsdecode(read_bytes(os.path.join(root, ".git")).removeprefix(b"gitdir:").strip())
    return os.path.join(root, link or ".git")


def main_checkout(root: str) -> str | None:
    """None unless `root` is a linked worktree."""
    common = os.fsdecode(read_bytes(os.path.join(git_folder(root), "commondir")).strip())
    return os.path.dirname(os.path.normpath(os.path.join(git_folder(root), common))) if common else None


def other_checkouts(project: str) -> list[str]:
    """Where the project lies in its repository's other worktrees, the main one first."""
    if not (root := repository_root(project)):
        return []
    main = main_checkout(root) or root
    records = os.path.join(main, ".git", "worktrees")
    folders = [os.path.join(records, name) for name in sorted(os.listdir(records) if os.path.isdir(records) else ())]
    links = (os.path.join(f, os.fsdecode(read_bytes(os.path.join(f, "gitdir")).strip())) for f in folders)
    roots = [main, *map(os.path.dirname, links)]
    twins = (os.path.normpath(os.path.join(other, os.path.relpath(project, root))) for other in roots)
    return [twin for twin in twins if os.path.realpath(twin) != os.path.realpath(project)]


def label(project: str) -> str:
    """A short path that --project takes from here. Worktrees share a project's name, so that would not do."""
    here = os.getcwd()
    near = here in ancestors(project) or os.path.dirname(here) == os.path.dirname(project)
    return (os.path.relpath(project, here) if near else project).replace(os.sep, "/")


def find_project(named: str | os.PathLike[str] | None = None) -> str:
    """The named project, else the nearest above the working directory, else the one that `init` recorded."""
    if named is not None:
        return _named(os.path.abspath(os.path.expanduser(named)))
    start = os.getcwd()
    for folder in ancestors(start):
        if is_project(folder):
            return folder
        if projects := recorded_projects(folder):
            if len(projects) > 1:
                raise UsageError("no_project", f"This repository holds {', '.join(projects)}. {NAME_ONE}")
            return _named(os.path.normpath(os.path.join(folder, projects[0])))
    raise UsageError("no_project", f"There is no Unity project at or above {start}. {NAME_ONE}")


def recorded_projects(folder: str) -> list[str]:
    path = os.path.join(folder, RECORD)
    if not os.path.exists(path):
        return []
    projects = (read_object(path) or {}).get("projects")
    if not isinstance(projects, list) or not all(isinstance(p, str) for p in projects):
        raise UsageError("bad_settings", f'{path} must be JSON such as {{"projects": ["Game"]}}. Repair or delete it.')
    return projects


def _named(folder: str) -> str:
    if not is_project(folder):
        raise UsageError(
            "no_project",
            f"{folder} is not a Unity project: it has no ProjectSettings/ProjectVersion.txt. "
            "Name the folder that holds Assets and ProjectSettings.",
        )
    return folder
