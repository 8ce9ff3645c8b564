"""Compile the Unity package outside an Editor, against the stand-in's API for one version."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from standin import profiles, registry
from standin.install import ensure_install
from standin.toolchain import toolchain

from bridge_py.project import is_imported

from .bootstrap import ROOT

PACKAGE = ROOT / "assets/unity-package"

_EDITOR_SYMBOLS = ["DEBUG", "TRACE", "ENABLE_INPUT_SYSTEM", "UNITY_ASSERTIONS", "UNITY_INCLUDE_TESTS", "UNITY_EDITOR"]


@dataclass(frozen=True)
class _Asmdef:
    spec: dict[str, Any]
    sources: list[Path]
    # None for the bridge's own.
    package: str | None

    @property
    def optional(self) -> set[str]:
        return {entry["name"] for entry in self.spec.get("versionDefines", [])} - {"Unity"}


class PackageBuild:
    """Builds into `folder`, with warnings as errors.

    An assembly sees only the packages and modules that its own versionDefines name, so any other use fails here.
    """

    def __init__(self, unity: str, folder: Path, framework: bool = True) -> None:
        self._install, self._folder = ensure_install(unity), folder
        self._system = self._install.framework_references if framework else self._install.standard_references
        profile = ["NET_4_6", "NET_UNITY_4_8"] if framework else ["NET_STANDARD", "NET_STANDARD_2_1"]
        self._symbols = [*profiles.defines(unity), *_EDITOR_SYMBOLS, f"UNITY_EDITOR_{profiles.PLATFORM}", *profile]
        self._versions = {"Unity": profiles.full_version(unity)}
        self._asmdefs = _asmdefs(PACKAGE, None)
        for manifest in sorted(self._install.registry.glob("*/package.json")):
            self._versions[manifest.parent.name] = json.loads(manifest.read_bytes())["version"]
            self._asmdefs |= _asmdefs(manifest.parent, manifest.parent.name)
        self._built: dict[tuple[str, frozenset[str]], Path | None] = {}

    def variants(self) -> list[list[Path]]:
        """The bridge's assemblies with every optional package and module, with none, and without each in turn."""
        own = {name: asmdef for name, asmdef in self._asmdefs.items() if asmdef.package is None}
        everything = {name for asmdef in own.values() for name in asmdef.optional}
        found = []
        for present in [everything, set(), *(everything - {name} for name in sorted(everything))]:
            assemblies = [dll for name in own if (dll := self._build(name, present))]
            if assemblies not in found:
                found.append(assemblies)
        return found

    def stand_ins(self) -> list[Path]:
        """The assemblies of the stand-in's registry packages."""
        present = set(self._versions)
        return [dll for name, asmdef in self._asmdefs.items() if asmdef.package and (dll := self._build(name, present))]

    def client(self, spec: dict[str, Any], sources: list[Path], packages: list[str]) -> Path | None:
        """A project's assembly, which sees the bridge and these packages."""
        return self._compile(_Asmdef(spec, sources, None), registry.with_dependencies(packages))

    def _build(self, name: str, present: set[str]) -> Path | None:
        asmdef = self._asmdefs[name]
        seen = registry.with_dependencies([asmdef.package] if asmdef.package else asmdef.optional & present)
        key = (name, frozenset(seen))
        if key not in self._built:
            self._built[key] = self._compile(asmdef, seen)
        return self._built[key]

    def _compile(self, asmdef: _Asmdef, seen: set[str]) -> Path | None:
        spec, install = asmdef.spec, self._install
        symbols = self._symbols + [
            entry["define"]
            for entry in spec.get("versionDefines", [])
            if entry["name"] in {"Unity", *seen}
            and _numbers(self._versions.get(entry["name"], "1.0.0")) >= _numbers(entry.get("expression", ""))
        ]
        if not all(_holds(constraint, symbols) for constraint in spec.get("defineConstraints", [])):
            return None
        references = [*self._system, install.engine, install.editor, toolchain().newtonsoft]
        references += [dll for package, dll in install.modules.items() if package in seen]
        for plugin in spec.get("precompiledReferences", []):
            references += [dll for package in seen for dll in (install.registry / package).rglob(plugin)]
        for name in spec.get("references", []):
            other = self._asmdefs.get(name)
            if other and other.package in {None, *seen} and (dll := self._build(name, seen)):
                references.append(dll)
        output = self._folder / str(len(list(self._folder.iterdir()))) / f"{spec['name']}.dll"
        # Unity silences these two for every script.
        options = ["-nowarn:0169,0649", "-define:" + ";".join(symbols)]
        toolchain().compile(output, asmdef.sources, references, options + ["-unsafe"] * spec.get("allowUnsafeCode", 0))
        return output


def _asmdefs(root: Path, package: str | None) -> dict[str, _Asmdef]:
    specs = {path.parent: json.loads(path.read_bytes()) for path in imported_paths(root, "*.asmdef")}
    owners = {path: next((up for up in path.parents if up in specs), None) for path in imported_paths(root, "*.cs")}
    return {
        spec["name"]: _Asmdef(spec, [path for path, owner in owners.items() if owner == folder], package)
        for folder, spec in specs.items()
    }


def imported_paths(root: Path = PACKAGE, pattern: str = "*") -> list[Path]:
    """The files and folders below `root` that Unity looks at."""
    return [path for path in sorted(root.rglob(pattern)) if all(map(is_imported, path.relative_to(root).parts))]


def _numbers(version: str) -> list[int]:
    """Of a version, or of an expression that gives a lowest version."""
    return [int(number) for number in re.findall(r"\d+", version)[:3]]


def _holds(constraint: str, symbols: list[str]) -> bool:
    terms = [term.strip() for term in constraint.split("||")]
    return any(term[1:] not in symbols if term.startswith("!") else term in symbols for term in terms)
