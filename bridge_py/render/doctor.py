from __future__ import annotations

from . import Envelope, count, more


def findings(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    lines = []
    for finding in result["findings"]:
        lines.append(f"{finding['status']:9}{finding['check']:13}{finding['message']}")
        if finding["fix"]:
            lines.append(f"{'':22}{finding['fix']}")
    lines += more(envelope, "findings", "finding")
    return [*lines, f"{count(result['problem_count'], 'problem')}, {count(result['warning_count'], 'warning')}."]
