"""The optional parts of Unity: packages in Registry/, and engine modules in Modules/."""

import hashlib
import json
import shutil
from collections.abc import Iterable
from pathlib import Path

from . import profiles
from .toolchain import toolchain

HERE = Path(__file__).resolve().parent
REGISTRY, MODULES = HERE / "Registry", HERE / "Modules"


def modules() -> dict[str, str]:
    """Each engine module's package name, with its folder."""
    return {f"com.unity.modules.{path.name.lower()}": path.name for path in sorted(MODULES.glob("*/"))}


def assembly_names() -> list[str]:
    packaged = [json.loads(path.read_bytes())["name"] for path in sorted(REGISTRY.rglob("*.asmdef"))]
    return [*packaged, *(f"UnityEngine.{name}Module" for name in modules().values())]


def with_dependencies(names: Iterable[str]) -> set[str]:
    found = set(names)
    for manifest in [REGISTRY / name / "package.json" for name in found]:
        if manifest.exists():
            found |= with_dependencies(json.loads(manifest.read_bytes()).get("dependencies", {}))
    return found


def publish(store: Path, unity: str, system: list[Path]) -> None:
    """Copy each package into an install's registry, as this version of Unity gets it."""
    for source in REGISTRY.glob("*/"):
        package = store / source.name
        shutil.copytree(source, package, copy_function=shutil.copyfile)
        manifest = json.loads((package / "package.json").read_bytes())
        for since, version in manifest.pop("versionSince", {}).items():
            if profiles.release(unity) >= profiles.release(since):
                manifest["version"] = version
        (package / "package.json").write_text(json.dumps(manifest))
        for folder in list(package.rglob("*.dll~")):
            toolchain().compile(folder.with_suffix(".dll"), sorted(folder.rglob("*.cs")), system)
            shutil.rmtree(folder)
        for path in list(package.rglob("*")):
            guid = hashlib.sha256(path.relative_to(store).as_posix().encode()).hexdigest()[:32]
            importer = "PluginImporter:\n  isExplicitlyReferenced: 1\n" if path.suffix == ".dll" else ""
            path.with_name(path.name + ".meta").write_text(f"fileFormatVersion: 2\nguid: {guid}\n{importer}")
