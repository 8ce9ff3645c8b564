from __future__ import annotations

from . import Envelope, more


def reached(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    if envelope["status"] != "success":
        return [envelope["error"]]
    if not result["playing"]:
        return ["Stopped." if result["changed"] else "Unity was not in Play Mode."]
    state = "paused" if result["paused"] else "playing"
    state = state.capitalize() if result["changed"] else f"Already {state}"
    if "cursor" not in result:
        return [f"{state} at {_moment(result)}."]
    scenes = ", ".join(filter(None, result["scenes"])) or "an untitled scene"
    return [f"{state} {scenes} at {_moment(result)}. Console cursor: {result['cursor']}."]


def waited(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    if envelope["status"] != "success":
        return [envelope["error"]]
    when = f"after {result['waited']:.2f} s" + (f", at {_moment(result)}" if result["playing"] else "")
    if "message" in result:
        return [f"Logged {when}, with cursor {result['cursor']}: {result['message']}"]
    return [f"{'True' if 'value' in result else 'Done'} {when}."]


def sent(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    what = f"Clicked {result['clicked']}" if "clicked" in result else "The game saw the input"
    lines = [f"{what}{'; now at ' + _moment(result) if result['playing'] else ''}. Console cursor: {result['cursor']}."]
    if result.get("reached") is False:
        lines.append("note: a raycast at its centre hit nothing, so a player may not be able to click it.")
    return lines


def behaviours(envelope: Envelope) -> list[str]:
    lines = [f"{each['type']} x{each['count']}" for each in envelope["result"]["behaviours"]]
    lines += more(envelope, "behaviours", "type")
    return lines or ["none"]


def _moment(result: Envelope) -> str:
    return f"frame {result['frame']} ({result['time']:.2f} s)"
