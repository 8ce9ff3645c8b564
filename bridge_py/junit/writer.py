"""Cases as a file of XML."""

import re
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

# XML 1.0 cannot hold these, even as character references.
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Case:
    """`failure` and `skipped` hold the reason, which may be empty. A case with neither has passed."""

    classname: str
    name: str
    seconds: float = 0.0
    failure: str | None = None
    skipped: str | None = None
    output: str = ""
    details: str = ""
    file: str | None = None
    line: int | None = None


def write_junit(path: Path, cases: list[Case]) -> None:
    """One suite for each class. Creates the file's folder, and raises OSError if it cannot write."""
    suites: dict[str, list[Case]] = {}
    for case in cases:
        suites.setdefault(case.classname, []).append(case)
    root = _element("testsuites", name="unity-bridge", **_totals(cases))
    for classname, members in suites.items():
        suite = _element("testsuite", name=classname, **_totals(members))
        suite.extend(_case(case) for case in members)
        root.append(suite)
    ElementTree.indent(root)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True) + b"\n")


def _totals(cases: list[Case]) -> dict[str, object]:
    return {
        "tests": len(cases),
        "failures": sum(case.failure is not None for case in cases),
        "errors": 0,
        "skipped": sum(case.failure is None and case.skipped is not None for case in cases),
        "time": f"{sum(case.seconds for case in cases):.3f}",
    }


def _case(case: Case) -> ElementTree.Element:
    time = f"{case.seconds:.3f}"
    element = _element("testcase", classname=case.classname, name=case.name, time=time, file=case.file, line=case.line)
    if case.failure is not None:
        element.append(_element("failure", f"{case.failure}\n{case.details}".strip(), message=case.failure))
    elif case.skipped is not None:
        element.append(_element("skipped", message=case.skipped))
    if case.output:
        element.append(_element("system-out", case.output))
    return element


def _element(tag: str, text: str = "", /, **attributes: object) -> ElementTree.Element:
    given = {key: _legal(str(value)) for key, value in attributes.items() if value is not None}
    element = ElementTree.Element(tag, given)
    element.text = _legal(text) or None
    return element


def _legal(text: str) -> str:
    return _FORBIDDEN.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
