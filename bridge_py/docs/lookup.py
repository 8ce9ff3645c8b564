"""One question to the documentation."""

from __future__ import annotations

import contextlib
import os
import re
from typing import Any

from ..errors import CannotTell, UsageError
from ..platform import cache_folder
from ..results import Response
from ..unity.installs import Install, project_version
from . import source
from .index import Index, build, load

MAX_SAME_NAME = 6


def look_up(project: str, name: str, unity: str | None = None) -> Response:
    wanted = _plain_name(name)
    version = project_version(project)
    with contextlib.closing(_index(project, version, unity)) as index:
        if not (found := matches(index, wanted)):
            return _missing(index, wanted, version)
    entry = found[0]
    page = f"{'.'.join(version.split('.')[:2])}/Documentation/ScriptReference/{entry.pop('page')}.html"
    more = {
        "signature": entry["overloads"][0]["signature"],
        "summary": entry["overloads"][0]["summary"],
        "url": "https://docs.unity3d.com/" + page,
        "unity": version,
        "same_name": [other["title"] for other in found[1:]],
    }
    return Response.success("docs", entry | more)


def _missing(index: Index, name: str, version: str) -> Response:
    from .suggest import suggestions

    near = suggestions(index, name)
    hint = f"Did you mean {' or '.join(near)}?" if near else "`describe-type` knows packages' types and your own."
    if unreadable := index.header["unreadable"]:
        raise CannotTell("bad_docs", f"'{name}' was not found, but {unreadable[0]} Repair the install. {hint}")
    message = f"Unity {version} documents no '{name}'. {hint}"
    return Response.failure("docs", "no_such_entry", message, {"suggestions": near})


def matches(index: Index, name: str) -> list[dict[str, Any]]:
    """The likeliest first: types, then by letter case and overloads, short names, and the engine's own."""
    rows = sorted(index.ending_in(name), key=lambda row: (not row[1], row[0].count("."), row[0][:7] != "unityen", row))
    found = [index.entry(place) for _, _, place in rows[: 1 + MAX_SAME_NAME]]
    return sorted(found, key=lambda e: (e["kind"] != "type", not e["title"].endswith(name), -len(e["overloads"])))


def _plain_name(name: str) -> str:
    """As people copy it: with arguments, type arguments, or the dash of a page's address."""
    plain = "".join(name.partition("(")[0].split())
    if not plain.replace(".", "").isalnum():
        plain = re.sub(r"<.*>|`+\d+|#", "", plain).replace("-", ".").replace("+", ".")
    if not plain.strip("."):
        raise UsageError("usage", "Name a type or a member, such as Rigidbody.mass.")
    return plain.strip(".")[:200]


def _index(project: str, version: str, unity: str | None) -> Index:
    named = source.managed_folder(Install(unity)) if unity else None
    if unity and not named:
        raise UsageError("usage", f"{unity} holds no Unity install with XML documentation. Name its folder.")
    # Unity Hub names each folder for its version. The reference of one release serves all its patches.
    if named and (found := re.findall(r"[/\\](\d{4}\.\d+\.)\d+[abfp]\d", named)) and not version.startswith(found[-1]):
        raise UsageError("usage", f"{unity} is Unity {found[-1][:-1]}, whose API differs. Name a folder of {version}.")
    path = os.path.join(_cache(project), f"docs-{version}.index")
    index = load(path)
    if index and named in (None, index.header["managed"]):
        files = source.xml_files(index.header["managed"])
        # An install that is out of reach, as from a container, had the same version.
        if not files or list(map(list, files)) == index.header["files"]:
            return index
        named = index.header["managed"]
    if index:
        index.close()
    if not (managed := named or source.find(project)):
        message = f"Unity {version} is not installed where `docs` can find it. Name its folder with --unity."
        raise CannotTell("no_unity", message)
    return build(path, managed, source.xml_files(managed))


def _cache(project: str) -> str:
    """Making a Library folder would pass a fresh checkout off as one that Unity has opened."""
    if os.path.isdir(library := os.path.join(project, "Library")):
        return os.path.join(library, "UnityAgentBridge")
    return cache_folder()
