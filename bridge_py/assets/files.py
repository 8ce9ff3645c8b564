"""What an asset's text, or its .meta file, declares and refers to."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from typing import NamedTuple

_OWN_GUID = re.compile(rb"^guid: *['\"]?([0-9a-fA-F]{32})['\"]?\s*$", re.M)
_OBJECT = re.compile(rb"\n--- !u!(\d+) &(-?\d{1,20})")
CONFLICT = b"<<<<<<< "
# Unity wraps a long reference after a comma.
_REFERENCE = re.compile(rb"\{fileID: (-?\d{1,20})(?:,\s+guid: ([0-9a-fA-F]{32}),\s+type: \d+)?\}")
# What precedes a reference on its line. Text in which someone typed a reference has other words or a quote there.
_FIELD = re.compile(rb" *(?:- +)*(?:([^\s:'\"][^:]*): +)?")
# What a prefab instance has removed. Unity keeps, and ignores, entries that the prefab has lost since.
_REMOVED = re.compile(rb"\n    m_Removed(?:Components|GameObjects):\r?(?:\n    [- ] .*)+")
_PREFAB_INSTANCE = b"1001"
_MAX_FIELD = 400


class Reference(NamedTuple):
    line: int
    field: str
    file_id: int
    guid: str | None


def read(path: str, start: bytes | tuple[bytes, ...] = b"") -> bytes | None:
    """The text as UTF-8, or None if it does not begin with `start`. Only the head of such a file is read."""
    with open(path, "rb", buffering=0) as file:
        head = file.read(32) if start else b""
        if not _as_utf8(head).startswith(start):
            return None
        text = _as_utf8(head + file.read())
    return text if b"\n" in text else text.replace(b"\r", b"\n")


def _as_utf8(data: bytes) -> bytes:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16", "replace").encode() if wide else data.removeprefix(codecs.BOM_UTF8)


def own_guid(meta: bytes) -> str | None:
    found = _OWN_GUID.search(meta)
    return found[1].decode().lower() if found else None


def conflict_line(text: bytes) -> int | None:
    if text.startswith(CONFLICT):
        return 1
    found = text.find(b"\n" + CONFLICT)
    return text.count(b"\n", 0, found) + 2 if found >= 0 else None


def objects(text: bytes) -> tuple[frozenset[int], bool]:
    """The ids of the file's objects, and whether those are all: no line shows those of a nested prefab."""
    found = _OBJECT.findall(text)
    return frozenset(int(id) for _, id in found), all(kind != _PREFAB_INSTANCE for kind, _ in found)


def references(text: bytes) -> Iterator[Reference]:
    """Every reference that is set, and every script reference that is not."""
    line, counted = 1, 0
    text = _REMOVED.sub(lambda found: b"\n" * found[0].count(b"\n"), text)
    for found in _REFERENCE.finditer(text):
        start = found.start()
        if found[1] == b"0" and not text.endswith(b"\n  m_Script: ", 0, start):
            continue
        begin = text.rfind(b"\n", max(0, start - _MAX_FIELD), start)
        if begin < 0 or not (field := _FIELD.fullmatch(text, begin + 1, start)):
            continue
        line += text.count(b"\n", counted, start)
        counted = start
        guid = found[2].decode().lower() if found[2] else None
        yield Reference(line, (field[1] or b"").decode(errors="replace"), int(found[1]), guid)
