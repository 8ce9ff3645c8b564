"""Compile the Unity package outside an Editor, against the stand-in's API for one version."""

import json
from pathlib import Path

from standin import profiles
from standin.install import ensure_install
from standin.toolchain import toolchain

from .bootstrap import ROOT

PACKAGE = ROOT / "assets/unity-package"

_EDITOR_SYMBOLS = ["DEBUG", "TRACE", "UNITY_ASSERTIONS", "UNITY_EDITOR", f"UNITY_EDITOR_{profiles.PLATFORM}"]


def compile_package(unity: str, folder: Path, framework: bool = True) -> list[Path]:
    """Build each of the package's assemblies into `folder`, with warnings as errors."""
    install, tools = ensure_install(unity), toolchain()
    system = install.framework_references if framework else install.standard_references
    profile = ["NET_4_6", "NET_UNITY_4_8"] if framework else ["NET_STANDARD", "NET_STANDARD_2_1"]
    # Unity silences these two for every script.
    options = [
        "-nowarn:0169,0649",
        "-define:" + ";".join(profiles.defines(unity) + _EDITOR_SYMBOLS + profile),
    ]
    asmdefs = {json.loads(path.read_bytes())["name"]: path for path in _imported("*.asmdef")}
    folders = {path.parent for path in asmdefs.values()}
    built: dict[str, Path] = {}

    def build(name: str) -> Path:
        if name not in built:
            asmdef = asmdefs[name]
            siblings = [build(r) for r in json.loads(asmdef.read_bytes()).get("references", []) if r in asmdefs]
            sources = [path for path in _imported("*.cs") if _nearest(path, folders) == asmdef.parent]
            built[name] = folder / f"{name}.dll"
            references = [*system, install.engine, install.editor, tools.newtonsoft, *siblings]
            tools.compile(built[name], sources, references, options)
        return built[name]

    return [build(name) for name in asmdefs]


def _imported(pattern: str) -> list[Path]:
    """Unity skips hidden folders and those that end in a tilde."""
    return [
        path
        for path in sorted(PACKAGE.rglob(pattern))
        if not any(part.startswith(".") or part.endswith("~") for part in path.relative_to(PACKAGE).parts)
    ]


def _nearest(path: Path, folders: set[Path]) -> Path | None:
    return next((parent for parent in path.parents if parent in folders), None)
