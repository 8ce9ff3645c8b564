"""Other Editor code that reads our folder. It would take requests that are meant for us."""

from __future__ import annotations

import re

from ..files import text_of
from ..mailbox.folder import NAME as FOLDER
from . import manifest, package
from .site import Site

# The package that speaks version 1 of the protocol.
VERSION_1 = "com.agents-unity-bridge"


def other_poller(site: Site) -> tuple[str, str] | None:
    """What is wrong, and the step that fixes it."""
    harm = f"also polls {FOLDER}, and would take requests that are meant for this bridge."
    serves = "This bridge serves its clients too."
    if VERSION_1 in manifest.dependencies(site):
        return f"The package {VERSION_1} {harm}", f"Remove it from Packages/manifest.json. {serves}"
    ours = found.folder if (found := package.find(site)) else None
    for path in site.imported_files("com.unity.", package.NAME, endings=".cs"):
        code = text_of(path)
        polls = FOLDER in code and re.search(r"InitializeOnLoad|EditorApplication\.update", code)
        if polls and not (ours and path.is_relative_to(ours)):
            return f"{site.name(path)} {harm}", f"Remove that script or its package. {serves}"
    return None
