"""Fresh copies of the sample game."""

import functools
import json
import os
import shutil
import tempfile
from os import PathLike
from pathlib import Path

from bridge_py.install import install
from bridge_py.project import repository_root

from .profiles import full_version

SAMPLE = Path(__file__).resolve().parents[1] / "sample-game"


def create_project(path: str | PathLike[str], unity: str = "6000.0", bridge: bool = True) -> Path:
    project, version = Path(path), full_version(unity)
    # In a repository `init` also writes outside the project.
    in_git = repository_root(str(project.resolve())) is not None
    for folder, files in _template(bridge and not in_git).items():
        (project / folder).mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (project / folder / name).write_bytes(content)
    (project / "ProjectSettings/ProjectVersion.txt").write_text(
        f"m_EditorVersion: {version}\nm_EditorVersionWithRevision: {version} (000000000000)\n", newline="\n"
    )
    if bridge and in_git:
        install(project)
    return project


@functools.cache
def _template(bridge: bool) -> dict[Path, dict[str, bytes]]:
    """Each folder's files. The suite makes hundreds of projects, and `init` costs several times as much as a copy."""
    with tempfile.TemporaryDirectory() as top:
        shutil.copytree(SAMPLE, top, dirs_exist_ok=True, copy_function=shutil.copyfile)
        if bridge:
            install(top)
        return {
            Path(folder).relative_to(top): {name: Path(folder, name).read_bytes() for name in names}
            for folder, _, names in os.walk(top)
        }


def add_input(project: Path) -> None:
    """Add the Input System and uGUI, with which the sample game gets its controls and its button."""
    path = project / "Packages/manifest.json"
    manifest = json.loads(path.read_bytes())
    manifest["dependencies"] |= {"com.unity.inputsystem": "1.14.0", "com.unity.ugui": "1.0.0"}
    path.write_text(json.dumps(manifest, indent=2) + "\n", newline="\n")
