"""Where the project gets Newtonsoft.Json from. A second DLL of that name would break its compile."""

from __future__ import annotations

import re

from ..files import text_of
from .site import Site

PACKAGE = "com.unity.nuget.newtonsoft-json"


def is_cached(site: Site) -> bool:
    return any(site.project.glob(f"Library/PackageCache/{PACKAGE}*"))


def own_dll(site: Site) -> str | None:
    """A copy that the Editor can use and that does not come from Unity's package."""
    dlls = (path for path in site.imported_files(PACKAGE, endings=".dll") if path.name.lower() == "newtonsoft.json.dll")
    return next((site.name(path) for path in dlls if _loads_in_editor(str(path))), None)


def _loads_in_editor(dll: str) -> bool:
    meta = text_of(dll + ".meta")

    def enabled(platform: str) -> bool | None:
        # Unity 6 dropped the first/second pairs from the import settings.
        found = re.search(rf"^\s+{platform}:(?: {platform})?\s+(?:second:\s+)?enabled: (\d)", meta, re.M)
        return found[1] == "1" if found else None

    if enabled("Any") is False:
        return bool(enabled("Editor"))
    return "Exclude Editor: 1" not in meta
