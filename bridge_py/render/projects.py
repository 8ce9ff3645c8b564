"""The list of projects, and one command's results in several of them."""

from __future__ import annotations

from ..project import label
from . import SHORTENED, Envelope, count, indented, joined, plain
from .bounds import MAX_RESULT, bounded, size
from .state import caller

WORDS = {0: "ok", 1: "FAILED", 2: "REFUSED", 3: "NOT RUN", 4: "STILL RUNNING", 5: "UNKNOWN"}
BRIEF = ("project", "exit_code", "id", "action", "status", "outcome", "code")
# Below this, a result would lose the small values that say what it is.
LEAST_ROOM = 1200


def listing(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    rows = [(label(p["project"]), p["unity"] or "?", _state(p), _checkout(p)) for p in result["projects"]]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    if rest := result["total"] - len(rows):
        lines.append(f"... and {count(rest, 'more project')}; --full lists them.")
    lines = lines or [f"There is no Unity project at or below {result['folder']}."]
    if unreadable := len(result["unreadable"]) + envelope.get("omitted", {}).get("unreadable", 0):
        lines.append(f"{count(unreadable, 'folder')} could not be read; --json --full lists them.")
    return lines


def _state(project: Envelope) -> str:
    notes = (
        project["state"].replace("_", " "),
        project["state"] == "busy" and project["activity"],
        project.get("playing") and "playing" + (f" for {caller(project['holder'])}" if project["holder"] else ""),
        project.get("compile_failed") and "compile errors",
        project.get("read_only") and "read-only",
    )
    return ", ".join(filter(None, notes))


def _checkout(project: Envelope) -> str:
    return " ".join(filter(None, (project["branch"], project["worktree_of"] and "(worktree)")))


def fit(envelope: Envelope) -> Envelope:
    """Every project keeps its verdict for as long as those fit. What room is left goes to failures first."""
    parts = envelope["result"]["projects"]
    order = sorted(range(len(parts)), key=lambda index: parts[index]["exit_code"] == 0)
    room = MAX_RESULT
    kept: dict[int, Envelope] = {}
    for index in order:
        brief = {key: parts[index][key] for key in BRIEF if key in parts[index]} | {"result_dropped": True}
        if size(brief) > room:
            break
        kept[index] = brief
        room -= size(brief) + 1
    for done, index in enumerate(kept):
        rivals = sum((parts[i]["exit_code"] == 0) == (parts[index]["exit_code"] == 0) for i in order[done:])
        whole = bounded(parts[index], max(LEAST_ROOM, room // rivals - 300))
        if (more := size(whole) - size(kept[index])) <= room:
            kept[index], room = whole, room - more
    result = envelope["result"] | {"projects": [kept[index] for index in sorted(kept)]}
    omitted = {"projects": len(parts) - len(kept), "results": sum("result_dropped" in part for part in kept.values())}
    cuts = {key: number for key, number in omitted.items() if number}
    return envelope | {"result": result} | ({"omitted": cuts} if cuts else {})


def report(envelope: Envelope, github: bool) -> list[str]:
    """Each project with the output that the command has by itself."""
    result = envelope["result"]
    lines = [_part(part, github) for part in result["projects"]]
    if rest := result["total"] - len(lines):
        lines.append(f"... and {count(rest, 'more project')}, failures being shown first; --full lists all.")
    elif envelope.get("omitted"):
        lines.append(SHORTENED)
    return [*lines, envelope["error"]] if "error" in envelope else lines


def _part(part: Envelope, github: bool) -> str:
    head = plain(f"[{label(part['project'])}] {WORDS[part['exit_code']]}")
    if part.get("result_dropped"):
        return head
    output = joined(part, part["project"], github=github)
    if "\n" not in output and not output.startswith("::"):
        return f"{head}: {output}"
    return "\n".join([head, *indented(output, github)])
