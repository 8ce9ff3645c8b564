from __future__ import annotations

from . import Envelope, warnings_note


def verdict(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    if envelope["status"] != "success":
        names = result["unchecked"]
        listed = ", ".join(names[:5]) + (f" and {len(names) - 5} more" if names[5:] else "")
        return [envelope["error"] + (f" Not checked until these are fixed: {listed}." if names else "")]
    checked = len(result["assemblies"])
    line = f"No errors in {checked} assembl{'y' if checked == 1 else 'ies'} ({envelope['duration_ms'] / 1000:.1f} s)."
    return [line + warnings_note(result, "check")]
