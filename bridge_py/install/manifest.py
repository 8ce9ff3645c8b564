"""Unity's lists of a project's packages: the manifest, the lock file, and each package's own."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from ..errors import UsageError
from ..files import read_object
from . import newtonsoft
from .json_file import JsonFile
from .plan import Plan
from .site import Site


def dependencies(site: Site, file: str = "manifest.json") -> dict[str, Any]:
    found = (read_object(str(site.project / "Packages" / file)) or {}).get("dependencies")
    return found if isinstance(found, dict) else {}


def require(site: Site) -> None:
    """Raises with the place of the fault, where `dependencies` would take a broken file for an empty one."""
    path = site.project / "Packages/manifest.json"
    if path.exists() and read_object(str(path)) is None:
        JsonFile(path)
        raise UsageError("bad_input", f"{path} is empty. Restore it from version control.")


def embedded(site: Site) -> dict[str, Path]:
    """An embedded package goes by the name in its package.json, whatever its folder is called."""
    manifests = sorted(site.project.glob("Packages/[!.]*/package.json"), reverse=True)
    return {str(of_package(path.parent).get("name")): path.parent for path in manifests}


def of_package(folder: Path) -> dict[str, Any]:
    return read_object(str(folder / "package.json")) or {}


def unlock(plan: Plan, package: str) -> None:
    """Unity lists an embedded package in its lock file, with what that depends on."""
    path = plan.site.project / "Packages/packages-lock.json"
    if package not in dependencies(plan.site, path.name):
        return
    lock = JsonFile(path)
    entries = {name: entry for name, entry in dependencies(plan.site, path.name).items() if isinstance(entry, dict)}
    others = [entry.get("dependencies") or {} for name, entry in entries.items() if name != package]
    lock.remove(("dependencies", package))
    if entries.get(newtonsoft.PACKAGE, {}).get("depth") and all(newtonsoft.PACKAGE not in other for other in others):
        lock.remove(("dependencies", newtonsoft.PACKAGE))
    plan.add("lock", path, lock.changes())
