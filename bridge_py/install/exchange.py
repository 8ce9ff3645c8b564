"""Clearing the folder through which the bridge was reached."""

from __future__ import annotations

import shutil
from pathlib import Path

from ..files import read_bytes, read_object
from ..mailbox.folder import IGNORE, Folder
from ..mailbox.liveness import SILENT_AFTER, look, next_state
from ..pictures.places import DEFAULT as PICTURES
from .plan import Plan
from .site import Site

# What references/protocol.md lists, apart from the user's build.json.
OURS = (
    *("queue", "claims", "leases", "compiler", "now", "now-editor", "holder", "launch.*", "*.tmp"),
    *("command.json", "state.json", "catalog.json", "compile.json", "console.jsonl", "build-settings.txt"),
    *("response-*.json", "history*.jsonl", "seen-*.json", "pixels-*", "failed-*.txt", "selftest.lock"),
)


def is_served(site: Site) -> bool:
    folder = Folder(str(site.project))
    return not Path(folder.root).is_symlink() and (editor := look(folder)).present and editor.age <= SILENT_AFTER


def stop_serving(site: Site) -> bool:
    """An Editor whose package is gone leaves a folder alone once that lacks a part. False if it goes on beating."""
    folder = Folder(str(site.project))
    shutil.rmtree(folder.at("leases"), ignore_errors=True)
    # It looks at the folder before each beat, so one more may be under way.
    return any(next_state(folder, read_object(folder.state)) is None for _ in range(3))


def remove(plan: Plan, *, stopped: bool = True) -> None:
    folder = Folder(str(plan.site.project))
    root = Path(folder.root)
    # Without one of these, the folder is a version 1 bridge's.
    ignore_is_ours = read_bytes(folder.at(".gitignore")) == IGNORE
    if root.is_symlink() or not (ignore_is_ours or Path(folder.state).exists() or (root / "claims").is_dir()):
        return
    if not stopped:
        plan.notes.append(
            f"Unity is still running the bridge, and would make {root.name} anew. "
            "Click its window or close it, then run `unity-bridge uninstall` again to remove that too."
        )
        return
    ours = {path for pattern in OURS for path in root.glob(pattern)}
    ours |= {root / ".gitignore"} if ignore_is_ours else set()
    if kept := sorted(path.name for path in root.iterdir() if path not in ours):
        plan.notes.append(f"Your own files in {root.name} stay: {', '.join(kept[:5])}.")
    ours |= {inner for path in ours if not path.is_symlink() for inner in path.rglob("*")}
    # Windows keeps the compiler service's DLL until it has left, which it does once its file is gone. A second run
    # can then finish, as long as the files that mark the folder as ours are still there.
    order = {"service.json": -1, "state.json": 1, ".gitignore": 1}
    plan.add("exchange", root, dict.fromkeys(sorted(ours, key=lambda path: order.get(path.name, 0))))
    pictures = plan.site.project / PICTURES
    if not pictures.is_symlink() and pictures.is_dir() and {path.name for path in pictures.iterdir()} <= {".gitignore"}:
        plan.add("pictures", pictures, dict.fromkeys([pictures, pictures / ".gitignore"]))
