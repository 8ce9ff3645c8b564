"""Choosing the frames of a stack trace."""

from __future__ import annotations

import re

# The user's frames have a file that is neither Unity's, a downloaded package's nor ours.
OWN_FRAME = (
    r"(?:\(at | in )(?!.*(?:PackageCache|com\.agents\.unity-bridge))"
    r"(?:.*[/\\])?(?:(?:Assets|Packages)[/\\]|snippet:\d)"
)


def frames(stack: str, which: str) -> str:
    """`which` is none, user or full."""
    if which != "user":
        return stack.rstrip() if which == "full" else ""
    return "\n".join(frame.strip() for frame in stack.splitlines() if re.search(OWN_FRAME, frame))
