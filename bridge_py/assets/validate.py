"""`asset validate`: missing scripts, broken references, and missing or duplicate GUIDs."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import Any

from ..errors import CannotTell, UsageError
from ..project import name_in
from ..results import Response
from ..session.connection import Connection
from .files import Reference
from .survey import Survey

ACTION = "asset-validate"
# So many keep a request under its size limit.
GUIDS_PER_CALL = 10_000
BUILT_IN = "0" * 16
NOT_TEXT = "not text: fetch Git LFS files, or set Asset Serialization to Force Text in Project Settings > Editor"
# A reference to a prefab as a whole, or to a scene, uses an id that the file does not hold.
WHOLE_FILE = (100100000, 102900000)
# These name the objects that a prefab instance overrides. Unity keeps, and ignores, those that are gone.
OVERRIDES = ("target", "m_CorrespondingSourceObject", "targetCorrespondingSourceObject")

# What Unity says of each GUID.
Known = dict[str, dict[str, Any]]


def validate(bridge: Connection, paths: Iterable[str | os.PathLike[str]]) -> Response:
    scopes = tuple(_scope(bridge.project, os.fspath(path)) for path in paths)
    # Before the long read, so that a closed Editor is reported at once.
    bridge.editor()

    def wanted(path: str) -> bool:
        return not scopes or (path.removesuffix(".meta") + "/").startswith(scopes)

    survey = Survey(bridge.project, wanted)
    for scope in scopes:
        if not any(f"{path}/".startswith(scope) for path in survey.paths):
            raise UsageError("usage", f"{scope[:-1]} holds none of the project's own assets, so nothing was checked.")
    references = {path: found for path, found in survey.references.items() if wanted(path)}
    outward = {each._replace(line=0) for found in references.values() for each in found if each.guid}
    asked = {str(each.guid) for each in outward if each.field == "m_Script" or each.guid not in survey.owners}
    replies = _ask_unity(bridge, "guids", asked)
    known = {guid: asset for reply in replies for guid, asset in reply["assets"].items()}
    hidden = {_key(each) for each in outward if _only_unity_sees(survey, each, known)}
    replies += _ask_unity(bridge, "objects", hidden) if hidden else []
    missing, outdated = ({key for reply in replies for key in reply[kind]} for kind in ("missing", "outdated"))
    _report_duplicates(survey)
    for path, found in references.items():
        _report_references(survey, path, found, known, missing)

    problems = sorted((p for p in survey.problems if wanted(str(p["file"]))), key=lambda p: (p["file"], p["line"]))
    errors, warnings = ([p for p in problems if p["severity"] == kind] for kind in ("error", "warning"))
    unread = {path: reason for path, reason in survey.unread.items() if wanted(path)}
    binary = list(filter(wanted, survey.binary))
    # Unity keeps terrain, lighting and navigation data binary in any project, but never a scene, prefab or material.
    unread |= {path: NOT_TEXT for path in binary if not path.lower().endswith(".asset")}
    for path, found in references.items() if outdated else ():
        if stale := next((each for each in found if _key(each) in outdated), None):
            target = _target(survey, str(stale.guid), known)
            unread[path] = f"it refers into {target}, which Unity has yet to import: run `unity-bridge refresh` first"
    unchecked = sorted({*unread, *binary})
    result = {
        "checked": sum(map(wanted, survey.paths)) - len(unchecked),
        "error_count": len(errors),
        "warning_count": len(warnings),
        "unchecked_count": len(unchecked),
        "unsaved": replies[-1]["unsaved"],
        "errors": errors,
        "warnings": warnings,
        "unchecked": unchecked,
    }
    if errors:
        return Response.failure(ACTION, "invalid_assets", f"The assets have {len(errors)} errors.", result)
    if unread:
        first, reason = min(unread.items())
        raise CannotTell(
            "unchecked_assets",
            f"No error was found, but {len(unread)} could not be checked, such as {first} ({reason}).",
            result=result,
        )
    return Response.success(ACTION, result)


def _scope(project: str, path: str) -> str:
    full = os.path.join(project, path.replace("\\", "/").removesuffix(".meta"))
    name = name_in(project, full)
    return "" if name == "." else name + "/"


def _ask_unity(bridge: Connection, kind: str, questions: set[str]) -> list[dict[str, Any]]:
    ordered, replies = sorted(questions), []
    for start in range(0, len(ordered) or 1, GUIDS_PER_CALL):
        params: dict[str, Any] = {kind: ordered[start : start + GUIDS_PER_CALL]}
        response = bridge.call("resolve-guids", **params)
        if not response.ok:
            raise CannotTell(str(response.code), f"Unity could not look up the GUIDs. {response.error}")
        replies.append(response.result)
    return replies


def _key(reference: Reference) -> str:
    return f"{reference.guid}:{reference.file_id}"


def _target(survey: Survey, guid: str, known: Known) -> str | None:
    if guid in survey.owners:
        return survey.owners[guid][0]
    # Unity's answer is out of date if the .meta file has another GUID by now.
    return str(known[guid]["path"]) if guid in known and known[guid]["path"] not in survey.guids else None


def _only_unity_sees(survey: Survey, reference: Reference, known: Known) -> bool:
    """Whether the object is one that an importer makes, as in a model, a sprite sheet or a prefab that nests others."""
    target = _target(survey, str(reference.guid), known)
    if target is None or target.endswith(".cs") or survey.objects(target) is not None:
        return False
    return reference.field not in OVERRIDES and reference.file_id not in WHOLE_FILE


def _report_duplicates(survey: Survey) -> None:
    for guid, owners in survey.owners.items():
        for path in owners if len(owners) > 1 else ():
            other = owners[path == owners[0]]
            advice = "Delete the copy's .meta file, or Unity will choose which one keeps the references."
            survey.report(path + ".meta", 0, "duplicate_guid", f"{other} also has the GUID {guid}. {advice}")


def _report_references(survey: Survey, path: str, found: list[Reference], known: Known, missing: set[str]) -> None:
    # One deleted prefab or script can be named on thousands of lines.
    lines: dict[tuple[str, str], list[Reference]] = {}
    for reference in found:
        if fault := _fault(survey, reference, known, missing):
            lines.setdefault(fault, []).append(reference)
    for (code, message), (first, *more) in lines.items():
        again = f" So do {len(more)} more in this file." if more else ""
        survey.report(path, first.line, code, f"{first.field or 'An entry'} {message}.{again}")


def _fault(survey: Survey, reference: Reference, known: Known, missing: set[str]) -> tuple[str, str] | None:
    guid, is_script = reference.guid, reference.field == "m_Script"
    code = "missing_script" if is_script else "broken_reference"
    if guid is None:
        return code, f"names object {reference.file_id}, which is not in this file" if reference.file_id else "is empty"
    if guid.startswith(BUILT_IN):
        return None
    imported, target = known.get(guid), _target(survey, guid, known)
    if target is None:
        return code, f"names GUID {guid}, which no asset has"
    if is_script and imported is None:
        return code, f"names {target}, which Unity has not imported; run `unity-bridge compile`"
    if is_script and imported and imported.get("has_class") is False:
        return code, f"names {target}, which has no loaded class of its name"
    whole = (reference.field in OVERRIDES and target.endswith(".prefab")) or reference.file_id in WHOLE_FILE
    absent = not whole and (ids := survey.objects(target)) is not None and reference.file_id not in ids
    if absent or (_key(reference) in missing and reference.field not in OVERRIDES):
        return code, f"names object {reference.file_id}, which is not in {target}"
    return None
