from __future__ import annotations

import os

from . import Envelope, count
from .diagnostics import openable

CLICK = "Next: open the project in Unity or, if it is open, click its window once"


def init(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    lines = changes(envelope)
    if _package_changed(result):
        yours = "keep that change out of your commits" if result["local"] else "commit that too"
        lines.append(f"Unity will list the package in Packages/packages-lock.json: {yours}.")
        lines += [f"{CLICK} to import the package.", "Then run `unity-bridge compile`."]
    return lines


def update(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    lines = changes(envelope)
    if _package_changed(result):
        lines.append(f"{CLICK} to load the new package.")
    return [*lines, f"This program is version {result['version']}. {result['upgrade']}"]


def uninstall(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    verb = "Would remove" if result["dry_run"] else "Removed"
    lines = [f"{verb} {'our part of ' * bool(p['updated'])}{_path(p['path'], result)}." for p in result["parts"]]
    return (lines or ["There is nothing to remove."]) + _ending(result)


def rules(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    return list(result["lines"]) if "lines" in result else changes(envelope)


def changes(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    return [_part(part, result) for part in result["parts"]] + _ending(result)


def _ending(result: Envelope) -> list[str]:
    lines = list(result["notes"])
    if result["dry_run"]:
        return [*lines, "Nothing was changed."]
    if result["commit"]:
        paths = (_path(name, result) for name in result["commit"])
        lines.append("To commit: " + " ".join(f'"{path}"' if " " in path else path for path in paths))
    return lines


def _part(part: Envelope, result: Envelope) -> str:
    path, dry = _path(part["path"], result), result["dry_run"]
    is_folder = part["kind"] in ("package", "skill")
    counts = ", ".join(f"{count(part[k], 'file')} {k}" for k in ("added", "updated", "removed") if part[k])
    path += f" (version {result['version']})" if is_folder else ""
    if not counts:
        return f"{path} is up to date."
    if is_folder:
        return f"{'Would write' if dry else 'Wrote'} {path}: {counts}."
    if part["updated"]:
        return f"{'Would change' if dry else 'Changed'} {path}."
    return f"{'Would write' if dry else 'Wrote'} {path}."


def _package_changed(result: Envelope) -> bool:
    changed = (p["kind"] == "package" and (p["added"] or p["updated"] or p["removed"]) for p in result["parts"])
    return not result["dry_run"] and any(changed)


def _path(name: str, result: Envelope) -> str:
    return str(openable(name, result["project"], os.getcwd()))
