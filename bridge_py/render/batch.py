from __future__ import annotations

from ..catalog import as_typed
from . import SHORTENED, Envelope, count, indented, joined, plain
from .objects import saving

WORDS = {"success": "ok", "failure": "FAILED", "skipped": "skipped", "valid": "valid"}


def report(envelope: Envelope, project: str, github: bool) -> list[str]:
    """Each step with the output that the command has by itself, then a summary."""
    result = envelope["result"]
    lines = [_step(step, envelope, project, github) for step in result["steps"]]
    if rest := result["total"] - len(result["steps"]):
        lines.append(f"... and {count(rest, 'more step')}, failures being shown first; --full lists all.")
    elif envelope.get("omitted"):
        lines.append(SHORTENED)
    lines += map(plain, saving(result))
    if envelope["status"] == "success":
        steps = count(result["total"], "step")
        return [*lines, f"{steps} valid; none was run." if result["skipped"] else f"{steps} succeeded."]
    summary = ", ".join(f"{result[key]} {key}" for key in ("succeeded", "failed", "skipped") if result[key]) + "."
    if result.get("undone"):
        summary += " All edits were undone."
    return [*lines, f"{plain(envelope['error'])} {summary}" if envelope["outcome"] == "done" else summary]


def _step(step: Envelope, batch: Envelope, project: str, github: bool) -> str:
    word = WORDS.get(step["status"]) or ("REFUSED" if step["outcome"] == "not_run" else "UNKNOWN")
    head = plain(f"[{step['step']}] {as_typed(step['action'])}: {word}")
    if step.get("result_dropped"):
        return f"{head} (its result did not fit in the response; run it alone)"
    if "result" not in step and "error" not in step:
        return head
    if "unsaved" in batch["result"] and isinstance(own := step.get("result"), dict) and "undo" in own:
        # The batch says it once, as things stand at its end.
        step = step | {"result": {key: own[key] for key in own if key != "unsaved"}}
    cut = {key: number for key, number in batch.get("omitted", {}).items() if key in ("errors", "warnings", "failures")}
    annotated = github and step["action"] in ("compile", "refresh", "test", "verify")
    return "\n".join([head, *indented(joined(step | {"omitted": cut}, project, github=github), annotated)])
