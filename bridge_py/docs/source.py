"""Finding the XML documentation of the project's Unity version, with Unity open or closed."""

from __future__ import annotations

import contextlib
import json
import os
import re
import sys
from collections.abc import Iterator

from ..errors import UsageError
from ..files import read_bytes, read_object

# From any folder by which people name an install to the one that holds Managed. macOS moved it in 6000.3.
CONTENTS = ("", "Data", "Editor/Data", "Contents", "Unity.app/Contents")
SCRIPTING = ("", "Resources/Scripting")


def project_version(project: str) -> str:
    path = os.path.join(project, "ProjectSettings", "ProjectVersion.txt")
    words = read_bytes(path).decode("utf-8-sig", "replace").split()
    if words[:1] != ["m_EditorVersion:"] or not words[1:] or not words[1].replace(".", "").isalnum():
        raise UsageError("no_project", f"{path} does not name a Unity version. Restore it from version control.")
    return words[1]


def xml_files(managed: str) -> list[tuple[str, int, int]]:
    """The path, size and time of each. The modules' files come before the two that repeat them."""
    files = []
    for folder in (os.path.join(managed, "UnityEngine"), managed):
        with contextlib.suppress(OSError):
            for name in sorted(os.listdir(folder)):
                if name.startswith(("UnityEngine.", "UnityEditor.")) and name.endswith(".xml"):
                    stat = os.stat(path := os.path.join(folder, name))
                    files.append((path, stat.st_size, stat.st_mtime_ns))
    return files


def managed_folder(install: str) -> str | None:
    install = os.path.dirname(install) if os.path.isfile(install) else install
    folders = (os.path.abspath(os.path.join(install, a, b, "Managed")) for a in CONTENTS for b in SCRIPTING)
    return next(filter(xml_files, folders), None)


def find(project: str, version: str) -> str | None:
    return next(filter(None, map(managed_folder, _installs(project, version))), None)


def _installs(project: str, version: str) -> Iterator[str]:
    running = read_object(os.path.join(project, "Library", "EditorInstance.json")) or {}
    if running.get("version") == version and isinstance(contents := running.get("app_contents_path"), str):
        yield contents
    for folder in _hub_folders():
        yield os.path.join(folder, version)
    yield from _compiled_against(project, version)


def _hub_folders() -> Iterator[str]:
    if sys.platform == "win32":
        settings = os.environ.get("APPDATA", "")
        yield os.path.join(os.environ.get("PROGRAMFILES", r"C:\Program Files"), "Unity", "Hub", "Editor")
    elif sys.platform == "darwin":
        settings = os.path.expanduser("~/Library/Application Support")
        yield "/Applications/Unity/Hub/Editor"
    else:
        settings = os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config")
        yield os.path.expanduser("~/Unity/Hub/Editor")
    with contextlib.suppress(ValueError):
        chosen = json.loads(read_bytes(os.path.join(settings, "UnityHub", "secondaryInstallPath.json")))
        if chosen and isinstance(chosen, str):
            yield chosen


def _compiled_against(project: str, version: str) -> Iterator[str]:
    """An install anywhere, from a response file whose symbols show that this version wrote it."""
    from glob import iglob

    symbol = "UNITY_" + "_".join(re.findall(r"\d+", version)[:3])
    for name in iglob("Library/Bee/artifacts/*.dag/*.rsp", root_dir=project):
        text = read_bytes(os.path.join(project, name)).decode(errors="replace")
        found = re.search(r'^-r:"?(.+)[/\\]Managed[/\\]UnityEngine[/\\]UnityEngine\.CoreModule\.dll', text, re.M)
        if found and re.search(rf"\b{symbol}\b", text):
            yield found[1]
