from __future__ import annotations

from . import Envelope, more


def status(envelope: Envelope) -> list[str]:
    state = envelope["result"]
    playing = ("paused" if state["paused"] else "yes") if state["playing"] else "no"
    errors = state["error_count"] or ("some; `compile` lists them" if state["compile_failed"] else "none")
    job = state["job"]
    rows = {
        "project": state["project"],
        "unity": state["unity"],
        "state": f"{state['condition']} (as of {state['age_ms'] / 1000:.1f} s ago)",
        "phase": ", ".join(filter(None, (state["phase"], state["held"]))),
        "generation": state["generation"],
        "playing": playing,
        "job": _job(job, job["age_ms"] / 1000) if job else "none",
    }
    if game := state.get("game"):
        rows["playing"] += f", frame {game['frame']}, {game['time']:.2f} s of game time"
        rows["scenes"] = ", ".join(game["scenes"])
    if holder := state.get("holder"):
        rows["holder"] = caller(holder)
    if state.get("read_only"):
        rows["read-only"] = "yes; commands that change things are refused"
    if "behaviours" in state:
        from .play import behaviours

        rows["behaviours"] = state.get("behaviours_error") or ", ".join(behaviours(envelope))
    if state["missing"]:
        rows["reduced"] = f"this Unity lacks {', '.join(name.rpartition('.')[2] for name in state['missing'])}"
    if state["condition"] == "blocked":
        rows["blocked"] = state["summary"]
    return [f"{name + ':':12}{value}" for name, value in (rows | {"errors": errors}).items()]


def ping(envelope: Envelope) -> list[str]:
    state = envelope["result"]
    return [f"Unity {state['unity']} is {state['condition']} (generation {state['generation']})."]


def jobs(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    if "history" in result:
        return _history(result)
    lines = [f"{job['state']}  {_job(job, job['age_s'])}" for job in result["jobs"]]
    if result["awaits_tests"]:
        lines.insert(0, "running  a test run in Unity that is no command's")
    lines += more(envelope, "jobs", "job")
    lines = lines or ["No jobs."]
    if holder := result["holder"]:
        lines.append(f"Play Mode is held by {caller(holder)}, last heard {holder['silent_s']:.0f} s ago.")
    elif result["playing"]:
        lines.append("Play Mode was started by a person or a script.")
    return lines


def _history(result: Envelope) -> list[str]:
    lines = []
    for entry in result["history"]:
        ending = {"success": "ok", "failure": "failed"}.get(entry["status"], entry["status"])
        ending += f" ({entry['code']})" if entry["code"] else ""
        lines.append(
            f"{entry['time']}  {entry['agent'] or '-'}  {ending}  {entry['action']} {entry['params']}".rstrip()
        )
    if len(lines) < result["total"]:
        lines.append(f"The newest {len(lines)} of {result['total']}; --limit and --full show more.")
    return lines or ["No command has changed anything."]


def caller(holder: Envelope) -> str:
    return holder["agent"] or "a caller with no name"


def cancel(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    if result["was"] == "waiting":
        return [f"Withdrew {result['id']}; it will never run."]
    return [f"Cancelled {result['id']}. Unity finishes what it has begun."]


def _job(job: Envelope, seconds: float) -> str:
    details = filter(None, (job["step"], job["agent"] and f"by {job['agent']}", f"{seconds:.0f} s"))
    return f"{job['id']}  {job['action']} ({', '.join(details)})"
