"""Assets, materials and shaders: a line for each path or value, so that grep works on it."""

from __future__ import annotations

from . import Envelope, count, shortened
from .objects import value, values

COMPILES = "Scripts changed; `unity-bridge compile` waits for them."


def dependencies(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    return _listed(envelope, "dependencies", f"{result['asset']} refers to no other asset.") + _unsaved(result)


def references(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    nothing = f"No asset or setting refers to {result['asset']}. Code may still load it by name."
    return _listed(envelope, "references", nothing) + _unsaved(result)


def unused(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    lines = _listed(envelope, "unused_assets")
    if not result["build_scenes"]:
        lines.append("No scene is enabled in the build settings, so what scenes use is listed too.")
    total = count(result["total_assets"], "asset")
    return [*lines, f"{result['unused_count']} of {total} seem unused. Not seen: {result['cannot_see']}."]


def trace(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    within = " within --max-depth" if result["limited"] else ""
    nothing = f"No chain of references leads from {result['from']} to {result['to']}{within}."
    return _listed(envelope, "path", nothing) + _unsaved(result)


def search(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    shown = result["offset"] + len(result["results"])
    if (rest := result["total"] - shown) > 0:
        return [*result["results"], f"... and {rest} more; `asset search --offset {shown}` goes on."]
    return result["results"] or [f"Only {result['total']} match." if result["total"] else "No asset matches."]


def info(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    facts = (result["type"], result["importer"], count(result["size_bytes"], "byte"), f"GUID {result['guid']}")
    uses = f"Depends on {count(result['dependency_count'], 'asset')}, {result['direct_dependency_count']} directly."
    return [f"{result['path']}: {', '.join(filter(None, facts))}", uses]


def dump(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    lines = [line for part in result["components"] for line in _component(part, "")]
    for thing in result["game_objects"]:
        lines.append(thing.get("path", "") + ("" if thing.get("active", True) else " (inactive)"))
        lines += [line for part in thing["components"] for line in _component(part, "  ")]
    shown = result["offset"] + len(result["game_objects"]) + len(result["components"])
    rest = [f"... and {result['total'] - shown} more; `asset dump --offset {shown}` goes on."]
    return (lines or ["Nothing to show."]) + shortened(envelope) + (rest if shown < result["total"] else [])


def properties(envelope: Envelope) -> list[str]:
    """What `get`, `set`, `create` and `import-settings` have in common."""
    result = envelope["result"]
    kind = result.get("type") or result.get("importer") or ""
    if "shader" in result:
        kind = result["shader"] or "its shader is missing"
    done = "Saved " if result.get("saved") else ""
    if "replaced" in result:
        done = "Replaced " if result["replaced"] else "Created "
    lines = [done + result["path"] + (f" ({kind})" if kind else ""), *values(result["values"])]
    if result.get("keywords"):
        lines.append(f"Keywords: {' '.join(result['keywords'])}")
    if result.get("no_longer_used"):
        lines.append(f"This shader has no {', '.join(result['no_longer_used'])}.")
    if result.get("dirty"):
        lines.append("It has unsaved changes in Unity, which these values include.")
    return lines + shortened(envelope) + ([COMPILES] if result.get("compiles") else [])


def transferred(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    verb = "Copied" if envelope["action"] == "asset-copy" else "Moved"
    line = f"{verb} {result['from']} {'over' if result['replaced'] else 'to'} {result['path']}."
    return [line, *_unsaved(result), *([COMPILES] if result["compiles"] else [])]


def deleted(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    inside = "" if result["count"] == 1 else f", with {count(result['count'], 'asset')},"
    return [f"Moved {result['path']}{inside} to the trash.", *([COMPILES] if result["compiles"] else [])]


def reserialized(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    if "changed" not in result:
        return [f"{envelope['error']} Nothing was reserialized."]
    summary = f"Reserialized {count(result['count'], 'asset')}; {result['changed_count']} changed."
    return [*_listed(envelope, "changed"), summary]


def validated(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    lines = [f"{_errors(result)} in {count(result['checked'], 'asset')}."]
    if rest := result["unchecked_count"]:
        lines.append(f"{rest} not checked: {', '.join(result['unchecked'][:3]) or '--full'}")
    return lines + _unsaved(result)


def shaders(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    lines = [shader["name"] + _state(shader) for shader in result["shaders"]] or ["No shader matches."]
    hidden = [f"{result['hidden']} under Hidden/; --hidden lists them."] if result["hidden"] else []
    return lines + shortened(envelope) + hidden


def shader(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    lines = [f"{result['name']} ({result['path'] or 'built in'}){_state(result)}"]
    for each in result["properties"]:
        limits = "({}, {})".format(*map(value, each["range"])) if "range" in each else ""
        marks = "".join(f" [{mark}]" for mark in each.get("attributes", ()))
        lines.append(f'{each["name"]} "{each["label"]}" {each["type"]}{limits} = {value(each["default"])}{marks}')
    if result["keywords"]:
        lines.append(f"Keywords: {' '.join(result['keywords'])}")
    return (
        lines + shortened(envelope) + ([f"{result['hidden']} hidden; --hidden lists them."] if result["hidden"] else [])
    )


def checked(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    unlisted = result["warning_count"] and "warnings" not in result
    more = f" --warnings lists {count(result['warning_count'], 'warning')}." if unlisted else ""
    untried = f" Not tried: {result['not_tried']}." if result["shaders"] and not result["error_count"] else ""
    return [f"{_errors(result)} in {count(result['shaders'], 'shader')}.{more}{untried}"]


def _listed(envelope: Envelope, key: str, nothing: str | None = None) -> list[str]:
    lines = list(envelope["result"][key])
    if rest := envelope.get("omitted", {}).get(key):
        lines.append(f"... and {rest} more; --full lists them.")
    return lines or ([nothing] if nothing else [])


def _errors(result: Envelope) -> str:
    return count(result["error_count"], "error") if result["error_count"] else "No errors"


def _unsaved(result: Envelope) -> list[str]:
    return [f"Unsaved changes in {', '.join(result['unsaved'])} are not included."] if result["unsaved"] else []


def _state(shader: Envelope) -> str:
    return "" if shader["state"] == "ok" else f"  ({shader['state']})"


def _component(part: Envelope, indent: str) -> list[str]:
    fields = part.get("fields", {})
    named = fields if isinstance(fields, dict) else {each.get("name"): each.get("value") for each in fields}
    kind = indent + part.get("type", "")
    return [f"{kind}.{line}" for line in values(named)] or [kind]
