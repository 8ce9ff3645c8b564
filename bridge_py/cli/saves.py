"""Noticing that a script was saved."""

from __future__ import annotations

import contextlib
import os
import threading
import time
from collections.abc import Iterator

from watchdog import events
from watchdog.observers import Observer

from ..project import is_imported, script_roots

CODE = (".cs", ".asmdef", ".asmref", ".rsp", ".dll", ".ruleset", ".globalconfig", ".additionalfile")
INPUTS = (*CODE, "manifest.json", "package.json")
# Mounted folders drop events, so the disk is also read now and then.
POLL_EVERY = 2.0
# Editors save in several steps, and tools save several files.
SETTLE = 0.05
CHANGES: list[type[events.FileSystemEvent]] = [
    events.FileCreatedEvent,
    events.FileModifiedEvent,
    events.FileMovedEvent,
    events.FileDeletedEvent,
    events.DirMovedEvent,
    events.DirDeletedEvent,
]


class _Alarm(events.FileSystemEventHandler):
    def __init__(self) -> None:
        self.rung = threading.Event()

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        self.rung.set()


def each_save(project: str) -> Iterator[None]:
    """Yields at once, and again whenever the inputs differ from what they were before the last yield."""
    alarm = _Alarm()
    observer = Observer()
    observer.start()
    for root in script_roots(project):
        # The system may be out of watches. The poll still works.
        with contextlib.suppress(OSError):
            observer.schedule(alarm, root, recursive=True, event_filter=CHANGES)
    last = None
    try:
        while True:
            alarm.rung.clear()
            # The manifest may have named another local package by now, which only the poll then sees.
            if (now := _stamps(script_roots(project))) != last:
                last = now
                yield
            if alarm.rung.wait(POLL_EVERY):
                time.sleep(SETTLE)
    finally:
        observer.stop()


def _stamps(roots: list[str]) -> dict[str, tuple[int, int, int]]:
    stamps, visited = {}, set()
    for root in roots:
        for folder, folders, names in os.walk(root, followlinks=True):
            # Links may lead in a circle.
            folders[:] = () if (real := os.path.realpath(folder)) in visited else filter(is_imported, folders)
            visited.add(real)
            for name in names:
                if name.lower().endswith(INPUTS) and is_imported(name):
                    with contextlib.suppress(OSError):
                        stat = os.stat(path := os.path.join(folder, name))
                        stamps[path] = (stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size)
    return stamps
