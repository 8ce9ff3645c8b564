"""`selftest`: the commands, and what they assume of Unity, tried on the open Editor."""

from __future__ import annotations

import contextlib
import copy
import functools
import os
import time
import traceback
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from filelock import FileLock, Timeout

from ..errors import BridgeError, CannotTell, NotRun, UsageError
from ..mailbox.folder import Folder
from ..results import Response
from . import cases, restore, stage
from .case import Case, Failed, Skipped
from .lab import Lab
from .scratch import FOLDER, WORK
from .verdict import Row, verdict

if TYPE_CHECKING:
    from ..client import Bridge

CLEAN = "Once Unity answers, `unity-bridge selftest --clean` puts the rest back."


def choose(names: Sequence[str]) -> list[Case]:
    """By whole name or by family. Without names, all."""
    known = {name for case in cases.ALL for name in (case.name, case.name.partition(".")[0])}
    for name in names:
        if name not in known:
            raise UsageError(
                "usage", f"There is no case or family '{name}'. `unity-bridge selftest --list` names them."
            )
    return [case for case in cases.ALL if not names or {case.name, case.name.partition(".")[0]} & set(names)]


def selftest(
    bridge: Bridge,
    names: Sequence[str] = (),
    include: Collection[str] = (),
    announce: Callable[[str], None] = lambda line: None,
) -> Response:
    chosen, lab, began = choose(names), _lab(bridge), time.monotonic()
    state = bridge.editor().state
    if state.get("read_only"):
        raise NotRun("read_only", "The bridge is read-only. A person can untick Tools > Unity Bridge > Read Only.")
    rows: list[Row] = []
    with _alone(lab):
        stage.refuse_if_in_use(lab)
        if lab.scratch.exists:
            announce("tidying up after an earlier run")
            _tidy(lab)
        ending = None
        try:
            ending = _run(lab, chosen, include, rows, announce)
        except KeyboardInterrupt:
            ending = "interrupted"
        finally:
            if lab.scratch.exists:
                announce("clean-up")
                rows.append(_attempt(lab, "clean-up", restore.give_back)[0])
    reached = {row["name"] for row in rows}
    reason = "the run was interrupted" if ending == "interrupted" else ending
    rows += [{"name": case.name, "status": "skipped", "reason": reason} for case in chosen if case.name not in reached]
    return verdict(lab, state, rows, round(time.monotonic() - began, 1), ending == "interrupted")


def clean(bridge: Bridge) -> Response:
    """Removes what a killed run left. With Unity closed there are only files to remove."""
    lab = _lab(bridge)
    with _alone(lab):
        found = lab.scratch.exists
        try:
            bridge.editor()
        except NotRun:
            if found:
                lab.scratch.remove_assets()
                lab.scratch.delete(WORK)
        else:
            if found:
                stage.refuse_if_in_use(lab)
                _tidy(lab)
    return Response.success("selftest", {"cleaned": found})


def _lab(bridge: Bridge) -> Lab:
    # Under its own name it can tell its Play Mode and jobs from anyone else's, also those of a killed run.
    own = copy.copy(bridge)
    own.agent = stage.AGENT
    return Lab(own)


@contextlib.contextmanager
def _alone(lab: Lab) -> Iterator[None]:
    """The lock ends with its process, which is how a killed run is told from a live one."""
    folder = Folder(lab.bridge.project)
    folder.refuse_links()
    try:
        folder.create()
        with FileLock(folder.at("selftest.lock")).acquire(0):
            lab.scratch.refuse_strangers()
            yield
    except KeyboardInterrupt:
        raise CannotTell("interrupted", f"Interrupted while tidying up. {CLEAN}") from None
    except Timeout:
        raise NotRun("busy", "Another selftest is running in this project. Wait until it has ended.") from None
    except OSError as error:
        raise CannotTell(
            "cannot_write", f"{error.filename}: {error.strerror}. Repair that, and run this again."
        ) from error


def _tidy(lab: Lab) -> None:
    try:
        restore.give_back(lab)
    except (Failed, Skipped) as error:
        if lab.scratch.exists:
            raise CannotTell("not_cleaned", f"An earlier selftest could not be undone. {error} {CLEAN}") from error


def _run(
    lab: Lab, chosen: list[Case], include: Collection[str], rows: list[Row], announce: Callable[[str], None]
) -> str | None:
    """Adds a row for each case that it reaches, and gives the reason if it does not reach them all."""
    announce("set-up")
    row, error = _attempt(lab, "set-up", stage.take)
    if isinstance(error, NotRun) and not lab.scratch.exists:
        raise error
    rows.append(row)
    if row["status"] != "passed":
        return "the set-up failed"
    for number, case in enumerate(chosen, 1):
        announce(f"{number} of {len(chosen)}: {case.name}")
        row, error = _attempt(lab, case.name, functools.partial(_try_case, case, include))
        rows.append(row)
        if isinstance(error, BridgeError):
            return f"Unity was not free to go on after {case.name}"
    return None


def _try_case(case: Case, include: Collection[str], lab: Lab) -> Any:
    if case.opt_in and case.opt_in not in include:
        raise Skipped(f"it needs --include {case.opt_in}")
    if case.needs and case.needs not in lab.packages:
        raise Skipped(f"the project lacks {case.needs}")
    stage.prepare(lab, case)
    lab.commands.clear()
    return case.run(lab)


def _attempt(lab: Lab, name: str, work: Callable[[Lab], Any]) -> tuple[Row, Exception | None]:
    row: Row = {"name": name, "status": "passed"}
    began, problem = time.monotonic(), None
    lab.envelope, lab.commands = None, set()
    try:
        if (observed := work(lab)) is not None:
            row |= {"status": "observed", "value": observed}
    except Skipped as skip:
        row |= {"status": "skipped", "reason": str(skip)}
    # A KeyError says as much as a Failed does: the answer had another shape.
    except Exception as error:
        problem = error
        reason = str(error) if isinstance(error, Failed | BridgeError) else repr(error)
        if name == "clean-up" and lab.scratch.exists:
            reason += f" {FOLDER} is {'still there' if lab.scratch.folder.exists() else 'removed'}. {CLEAN}"
        row |= {"status": "failed", "reason": reason, "at": _place(error), "envelope": lab.envelope}
    return row | {"seconds": round(time.monotonic() - began, 2), "commands": sorted(lab.commands)}, problem


def _place(error: Exception) -> str:
    """The line of the case, and not that of a helper."""
    frames = traceback.extract_tb(error.__traceback__)
    steps = (stage.__file__, restore.__file__)
    own = [f for f in frames if os.path.dirname(f.filename) in cases.__path__ or f.filename in steps]
    frame = (own or frames)[-1]
    return f"{os.path.basename(frame.filename)}:{frame.lineno}"
