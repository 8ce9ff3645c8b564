from __future__ import annotations

from . import Envelope, count


def report(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    lines = []
    for each in result["scenarios"]:
        lines.append(f"{each['status']}: {each['name']} ({each['seconds']:.1f} s). Evidence: {each['evidence']}")
        lines += [f"  {text}" for text in (each["error"], *each["cautions"]) if text]
    if rest := envelope.get("omitted", {}).get("scenarios"):
        lines.append(f"... and {count(rest, 'more scenario')}; --full lists them.")
    if len(result["scenarios"]) + (rest or 0) > 1:
        lines.append(", ".join(f"{result[k]} {k}" for k in ("passed", "failed", "unknown") if result[k]) + ".")
    return lines
