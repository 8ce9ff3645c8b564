"""Errors and warnings as a compiler prints them, or as GitHub annotations."""

from __future__ import annotations

import os

from ..project import ancestors, repository_root
from ..results import Diagnostic
from . import CONTROLS, Envelope, count, plain


def listing(envelope: Envelope, project: str, github: bool) -> list[str]:
    result = envelope["result"]
    base = (os.environ.get("GITHUB_WORKSPACE") or repository_root(project) or project) if github else os.getcwd()
    lines = []
    for kind in ("error", "warning"):
        listed = result.get(kind + "s")
        for diagnostic in listed or []:
            path = _path(diagnostic["file"], project, base) if "file" in diagnostic else result.get("source", "snippet")
            lines.append(_annotation(diagnostic, path) if github else _line(diagnostic, path))
        if listed is not None and (rest := result.get(kind + "_count", 0) - len(listed)) > 0:
            how = "--full lists them" if kind + "s" in envelope.get("omitted", {}) else "fix these first"
            lines.append(f"... and {count(rest, 'more ' + kind)}; {how}.")
    return lines


def _path(file: str | None, project: str, base: str) -> str | None:
    """A path that opens from `base`: relative if that is in or above the project."""
    if file is None:
        return None
    path = os.path.normpath(os.path.join(project, file))
    mine, theirs = (os.path.normcase(os.path.realpath(folder)) for folder in (base, project))
    if mine in ancestors(theirs) or theirs in ancestors(mine):
        path = os.path.normpath(os.path.join(os.path.relpath(theirs, mine), file))
    return path.replace(os.sep, "/")


def _line(diagnostic: Diagnostic, path: str | None) -> str:
    position = f"({diagnostic['line']},{diagnostic['column']})" if diagnostic["line"] else ""
    label = " ".join(filter(None, (diagnostic["severity"], diagnostic["code"])))
    return plain(f"{path + position + ': ' if path else ''}{label}: {diagnostic['message']}")


def _annotation(diagnostic: Diagnostic, path: str | None) -> str:
    fields = {
        "file": path,
        "line": diagnostic["line"],
        "col": diagnostic["column"],
        "title": diagnostic["code"],
    }
    properties = ",".join(
        f"{name}={_escape(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for name, value in fields.items()
        if value
    )
    return f"::{diagnostic['severity']}{' ' if properties else ''}{properties}::{_escape(diagnostic['message'])}"


def _escape(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A").translate(CONTROLS)
