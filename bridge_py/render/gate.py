from __future__ import annotations

from . import Envelope, warnings_note


def verdict(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    stopped = " Play Mode was ended first." if result.get("stopped_play") else ""
    if envelope["status"] != "success":
        return [envelope["error"] + stopped]
    if result["compiled"]:
        line = "Compiled and loaded" if result["reloaded"] else "Compiled; the loaded code is unchanged"
    else:
        line = "Up to date" if envelope["action"] == "compile" else "Refreshed; no script needed compiling"
    line += f" (generation {envelope['generation']}, {envelope['duration_ms'] / 1000:.1f} s)."
    if "player" in result:
        line += f" The player's scripts compile for {result['player']}."
    line += warnings_note(result, "compile")
    if "warnings" in result and not result["warnings_complete"]:
        line += " Warnings of assemblies compiled earlier are not known; --force finds them."
    return [line + stopped]
