"""The user's scripts that need the bridge's package to compile."""

from __future__ import annotations

import re
from pathlib import Path

from ..files import read_object, text_of
from ..unity.absence import PACKAGE
from .site import Site


def dependent_script(site: Site, ours: Path) -> Path | None:
    """A custom command that nothing switches off when the package is gone."""
    for path in site.imported_files("com.unity.", endings=".cs"):
        code = text_of(path)
        uses = re.search(r"using UnityAgentBridge\b|UnityAgentBridge\.", code)
        if uses and not path.is_relative_to(ours) and not _is_guarded(site, path, code):
            return path
    return None


def _is_guarded(site: Site, script: Path, code: str) -> bool:
    """By a symbol that its assembly defines only while the package is there."""
    folders = (folder for folder in script.parents if folder.is_relative_to(site.project))
    file = next((found for folder in folders for found in folder.glob("*.asmdef")), None)
    definition = (read_object(str(file)) if file else None) or {}
    defines = [entry for entry in definition.get("versionDefines") or () if isinstance(entry, dict)]
    conditions = [definition.get("defineConstraints"), *re.findall(r"#\s*(?:el)?if\b.*", code)]
    tested = re.findall(r"\w+", " ".join(map(str, conditions)))
    return any(entry.get("name") == PACKAGE and entry.get("define") in tested for entry in defines)
