from __future__ import annotations

from . import Envelope, more


def report(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    lines = []
    for each in result["scenarios"]:
        lines.append(f"{each['status']}: {each['name']} ({each['seconds']:.1f} s). Evidence: {each['evidence']}")
        lines += [f"  {text}" for text in (each["error"], *each["cautions"]) if text]
    lines += more(envelope, "scenarios", "scenario")
    if result["passed"] + result["failed"] + result["unknown"] > 1:
        lines.append(", ".join(f"{result[k]} {k}" for k in ("passed", "failed", "unknown") if result[k]) + ".")
    return lines
