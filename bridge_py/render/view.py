from __future__ import annotations

from . import Envelope, more
from .objects import value


def selection(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    lines = [f"Selected {path}" for path in result["selected"]]
    if rest := result["total"] - len(lines):
        lines.append(f"... and {rest} more{'; --full lists up to 1000' if 'omitted' in envelope else ''}.")
    return lines or ["Nothing is selected."]


def camera(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    parts = "  ".join(f"{name} {value(result[name])}" for name in ("position", "yaw", "pitch", "distance", "pivot"))
    return [f"Scene view{' on ' + result['path'] if 'path' in result else ''}: {parts}  {result['projection']}"]


def tool(envelope: Envelope) -> list[str]:
    return [f"The tool is {envelope['result']['tool']}."]


def window(envelope: Envelope) -> list[str]:
    return [f"{envelope['result']['title']} is in front."]


def repainted(envelope: Envelope) -> list[str]:
    return [f"Asked Unity to redraw {', '.join(envelope['result']['windows']) or 'its windows, but none shows'}."]


def layout(envelope: Envelope) -> list[str]:
    lines = [_window(each) for each in envelope["result"]["windows"]]
    lines += more(envelope, "windows", "window")
    return lines or ["No window is open."]


def _window(each: Envelope) -> str:
    x, y, width, height = map(value, each["rect"])
    ratio = "unknown" if each["pixel_ratio"] is None else value(each["pixel_ratio"])
    place = f"{'floating' if each['floating'] else 'dock'} {each['dock']}, {'front' if each['showing'] else 'behind'}"
    return f"{each['title']}  {width}x{height} at {x},{y}  {place}  pixel ratio {ratio}"
