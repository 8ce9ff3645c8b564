"""Where the project gets Newtonsoft.Json from. A second DLL of that name would break its compile."""

from __future__ import annotations

import os
import re
from pathlib import Path

from ..files import read_bytes
from ..project import is_imported, local_packages

PACKAGE = "com.unity.nuget.newtonsoft-json"


def is_cached(root: Path) -> bool:
    return any(root.glob(f"Library/PackageCache/{PACKAGE}*"))


def own_dll(root: Path) -> str | None:
    """A copy that the Editor can use and that does not come from Unity's package."""
    for top in map(
        str, (root / "Assets", root / "Packages", *local_packages(str(root)), root / "Library/PackageCache")
    ):
        for folder, folders, names in os.walk(top):
            folders[:] = sorted(f for f in folders if is_imported(f) and not f.startswith(PACKAGE))
            for name in names:
                path = os.path.join(folder, name)
                if name.lower() == "newtonsoft.json.dll" and _loads_in_editor(path):
                    return Path(os.path.relpath(path, root)).as_posix()
    return None


def _loads_in_editor(dll: str) -> bool:
    meta = read_bytes(dll + ".meta").decode(errors="replace")

    def enabled(platform: str) -> bool | None:
        # Unity 6 dropped the first/second pairs from the import settings.
        found = re.search(rf"^\s+{platform}:(?: {platform})?\s+(?:second:\s+)?enabled: (\d)", meta, re.M)
        return found[1] == "1" if found else None

    if enabled("Any") is False:
        return bool(enabled("Editor"))
    return "Exclude Editor: 1" not in meta
