"""Reading console.jsonl, the Editor's running record of its Console."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator
from typing import Any

from ..errors import UsageError
from ..stacks import frames

# A line is {"seq":N,"count":N, and a body. Equal bodies are repeats, so most lines are never parsed.
LINE = re.compile(rb'^(\{"seq":(\d{1,19}),"count":\d{1,19},("type":".*\})\n)', re.M)
BUILD, DROPPED = b'"type":"build"}\n', b'"type":"dropped"}'
# It begins with plain text, which a pattern finds ten times as fast as a digit.
COMPILER = re.compile(rb"\): (?<=\d...)(?:error|warning) ")
ERRORS = ("error", "exception", "assert")
BLOCK = 1 << 15


def query(
    log: bytes,
    *,
    types: Collection[str] = (),
    limit: int,
    grep: str | None = None,
    since: int = 0,
    stacktrace: str | None = None,
    seen: Collection[int] = (),
) -> dict[str, Any]:
    """The newest `limit` distinct entries that match, oldest first, and the cursor to go on from.

    `seen` has the numbers of entries to leave out, each with its earlier repeats.
    """
    pattern = _compile(grep)
    cursor = next((seq for seq, _, _ in _newest_first(log)), 0)
    # Numbering starts again in a new folder.
    log = _standing(_unseen(log, since if since <= cursor else 0, seen if max(seen, default=0) <= cursor else ()))
    counts = _count(log, {name for kind in types for name in (ERRORS if kind == "error" else (kind,))})
    dropped = counts.pop(DROPPED, 0)
    if pattern:
        counts = {body: count for body, count in counts.items() if pattern.search(_parse(body)["message"])}
    matched = len(counts)
    entries: list[dict[str, Any]] = []
    for seq, body, _ in _newest_first(log):
        if len(entries) == min(limit, matched):
            break
        if body in counts:
            entry = _parse(body)
            entry["stack"] = frames(entry["stack"], stacktrace or ("user" if entry["type"] in ERRORS else "none"))
            entries.append({"seq": seq, "count": counts.pop(body), **entry})
    return {"entries": entries[::-1], "matched": matched, "dropped": dropped, "cursor": cursor}


def _newest_first(log: bytes) -> Iterator[tuple[int, bytes, bytes]]:
    """Each line's number, body and text. A block at a time, so that a reader pays only for what it takes."""
    end = len(log)
    while end:
        start = log.rfind(b"\n", 0, max(0, end - BLOCK)) + 1
        for line, seq, body in reversed(LINE.findall(log, start, end)):
            yield int(seq), body, line
        end = start


def _unseen(log: bytes, since: int, seen: Collection[int]) -> bytes:
    if not since and not seen:
        return log
    known, lines = set(), []
    for seq, body, line in _newest_first(log):
        if seq <= since:
            break
        if seq in seen:
            known.add(body)
        elif body not in known:
            lines.append(line)
    return b"".join(reversed(lines))


def _standing(log: bytes) -> bytes:
    """Each build replaces the compiler's earlier messages, as it does in Unity's Console."""
    kept, start, built = [], 0, log.rfind(BUILD)
    while found := COMPILER.search(log, start, built):
        kept.append(log[start : log.rfind(b"\n", 0, found.start()) + 1])
        start = log.index(b"\n", found.end()) + 1
    return b"".join([*kept, log[start:]])


def _count(log: bytes, types: Collection[str]) -> dict[bytes, int]:
    """How often each body came. The only work that covers the whole file, so no loop of ours sees each line."""
    names = "|".join(map(re.escape, ("dropped", *(types or ("log", "warning", *ERRORS)))))
    body = rb'("type":"(?:%b)".*\})\n' % names.encode()
    counts = Counter(re.findall(body, log))
    for count, repeated in re.findall(rb'"count":(?!1,)(\d{1,19}),' + body, log):
        counts[repeated] += int(count) - 1
    return counts


def _parse(body: bytes) -> dict[str, str]:
    try:
        entry: dict[str, str] = json.loads(b"{" + body)
    except (ValueError, RecursionError):
        entry = {}
    if isinstance(entry.get("message"), str) and isinstance(entry.get("stack"), str):
        return entry
    # A full disk can cut a line short.
    return {"type": "error", "message": "An entry of the bridge's log is damaged.", "stack": ""}


def _compile(grep: str | None) -> re.Pattern[str] | None:
    try:
        return re.compile(grep, re.I) if grep else None
    except (re.error, OverflowError, RecursionError) as error:
        message = f"--grep takes a regular expression, and this one is not valid: {error}. Escape signs with \\."
        raise UsageError("usage", message) from error
