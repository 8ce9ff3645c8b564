from __future__ import annotations

from ...doctor import examine
from ...results import Response
from ...wording import count
from ..invocation import Invocation


def doctor(call: Invocation) -> int:
    findings = examine(call.options.get("project"))
    problems, warnings = (sum(f["status"] == status for f in findings) for status in ("problem", "warning"))
    result = {"problem_count": problems, "warning_count": warnings, "findings": findings}
    if problems:
        return call.show(Response.failure("doctor", "problems", f"Found {count(problems, 'problem')}.", result))
    return call.show(Response.success("doctor", result))
