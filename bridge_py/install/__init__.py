"""Embedding the Unity package in a project."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import Any

from ..errors import NotRun
from ..files import carried, read_object
from ..project import RECORD, find_project, recorded_projects, repository_root
from . import newtonsoft
from .sync import Plan, plan_sync


def install(project: str | os.PathLike[str], *, dry_run: bool = False, force: bool = False) -> dict[str, Any]:
    """Brings the project's embedded package to this version, and reports what that takes."""
    root = Path(find_project(project))
    source = Path(carried("assets", "unity-package"))
    files = {p.relative_to(source).as_posix(): p.read_bytes() for p in source.rglob("*") if p.is_file()}
    manifest = json.loads(files["package.json"])
    own_dll = newtonsoft.own_dll(root)
    if own_dll:
        del manifest["dependencies"][newtonsoft.PACKAGE]
        files["package.json"] = _json(manifest)
    target = _package_folder(root, manifest["name"])
    try:
        plan = plan_sync(target, files, force=force)
        report = {
            "package": target.relative_to(root).as_posix(),
            "version": manifest["version"],
            "dry_run": dry_run,
            "added": plan.added(),
            "updated": plan.updated(),
            "removed": len(plan.remove),
            "own_newtonsoft": own_dll,
            "may_download": not own_dll and not newtonsoft.is_cached(root),
            "recorded_in": _record_project(root, plan),
        }
        if not dry_run:
            plan.apply()
    except OSError as error:
        raise NotRun(
            "cannot_write", f"Cannot write {error.filename}: {error.strerror}. Fix that and run init again."
        ) from error
    return report


def _package_folder(root: Path, name: str) -> Path:
    # An embedded package goes by the name in its manifest, and a second copy would be an error in Unity.
    for manifest in sorted(root.glob("Packages/*/package.json")):
        if (read_object(str(manifest)) or {}).get("name") == name:
            return manifest.parent
    return root / "Packages" / name


def _record_project(root: Path, plan: Plan) -> str | None:
    """Lets calls from the root of a larger repository find the project."""
    repository = repository_root(str(root))
    if repository is None or repository == str(root):
        return None
    projects = recorded_projects(repository)
    entry = root.relative_to(repository).as_posix()
    if entry in projects:
        return None
    path = Path(repository, RECORD)
    plan.write[path] = _json((read_object(str(path)) or {}) | {"projects": [*projects, entry]})
    return Path(os.path.relpath(path, root)).as_posix()


def _json(value: Any) -> bytes:
    return (json.dumps(value, indent=2) + "\n").encode()
