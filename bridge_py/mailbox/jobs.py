"""The commands that Unity has accepted and not yet answered."""

from __future__ import annotations

import os
from typing import Any

from ..files import read_bytes, read_object
from .folder import WITHDRAWN, Folder
from .liveness import EditorView


def list_jobs(folder: Folder, editor: EditorView) -> list[dict[str, Any]]:
    """Running jobs, then waiting ones, each oldest first."""
    current = editor.state.get("job") or {}
    now = folder.now()
    jobs = []
    for key in folder.queue_keys():
        id = key.rpartition(".")[2]
        try:
            sent = os.stat(folder.queued(key)).st_mtime
        except OSError:
            continue
        request = read_object(folder.queued(key))
        if not request or read_bytes(folder.claim(key)) == WITHDRAWN or folder.final_response(id):
            continue
        jobs.append(
            {
                "id": id,
                "action": request.get("action"),
                "agent": request.get("agent"),
                "state": "running" if os.path.exists(folder.claim(key)) else "waiting",
                "step": current.get("step") if current.get("id") == id else None,
                "age_s": round(max(0.0, now - sent), 3),
            }
        )
    return sorted(jobs, key=lambda job: (job["state"] != "running", -job["age_s"]))
