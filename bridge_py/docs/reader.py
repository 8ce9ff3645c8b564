"""Unity's XML documentation as one entry for each type and member name."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any
from xml.etree import ElementTree

Entry = dict[str, Any]

KINDS = {"T": "type", "M": "method", "P": "property", "F": "field", "E": "event"}
KEYWORDS = {
    **{"Boolean": "bool", "Single": "float", "Int16": "short", "Int32": "int", "Int64": "long"},
    **{"UInt16": "ushort", "UInt32": "uint", "UInt64": "ulong"},
    **{name: name.lower() for name in ("Byte", "SByte", "Char", "Double", "Decimal", "String", "Object", "Void")},
}
# Unity writes List`1 for the type, and List_1 before one of its members.
ARITY = re.compile(r"`+\d+|_\d(?=\.)")
QUALIFIED = re.compile(r"\w[\w.]*(?:`\d+)?")


def entries(paths: Iterable[str]) -> tuple[dict[str, Entry], list[str]]:
    """The entries by full name, with no generic arity, and a note on each file that cannot be read."""
    found: dict[str, Entry] = {}
    unreadable = []
    for path in paths:
        try:
            tree = ElementTree.parse(path)
        except (ElementTree.ParseError, OSError) as error:
            unreadable.append(f"{path} cannot be read: {error}.")
            continue
        for member in tree.iter("member"):
            letter, _, id = member.get("name", "").partition(":")
            raw, bracket, arguments = id.partition("(")
            if raw and (kind := _kind(letter, raw, bool(bracket))):
                name = ARITY.sub("", raw + "." * (kind == "type")).rstrip(".").replace("#ctor", "ctor")
                entry = found.setdefault(name, _entry(name, raw, kind))
                _add(entry, member, _types(arguments.rpartition(")")[0]) if bracket or letter == "M" else None)
    for name, entry in found.items():
        owner, _, leaf = name.rpartition(".")
        if owner in found and leaf != "ctor":
            found[owner]["members"].append(leaf)
        entry["overloads"] = [_overload(entry, *each) for each in entry["overloads"]]
    return found, unreadable


def _kind(letter: str, name: str, has_arguments: bool) -> str | None:
    leaf = name.rpartition(".")[2]
    if leaf == "#ctor":
        return "constructor"
    if leaf.startswith(("op_", "implop_", "explop_")):
        return "operator"
    # Besides operators, Unity marks events and interfaces with "?".
    return KINDS.get(letter) if letter != "?" else "event" if has_arguments else "type"


def _entry(name: str, raw: str, kind: str) -> Entry:
    return {
        "title": name,
        "kind": kind,
        "overloads": [],
        "params": {},
        "returns": "",
        "members": [],
        "page": _page(raw, kind),
    }


def _page(raw: str, kind: str) -> str:
    """The page's name in the online reference."""
    name = re.sub(r"``\d+", "", raw).replace("`", "_").removeprefix("UnityEngine.").removeprefix("UnityEditor.")
    owner, _, leaf = name.rpartition(".")
    if kind == "type" or not owner:
        return name
    # The pages of operators and indexers follow no rule that the XML reveals.
    if kind == "operator" or leaf in ("this", "Item"):
        return owner
    return f"{owner}{'.' if leaf[:1].isupper() else '-'}{leaf.lstrip('#')}"


def _add(entry: Entry, member: ElementTree.Element, types: list[str] | None) -> None:
    params = {param.get("name", ""): _text(param) for param in member.iter("param")}
    overload = (types, list(params), _text(member.find("summary")))
    if overload not in entry["overloads"]:
        entry["overloads"].append(overload)
    for name, meaning in params.items():
        if meaning:
            entry["params"].setdefault(name, meaning)
    entry["returns"] = entry["returns"] or _text(member.find("returns"))


def _overload(entry: Entry, types: list[str] | None, names: list[str], summary: str) -> dict[str, str]:
    parts = entry["title"].split(".")
    name = entry["title"] if entry["kind"] == "type" else ".".join(parts[-2:])
    if entry["kind"] == "constructor":
        name = "new " + name.removesuffix(".ctor")
    if entry["kind"] == "event" and types:
        return {"signature": f"event {types[0]} {name}", "summary": summary}
    # Unity gives a family of overloads one list of names, in which they cannot be matched to the types.
    shared = any(other == names and kinds != types for kinds, other, _ in entry["overloads"])
    if types and len(types) == len(names) and not shared:
        types = [f"{kind} {param}" for kind, param in zip(types, names, strict=True)]
    return {"signature": name if types is None else f"{name}({', '.join(types)})", "summary": summary}


def _types(arguments: str) -> list[str]:
    types, depth = [""], 0
    for piece in re.split(r"([,<>\[\]])", QUALIFIED.sub(_short, arguments.replace("{", "<").replace("}", ">"))):
        depth += (piece in ("<", "[")) - (piece in (">", "]"))
        if piece == "," and depth == 0:
            types.append("")
        else:
            types[-1] += piece.replace("/", ".")
    # The XML does not tell ref from out.
    return [f"ref/out {kind[:-1]}" if kind[-1] in "&@" else kind for kind in map(_parameter_names, types) if kind]


def _short(match: re.Match[str]) -> str:
    space, _, name = ARITY.sub("", match[0]).rpartition(".")
    return KEYWORDS.get(name, name) if space == "System" else name


def _parameter_names(kind: str) -> str:
    """The compiler's form numbers type parameters."""
    return re.sub(r"`+(\d+)", lambda number: "T" + (number[1] if number[1] != "0" else ""), kind).strip()


def _text(element: ElementTree.Element | None) -> str:
    if element is None:
        return ""
    for link in element.iter():
        if not link.text and (target := link.get("cref") or link.get("langword")):
            link.text = target.rpartition(":")[2]
        if link.tag == "para":
            link.tail = " " + (link.tail or "")
    return " ".join("".join(element.itertext()).split())
