"""Scenes, objects and their values, as lines that stay the same while the project does."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from . import Envelope, as_json, count, shortened

# By action: what was done to the result's path.
DONE = {
    "object-create": "Created",
    "object-duplicate": "Created",
    "object-destroy": "Destroyed",
    "object-move": "Moved",
    "object-parent": "It is now",
    "object-rename": "It is now",
    "object-activate": "Activated",
    "object-deactivate": "Deactivated",
    "component-set": "Set",
    "component-add": "Added",
    "component-remove": "Removed",
    "scene-open": "Opened",
    "scene-new": "Created",
    "scene-close": "Closed",
}
PLACEMENT = ("position", "rotation", "scale", "world_position")


def value(item: Any) -> str:
    """As it would be typed. Text is quoted only where it would otherwise hide something."""
    if isinstance(item, str) and item and item == item.strip() and item.isprintable() and item[0] != '"':
        return item
    if isinstance(item, list) and item and not any(isinstance(each, list | dict) for each in item):
        return ",".join(map(value, item))
    if isinstance(item, float) and item.is_integer() and abs(item) < 1e15:
        return str(int(item))
    return as_json(item, ensure_ascii=False)


def values(properties: dict[str, Any], prefix: str = "") -> list[str]:
    return [f"{prefix}{name} = {value(item)}" for name, item in properties.items()]


def saving(result: dict[str, Any]) -> list[str]:
    """What became of an edit: the lines that end every editing command's output."""
    lines = [f"Saved {', '.join(result['saved'])}."] if result.get("saved") else []
    if unsaved := result.get("unsaved"):
        lines.append(f"Unsaved: {', '.join(unsaved)}. `scene save` or --save writes it.")
    return lines + ([f"Warning: {result['warning']}"] if "warning" in result else [])


def edited(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    line = f"{DONE[envelope['action']]} {result['path']}"
    if envelope["action"] in ("object-create", "object-duplicate") and "id" in result:
        line += f" (id {result['id']})"
    if result.get("descendants"):
        line += f" and {count(result['descendants'], 'object')} below it"
    if "required" in result:
        line += f", and {', '.join(result['required'])}, which it requires"
    if "inactive_parent" in result:
        line += f", but {result['inactive_parent']} above it is off"
    placed = {key: result[key] for key in PLACEMENT if key in result}
    return [line + ".", *values(result.get("values", placed)), *shortened(envelope), *saving(result)]


def listened(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    verb = "no longer calls" if "removed" in result else "now calls" if result["added"] else "already calls"
    return [f"{result['path']}.{result['event']} {verb} {result['call']}.", *saving(result)]


def listing(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    objects, total, offset = result["objects"], result["total"], result["offset"]
    lines = [line for thing in objects for line in _object_lines(thing)]
    if not objects:
        return [f"{count(total, 'object')}, none from --offset {offset} on." if total else "No objects."]
    if (rest := total - offset - len(objects)) > 0:
        lines.append(
            f"... {rest} more of {total}: --offset {offset + len(objects)} goes on, --limit 0 --full lists all."
        )
    if envelope.get("omitted", {}).keys() - {"objects"}:
        lines.append("Some values were left out; --full shows them.")
    return lines


def _object_lines(thing: dict[str, Any]) -> Iterator[str]:
    parts = [thing.get("path", "")]
    if "id" in thing:
        parts.append(f"id {thing['id']}")
    if thing.get("active") is False:
        parts.append("(inactive)")
    if "components" in thing:
        parts.append(f"[{', '.join(thing['components'])}]")
    if "prefab" in thing:
        parts.append(f"(from {thing['prefab']})")
    if "children" in thing:
        parts.append(f"(+{thing['children']} below)")
    yield "  ".join(parts)
    for component, properties in thing.get("properties", {}).items():
        yield from values(properties, f"{parts[0]}#{component}.")


def described(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    return values(result | {"components": ", ".join(result["components"])}) + shortened(envelope)


def components(envelope: Envelope) -> list[str]:
    parts = envelope["result"]["components"]
    lines = [part["name"] + ("  (disabled)" if part.get("enabled") is False else "") for part in parts]
    return lines + shortened(envelope)


def properties(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    lines = values(result.get("values", {})) + values(result.get("runtime", {}), "(runtime) ")
    return lines + shortened(envelope) or [f"{result['path']} has no values to show."]


def open_scenes(envelope: Envelope) -> list[str]:
    result, action = envelope["result"], envelope["action"]
    lines = [f"{DONE[action]} {result['path']}."] if action in DONE else saving(result)
    if action == "scene-save":
        unsaved = [scene["path"] for scene in result["scenes"] if scene["dirty"]]
        return (lines or ["No scene has unsaved changes."]) + [f"Still unsaved: {path}" for path in unsaved]
    if action == "scene-info" or len(result["scenes"]) > 1:
        lines += map(_scene_line, result["scenes"])
    if prefab := result.get("prefab"):
        lines.append(f"{prefab['path']}  (Prefab Mode{', unsaved' if prefab['dirty'] else ''})")
    return lines + (["Unity is in Play Mode."] if result.get("playing") else [])


def _scene_line(scene: dict[str, Any]) -> str:
    states = {"active": scene["active"], "unsaved": scene["dirty"], "changed on disk": scene["changed_on_disk"]}
    size = count(scene["roots"], "root") if scene["loaded"] else "not loaded"
    return f"{scene['path']}  ({', '.join([*filter(states.get, states), size])})"


def project_scenes(envelope: Envelope) -> list[str]:
    lines = []
    for scene in envelope["result"]["scenes"]:
        notes = [f"build index {scene['build_index']}"] if "build_index" in scene else []
        notes += [key for key in ("open", "missing") if scene.get(key)]
        lines.append(scene["path"] + (f"  ({', '.join(notes)})" if notes else ""))
    return lines + shortened(envelope) or ["The project has no scenes."]
