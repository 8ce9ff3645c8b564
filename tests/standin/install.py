"""Build a fake Unity install for one version, cached under .tools/ by the content of its sources."""

import functools
import hashlib
import json
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from . import profiles
from .toolchain import EXE, TOOLS, toolchain

HERE = Path(__file__).resolve().parent

_FRAMEWORK = [
    "mscorlib",
    "Microsoft.CSharp",
    "System",
    "System.Core",
    "System.Data",
    "System.IO.Compression",
    "System.IO.Compression.FileSystem",
    "System.Net.Http",
    "System.Numerics",
    "System.Runtime.Serialization",
    "System.Xml",
    "System.Xml.Linq",
]

# As in Unity, an exception on a script's own thread is logged and the Editor lives on.
_CONFIG = '<configuration><runtime><legacyUnhandledExceptionPolicy enabled="1"/></runtime></configuration>'


@dataclass(frozen=True)
class Install:
    folder: Path

    @property
    def executable(self) -> Path:
        return self.folder / "Unity.exe"

    @property
    def contents(self) -> Path:
        return self.folder / "Data"

    @property
    def engine(self) -> Path:
        return self.contents / "Managed/UnityEngine/UnityEngine.CoreModule.dll"

    @property
    def editor(self) -> Path:
        return self.contents / "Managed/UnityEngine/UnityEditor.CoreModule.dll"

    @property
    def standard_references(self) -> list[Path]:
        return sorted((self.contents / "NetStandard/ref/2.1.0").glob("*.dll"))

    @property
    def framework_references(self) -> list[Path]:
        api = self.contents / "UnityReferenceAssemblies/unity-4.8-api"
        return sorted([*(api / "Facades").glob("*.dll"), *(api / f"{name}.dll" for name in _FRAMEWORK)])


@functools.cache
def ensure_install(unity: str, missing: tuple[str, ...] = ()) -> Install:
    """`missing` names internal types and members to leave out, as `Namespace.Type` or `Type::Member`."""
    version = profiles.full_version(unity)
    digest = hashlib.sha256(repr((sorted(missing), toolchain())).encode())
    for source in [
        *_sources("Native", "Shared", "Engine", "Editor"),
        *sorted((HERE / "Documentation").glob("*.xml")),
        HERE / "install.py",
        HERE / "profiles.py",
    ]:
        digest.update(source.read_bytes())
    root = TOOLS / "unity" / digest.hexdigest()[:12] / version
    install = Install(root / "Editor")
    root.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(root.parent / f"{version}.lock"):
        if not (root / "complete").exists():
            shutil.rmtree(root, ignore_errors=True)
            _lay_out(install, unity)
            _compile(install, unity, missing)
            (root / "complete").touch()
    return install


def _lay_out(install: Install, unity: str) -> None:
    tools, data = toolchain(), install.contents
    if profiles.release(unity) >= (6000, 5):
        runtime, roslyn = "DotNetSdk", f"DotNetSdk/sdk/{tools.sdk.name}/Roslyn/bincore"
    else:
        runtime, roslyn = "NetCoreRuntime", "DotNetSdkRoslyn"
    for name in (f"dotnet{EXE}", "host", "shared"):
        _link(tools.dotnet.parent / name, data / runtime / name)
    _link(tools.sdk / "Roslyn/bincore", data / roslyn)
    _link(tools.standard, data / "NetStandard/ref/2.1.0")
    for name in ["Facades", *(f"{name}.dll" for name in _FRAMEWORK)]:
        _link(tools.framework / name, data / "UnityReferenceAssemblies/unity-4.8-api" / name)

    package = data / "Resources/PackageManager/Registry/com.unity.nuget.newtonsoft-json"
    _link(tools.newtonsoft, package / "Runtime/Newtonsoft.Json.dll")
    for name in ("package.json", "Runtime", "Runtime/Newtonsoft.Json.dll"):
        guid = hashlib.sha256(name.encode()).hexdigest()[:32]
        (package / f"{name}.meta").write_text(f"fileFormatVersion: 2\nguid: {guid}\n")

    shutil.copytree(HERE / "Documentation", install.engine.parent, copy_function=shutil.copyfile)

    profile = {
        "version": profiles.full_version(unity),
        "platform": profiles.PLATFORM,
        "defines": profiles.defines(unity),
        "dotnet": f"{runtime}/dotnet{EXE}",
        "roslyn": roslyn,
        "standard_references": [path.relative_to(data).as_posix() for path in install.standard_references],
        "framework_references": [path.relative_to(data).as_posix() for path in install.framework_references],
    }
    (install.folder / "profile.json").write_text(json.dumps(profile))
    (install.folder / "Unity.exe.config").write_text(_CONFIG)


def _link(target: Path, link: Path) -> None:
    link.parent.mkdir(parents=True, exist_ok=True)
    try:
        link.symlink_to(target, target.is_dir())
    except OSError:
        # Windows allows symbolic links only in Developer Mode.
        if target.is_dir():
            shutil.copytree(target, link)
        else:
            shutil.copy2(target, link)


def _compile(install: Install, unity: str, missing: tuple[str, ...]) -> None:
    tools = toolchain()
    system = [tools.framework / f"{name}.dll" for name in ("mscorlib", "System", "System.Core")]
    options = ["-unsafe", "-define:" + ";".join(profiles.defines(unity))]
    # Each side assigns only some of the shared fields.
    shared = [*options, "-nowarn:0649"]
    tools.compile(install.executable, _sources("Native", "Shared"), system, [*shared, "-target:exe"])
    tools.compile(install.engine, _sources("Engine", "Shared"), system, shared)
    sources = _sources("Editor")
    for name in missing:
        sources = _without(name, sources, install.folder.parent / "altered")
    # An executable in all but name, since the host enters a new domain through its Main.
    tools.compile(install.editor, sources, [*system, install.engine], [*options, "-target:exe"])


def _sources(*folders: str) -> list[Path]:
    return [path for folder in folders for path in sorted((HERE / folder).rglob("*.cs"))]


def _without(name: str, sources: list[Path], folder: Path) -> list[Path]:
    """Rename a type or member throughout the file that declares it, so that reflection cannot find it."""
    type_name, _, member = name.partition("::")
    namespace, _, type_name = type_name.rpartition(".")
    declaration = re.compile(rf"^namespace {re.escape(namespace)}$.*\b(class|struct) {type_name}\b", re.S | re.M)
    word = re.compile(rf'(?<!["\w]){member or type_name}(?!["\w])')
    for source in sources:
        text = source.read_text(encoding="utf-8")
        if declaration.search(text) and word.search(text):
            folder.mkdir(exist_ok=True)
            altered = folder / source.name
            altered.write_text(word.sub(r"\g<0>Renamed", text), encoding="utf-8")
            return [altered if other == source else other for other in sources]
    raise ValueError(f"The stand-in does not declare {name}.")
