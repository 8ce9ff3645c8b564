"""Our entries in Claude Code's settings. The plugin's hooks/hooks.json has the same events."""

from __future__ import annotations

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..files import text_of
from .agents import home
from .json_file import JsonFile, Keys
from .plan import Plan

# For sh, and for the PowerShell that Claude Code uses on a Windows without Git Bash. The command may be missing, or be
# some other program: an exit code of 2 would block the agent, and after 0 nobody is shown stderr.
COMMAND = "unity-bridge hook; exit 0"
SHARED, PERSONAL = ".claude/settings.json", ".claude/settings.local.json"


def groups(command: str) -> dict[str, dict[str, Any]]:
    hooks = [{"type": "command", "command": command, "timeout": 180}]
    return {"PostToolUse": {"matcher": "Edit|Write|MultiEdit", "hooks": hooks}, "Stop": {"hooks": hooks}}


def installed(folders: list[Path]) -> list[Path]:
    """A file that does not name us is never parsed, so its faults are not our concern."""
    paths = (folder / name for folder in folders for name in (SHARED, PERSONAL))
    return [path for path in paths if "unity-bridge hook" in text_of(path)]


def missing(settings: JsonFile) -> list[str]:
    """The events for which nothing calls us. An entry that the user wrote counts too."""
    return [e for e in groups(COMMAND) if all("unity-bridge hook" not in text for _, text in _commands(settings, e))]


def put(plan: Plan, *, local: bool) -> None:
    folder = home(plan.site, "claude")
    path = folder / (PERSONAL if local else SHARED)
    # In both files, each hook would run twice.
    path = next(iter(installed([folder])), path)
    settings = JsonFile(path)
    for event in missing(settings):
        settings.append(("hooks", event), groups(COMMAND)[event])
    plan.add("hooks", path, settings.changes(), private=path == folder / PERSONAL)
    if folder != plan.site.project:
        plan.notes.append(f"The hooks apply when Claude Code is started in {folder}.")
    if not shutil.which("unity-bridge"):
        plan.notes.append("The hooks do nothing until `unity-bridge` is on PATH.")


def remove(plan: Plan, path: Path) -> None:
    settings = JsonFile(path)
    for event in reversed(groups(COMMAND)):
        for keys, command in reversed(list(_commands(settings, event))):
            if command == COMMAND:
                # A group's matcher means nothing without its hooks.
                alone = len(settings.get(keys[:2], list)[keys[2]]["hooks"]) == 1
                settings.remove(keys[:3] if alone else keys)
    settings.forget()
    plan.add("hooks", path, settings.changes())


def _commands(settings: JsonFile, event: str) -> Iterator[tuple[Keys, str]]:
    for g, group in enumerate(settings.get(("hooks", event), list) or ()):
        hooks = group.get("hooks") if isinstance(group, dict) else None
        for h, hook in enumerate(hooks if isinstance(hooks, list) else ()):
            if isinstance(hook, dict):
                yield ("hooks", event, g, "hooks", h), str(hook.get("command"))
