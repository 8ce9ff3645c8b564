"""Making a folder match our files without losing anything that someone else put there."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path

from ..errors import NotRun
from ..files import read_object

# What we last wrote, so that an old file of ours can be told from the user's edit. Unity skips dot files.
LEDGER = ".installed.json"


@dataclass
class Plan:
    folder: Path
    write: dict[Path, bytes] = field(default_factory=dict)
    remove: list[Path] = field(default_factory=list)

    def added(self) -> int:
        return sum(not path.exists() for path in self.write)

    def updated(self) -> int:
        return len(self.write) - self.added()

    def apply(self) -> None:
        for path in self.remove:
            path.unlink()
            # An empty folder without its .meta would make Unity write a new one.
            for folder in path.parents:
                if folder == self.folder or any(folder.iterdir()):
                    break
                folder.rmdir()
        for path, content in self.write.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            temporary = path.with_name(f".{path.name}.tmp")
            temporary.write_bytes(content)
            temporary.replace(path)


def plan_sync(folder: Path, files: dict[str, bytes], *, force: bool) -> Plan:
    before = read_object(str(folder / LEDGER)) or {}
    after = {name: _digest(files[name]) for name in sorted(files)}
    on_disk = {p.relative_to(folder).as_posix(): p for p in folder.rglob("*") if p.is_file()}
    plan = Plan(folder)
    edited = []
    # Unity ignores the folder until package.json is there, so that comes last.
    for name in sorted(after.keys() | (before.keys() & on_disk.keys()), key=lambda n: (n == "package.json", n)):
        found = _digest(on_disk[name].read_bytes()) if name in on_disk else None
        if found == after.get(name):
            continue
        # Unity rewrites .meta files by itself.
        if found not in (None, before.get(name)) and not name.endswith(".meta"):
            edited.append(name)
        if name not in files:
            plan.remove.append(folder / name)
        elif found is None or force or not name.endswith(".meta") or before.get(name) != after[name]:
            plan.write[folder / name] = files[name]
    if edited and not force:
        raise NotRun(
            "package_edited",
            f"{len(edited)} of the files in {folder} are not as init wrote them ({', '.join(edited[:5])}). "
            "Nothing was changed. Move your edits elsewhere, or replace them with `unity-bridge init --force`.",
        )
    if before != after:
        plan.write[folder / LEDGER] = (json.dumps(after, indent=1) + "\n").encode()
    return plan


def _digest(content: bytes) -> str:
    # A checkout with CRLF line endings is still ours.
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]
