"""What an agent has to know of a project before it writes code, read from the project's files."""

from __future__ import annotations

import re

from ..files import text_of
from . import manifest
from .site import Site

PIPELINES = {"com.unity.render-pipelines.universal": "URP", "com.unity.render-pipelines.high-definition": "HDRP"}
INPUT_SYSTEM = "com.unity.inputsystem"


def packages(site: Site) -> set[str]:
    """The lock file adds those that come with others. Its direct entries may be out of date."""
    locked = manifest.dependencies(site, "packages-lock.json")
    indirect = (name for name, entry in locked.items() if isinstance(entry, dict) and entry.get("depth"))
    return {*manifest.dependencies(site), *manifest.embedded(site), *indirect}


def render_pipeline(site: Site) -> str:
    """A pipeline's package does nothing until the graphics or quality settings name one of its assets."""
    installed = [name for key, name in PIPELINES.items() if key in packages(site)]
    settings = _settings(site, "GraphicsSettings.asset") + _settings(site, "QualitySettings.asset")
    assets = re.findall(r"(?:m_C|\bc)ustomRenderPipeline: \{fileID: (-?\d+)", settings)
    if not assets:
        return f"not known ({' and '.join(installed)} installed)" if installed else "Built-in"
    if set(assets) == {"0"}:
        return "Built-in"
    return " or ".join(installed) or "a custom Scriptable Render Pipeline"


def input_system(site: Site) -> str:
    found = re.search(r"activeInputHandler: ([012])", _settings(site, "ProjectSettings.asset"))
    if not found:
        return "not known; see Active Input Handling in the Player settings"
    if INPUT_SYSTEM not in packages(site):
        if found[1] == "1":
            return "set to the Input System, whose package is not installed; `UnityEngine.Input` throws"
        return "the old Input Manager (`UnityEngine.Input`); the Input System package is not installed"
    return {
        "0": "the old Input Manager (`UnityEngine.Input`); the Input System is installed but switched off",
        "1": "the Input System (`UnityEngine.InputSystem`) only; `UnityEngine.Input` throws",
        "2": "both the Input System (`UnityEngine.InputSystem`) and the old Input Manager (`UnityEngine.Input`)",
    }[found[1]]


def _settings(site: Site, name: str) -> str:
    # Unity writes these as UTF-8 or, if the project says so, in a binary form in which nothing is found.
    return text_of(site.project / "ProjectSettings" / name)
