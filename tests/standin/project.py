"""Fresh copies of the sample game."""

import json
import shutil
from os import PathLike
from pathlib import Path

from .profiles import full_version

SAMPLE = Path(__file__).resolve().parents[1] / "sample-game"


def create_project(path: str | PathLike[str], unity: str = "6000.0", bridge: bool = True) -> Path:
    project, version = Path(path), full_version(unity)
    shutil.copytree(SAMPLE, project, dirs_exist_ok=True, copy_function=shutil.copyfile)
    (project / "ProjectSettings/ProjectVersion.txt").write_text(
        f"m_EditorVersion: {version}\nm_EditorVersionWithRevision: {version} (000000000000)\n", newline="\n"
    )
    if bridge:
        from bridge_py.install import install

        install(project)
    return project


def add_input(project: Path) -> None:
    """Add the Input System and uGUI, with which the sample game gets its controls and its button."""
    path = project / "Packages/manifest.json"
    manifest = json.loads(path.read_bytes())
    manifest["dependencies"] |= {"com.unity.inputsystem": "1.14.0", "com.unity.ugui": "1.0.0"}
    path.write_text(json.dumps(manifest, indent=2) + "\n", newline="\n")
