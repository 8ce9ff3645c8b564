"""Test results, and verify's report."""

from __future__ import annotations

from . import Envelope, count, plain
from .diagnostics import annotation, base_folder, openable

WORDS = {"passed": "ok", "failed": "FAILED", "skipped": "skipped", "not_run": "not run"}


def failures(envelope: Envelope, project: str, github: bool) -> list[str]:
    base = base_folder(project, github)
    lines = []
    for failure in envelope["result"]["failures"]:
        name, path, line = failure["name"], openable(failure.get("file"), project, base), failure.get("line", 0)
        message = "\n".join(filter(None, map(str.strip, failure.get("message", "").split("\n"))))
        if github:
            lines.append(annotation("error", message or "Failed.", file=path, line=line, title=name))
            continue
        callers = [f"from {openable(caller, project, base)}" for caller in failure.get("callers", [])]
        head = f"{path}({line}): FAILED {name}" if path else f"FAILED {name}"
        lines.append(plain("\n".join(filter(None, (head, message, *callers)))))
    if rest := envelope.get("omitted", {}).get("failures"):
        lines.append(f"... and {count(rest, 'more failure')}; --full lists them, and `test --failed` runs them again.")
    return lines


def summary(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    if "tests" in result:
        return _listing(envelope)
    if "passed" not in result:
        return [f"{envelope['error']} No test ran."]
    if envelope.get("code") == "no_tests":
        return [envelope["error"]]
    counts = ", ".join(f"{result[key]} {key}" for key in ("failed", "passed", "skipped") if result[key])
    if result["inconclusive"]:
        counts += f" ({result['inconclusive']} inconclusive)"
    return [f"{' and '.join(result['modes'])}: {counts or 'no test ran'} ({envelope['duration_ms'] / 1000:.1f} s)."]


def _listing(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    lines = [f"{test['mode']}  {test['name']}" for test in result["tests"]]
    if len(lines) < result["count"]:
        return [*lines, f"The first {len(lines)} of {result['count']} tests; --filter narrows them, --full lists all."]
    return [*lines, envelope.get("error") or count(result["count"], "test") + "."]


def _in_short(part: dict[str, str]) -> str:
    status = None if part["status"] == "passed" else WORDS[part["status"]]
    return ", ".join(filter(None, (status, part["summary"])))


def verified(envelope: Envelope) -> list[str]:
    """One line if all is well, and otherwise one for each part."""
    result = envelope["result"]
    if "parts" not in result:
        return [envelope["error"]]
    notes = []
    if (warnings := result["warning_count"]) and "warnings" not in result:
        notes.append(f"{count(warnings, 'warning')}; `compile --warnings` lists all.")
    elif warnings and "baseline" in result:
        notes.append(count(warnings, "new warning") + ".")
    if baseline := result.get("baseline"):
        verb = "Saved in" if baseline["saved"] else "Left out, as listed in"
        notes.append(f"{verb} {baseline['file']}: {count(baseline['known'], 'known problem')}.")
    parts = result["parts"].items()
    if envelope["status"] == "success":
        said = "; ".join(f"{name}: {_in_short(part)}" for name, part in parts)
        return [" ".join([f"Verified in {envelope['duration_ms'] / 1000:.1f} s ({said}).", *notes])]
    rows = [f"{name:8} {WORDS[part['status']]:8} {part['summary'] or ''}".rstrip() for name, part in parts]
    return [*rows, " ".join([envelope["error"], *notes])]
