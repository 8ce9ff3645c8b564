"""Several scenarios as one command: all are checked before any runs."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..errors import CannotTell, NotRun, UsageError
from ..inputs import read_text
from ..junit.report import reporting, take_cases
from ..junit.writer import Case
from ..pictures.places import new_default, unused
from ..results import Response
from ..session.commands import Commands
from .reader import Scenario, parse
from .run import Run

Place = str | os.PathLike[str]


def run_scenarios(
    bridge: Commands, files: Sequence[Place], out: Place | None, junit: Place | None, dirty: str | None, stop_play: bool
) -> Response:
    results: list[dict[str, Any]] = []
    with reporting(junit) if junit else contextlib.nullcontext(list[Case]()) as cases:
        scenarios = [parse(read_text(os.fspath(file), "scenario"), os.fspath(file)) for file in files]
        if not (gate := _prepare(bridge, scenarios, out, stop_play)):
            cases += take_cases(gate)
            return gate
        for scenario in scenarios:
            results.append(Run(bridge, scenario, _evidence(bridge, scenario, out), dirty, not results).finish())
            cases.append(_case(results[-1]))
    return _verdict(results)


def _prepare(bridge: Commands, scenarios: list[Scenario], out: Place | None, stop_play: bool) -> Response:
    """The gate's verdict. If that is green, every scenario can start."""
    if not scenarios:
        raise UsageError("usage", "Name at least one scenario file.")
    try:
        if out:
            os.makedirs(out, exist_ok=True)
    except OSError as error:
        raise UsageError("usage", f"{error.filename} cannot be written: {error.strerror}.") from error
    if bridge.editor().state.get("playing") and not stop_play:
        raise NotRun("play_mode", "Unity is in Play Mode, and a scenario starts its own. Run again with --stop-play.")
    if not (gate := bridge.compile(stop_play=stop_play)):
        return gate
    for scenario in scenarios:
        _check(bridge, scenario)
    if stop_play:
        bridge.stop()
    return gate


def _evidence(bridge: Commands, scenario: Scenario, out: Place | None) -> Path:
    stem = re.sub(r"[^\w-]+", "-", Path(scenario.file).stem)
    return unused(Path(out).resolve(), stem, "") if out else new_default(bridge.project, f"scenario-{stem}")


def _check(bridge: Commands, scenario: Scenario) -> None:
    """What only the Editor can judge: key names, patterns, and whether the C# compiles."""
    # Where a picture goes is not known yet.
    commands = [(step.action, {k: v for k, v in step.params.items() if k != "path"}) for step in scenario.steps]
    try:
        bridge.batch(commands, dry_run=True)
    except UsageError as error:
        found = re.match(r"Step (\d+): (.*)", str(error), re.S)
        where, cause = (f", {scenario.steps[int(found[1]) - 1].place}", found[2]) if found else ("", error)
        raise UsageError("bad_scenario", f"{scenario.file}{where}: {cause}") from error
    for step in scenario.steps:
        code = step.params.get("code") or step.params.get("condition")
        if code and not (reply := bridge.exec(code, check=True, usings=step.params.get("usings"))):
            first = reply.result["errors"][0]
            cause = f"error {first['code']} at {first['line']},{first['column']}: {first['message']}"
            raise UsageError("bad_scenario", f"{scenario.file}, {step.place}: {cause}. No step ran.")


def _verdict(results: list[dict[str, Any]]) -> Response:
    counts = {status: sum(r["status"] == status for r in results) for status in ("passed", "failed", "unknown")}
    # Those that need attention come first, since long output is cut from the end.
    brief = [
        {k: v for k, v in r.items() if k != "steps"} for r in sorted(results, key=lambda r: r["status"] == "passed")
    ]
    response = Response.success("scenario", counts | {"scenarios": brief})
    if counts["failed"]:
        message = f"{counts['failed']} of {len(results)} failed."
        return Response.failure("scenario", "scenario_failed", message, response.result)
    if counts["unknown"]:
        first = brief[0]
        message = f"{first['file']} has no verdict: {first['error']} Evidence: {first['evidence']}"
        raise CannotTell("scenario_unfinished", message, result=response.result)
    return response


def _case(result: dict[str, Any]) -> Case:
    output = f"Evidence: {result['evidence']}"
    return Case("scenario", result["name"], result["seconds"], result["error"], output=output, file=result["file"])
