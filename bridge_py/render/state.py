from __future__ import annotations

from . import Envelope, count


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
    lines = [f"{job['state']}  {_job(job, job['age_s'])}" for job in envelope["result"]["jobs"]]
    if rest := envelope.get("omitted", {}).get("jobs"):
        lines.append(f"... and {count(rest, 'more job')}; --full lists them.")
    return lines or ["No jobs."]


def cancel(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    if result["was"] == "waiting":
        return [f"Withdrew {result['id']}; it will never run."]
    return [f"Cancelled {result['id']}. Unity finishes what it has begun."]


def _job(job: Envelope, seconds: float) -> str:
    details = filter(None, (job["step"], job["agent"] and f"for {job['agent']}", f"{seconds:.0f} s"))
    return f"{job['id']}  {job['action']} ({', '.join(details)})"
