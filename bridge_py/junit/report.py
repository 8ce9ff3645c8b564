"""`--junit`: the Editor sends every case, and the caller writes the file."""

from __future__ import annotations

import contextlib
import os
import shlex
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from ..errors import BridgeError, CannotTell, StillRunning, UsageError
from ..files import text_of
from ..project import label
from ..results import Response
from .writer import Case, write_junit

ByProject = TypeVar("ByProject", bound=Mapping[str, Response | BridgeError])
File = str | os.PathLike[str]


def with_junit(file: File, run: Callable[[], Response], params: Mapping[str, Any]) -> Response:
    """`params` are the command's, as the caller gave them."""
    _refuse_listing(params)
    try:
        with reporting(file) as cases:
            response = run()
            cases += take_cases(response, params.get("cases", False))
    except StillRunning as error:
        raise StillRunning(error.code, f"{error} --junit {shlex.quote(str(file))}", id=error.id) from error
    return response


def with_joint_junit(file: File, run: Callable[[], ByProject], params: Mapping[str, Any]) -> ByProject:
    """One file for several projects, in which each class's name follows its project's."""
    _refuse_listing(params)
    with reporting(file) as cases:
        outcomes = run()
        for project, outcome in outcomes.items():
            own = take_cases(outcome, params.get("cases", False))
            cases += (replace(case, classname=f"[{label(project)}] {case.classname}") for case in own)
    return outcomes


@contextlib.contextmanager
def reporting(file: File) -> Iterator[list[Case]]:
    """Writes the cases that the block adds. Any other ending is a failure, so that CI never shows an earlier run."""
    path, cases = Path(file), list[Case]()
    try:
        _refuse_other_file(path)
        write_junit(path, [Case("unity-bridge", "interrupted", failure="The run did not come to its end.")])
    except OSError as error:
        raise UsageError("usage", f"--junit cannot write {path}: {error.strerror}. Give another file.") from error
    try:
        yield cases
    except BridgeError as error:
        _write(path, cases + take_cases(error))
        raise
    _write(path, cases)


def _refuse_listing(params: Mapping[str, Any]) -> None:
    if params.get("list"):
        raise UsageError("usage", "--list runs no test, so it cannot be used with --junit.")


def _refuse_other_file(path: Path) -> None:
    """When the report's name is forgotten, the next argument takes its place."""
    if path.is_file() and (text := text_of(path)).strip() and "<testsuite" not in text:
        raise UsageError("usage", f"--junit would replace {path}, which is not a JUnit report. Give another file.")


def take_cases(response: Response | BridgeError, keep_cases: bool = False) -> list[Case]:
    """A failure that is no test's, such as a compile error, becomes a case of its own."""
    if isinstance(response, BridgeError):
        return [Case("unity-bridge", response.code, failure=str(response))]
    result = response.result if isinstance(response.result, dict) else {}
    if "passed" in result and "cases" not in result:
        raise UsageError("usage", "That run was started without --junit, so its cases are gone. Leave --junit out.")
    cases = list(_cases(result))
    if not response.ok and (result.get("errors") or not any(case.failure is not None for case in cases)):
        details = "\n".join(f"{e['file']}({e['line']}): {e['message']}" for e in result.get("errors", []))
        cases.append(Case("unity-bridge", str(response.code), failure=response.error, details=details))
    if not keep_cases:
        result.pop("cases", None)
    return cases


def _cases(result: dict[str, Any]) -> Iterator[Case]:
    failures = {(failure["mode"], failure["name"]): failure for failure in result.get("failures", [])}
    for test in result.get("cases", []):
        full, message = test["name"], test.get("message", "")
        # A case's arguments may hold dots.
        classname = full.partition("(")[0].rpartition(".")[0]
        failure = failures.get((test["mode"], full), {})
        skipped = "It failed, as the baseline says." if test["status"] == "failed" else message
        yield Case(
            classname or full,
            full[len(classname) :].lstrip("."),
            test["seconds"],
            failure=message if failure else None,
            skipped=None if failure or test["status"] == "passed" else skipped,
            output=test.get("output", ""),
            details=test.get("stack", ""),
            file=failure.get("file"),
            line=failure.get("line") or None,
        )


def _write(path: Path, cases: list[Case]) -> None:
    try:
        write_junit(path, cases)
    except OSError as error:
        raise CannotTell("cannot_write", f"The command ran, but {path} cannot be written: {error.strerror}.") from error
