"""Mono and the .NET SDK, fetched from conda-forge into .tools/ on first use."""

import functools
import os
import shutil
import subprocess
import sys
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

TOOLS = Path(__file__).resolve().parents[2] / ".tools"
EXE = ".exe" if sys.platform == "win32" else ""

DOTNET_ENV = {"DOTNET_CLI_TELEMETRY_OPTOUT": "1", "DOTNET_NOLOGO": "1", "DOTNET_MULTILEVEL_LOOKUP": "0"}

# Roslyn finds its server by a mutex that is private to a Unix process session. Under a name shared
# more widely, a second server would start, get no request, and linger for ten minutes.
if sys.platform == "win32":
    _SCOPE = 0
else:
    _SCOPE = os.getsid(0)

# This checkout's own compiler server, which leaves half a minute after its last request.
SERVER = [f"/shared:stand-in-{zlib.crc32(bytes(TOOLS)):08x}-{_SCOPE}", "/keepalive:30"]


class ToolchainError(Exception):
    pass


@dataclass(frozen=True)
class Toolchain:
    mono: Path
    dotnet: Path

    @property
    def sdk(self) -> Path:
        return max((self.dotnet.parent / "sdk").glob("6.*"))

    @property
    def framework(self) -> Path:
        """Mono's class library, which like Unity's has the .NET Standard 2.1 additions."""
        return self.mono.resolve().parents[1] / "lib/mono/4.5"

    @property
    def standard(self) -> Path:
        return self.dotnet.parent / "packs/NETStandard.Library.Ref/2.1.0/ref/netstandard2.1"

    @property
    def newtonsoft(self) -> Path:
        return self.sdk / "Sdks/Microsoft.NET.Sdk/tools/net472/Newtonsoft.Json.dll"

    def compile(
        self, output: Path, sources: Iterable[Path], references: Iterable[Path], options: Iterable[str] = ()
    ) -> None:
        """Compile as C# 9, with warnings as errors."""
        lines = [f'-out:"{output}"', "-target:library", "-langversion:9", "-warnaserror", "-deterministic"]
        lines += ["-nologo", "-optimize+", "-utf8output", "-nowarn:1701,1702", *options]
        lines += [f'-r:"{path}"' for path in references] + [f'"{path}"' for path in sources]
        output.parent.mkdir(parents=True, exist_ok=True)
        response = output.with_suffix(".rsp")
        response.write_text("\n".join(lines), encoding="utf-8")
        csc = self.sdk / "Roslyn/bincore/csc.dll"
        done = subprocess.run(
            [str(self.dotnet), "exec", str(csc), "/nostdlib", "/noconfig", *SERVER, f"@{response}"],
            env={**os.environ, **DOTNET_ENV, "DOTNET_HOST_PATH": str(self.dotnet)},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
        )
        response.unlink()
        if done.returncode:
            raise ToolchainError(f"{output.name} did not compile:\n{done.stdout}{done.stderr}")


@functools.cache
def toolchain() -> Toolchain:
    prefix = _fetched("env", "Mono and the .NET SDK")
    mono = _first(prefix / "bin/mono", shutil.which("mono"), "C:/Program Files/Mono/bin/mono.exe")
    if mono is None:
        raise ToolchainError(
            "conda-forge has no Mono for this system. Install Mono 6.12 (macOS: `brew install mono`; "
            "Windows: `winget install Mono.Mono`; Debian: `apt install mono-complete`) and put it on PATH."
        )
    return Toolchain(mono, _dotnet(prefix))


def other_dotnet(version: str, *needs: str) -> Path:
    """The dotnet program of another SDK, such as `8.*`, installed with the packages that it needs."""
    return _dotnet(_fetched(f"sdk-{version.rstrip('.*')}", f"the .NET SDK {version}", f"dotnet-sdk {version}", *needs))


def _fetched(name: str, what: str, *packages: str) -> Path:
    prefix = TOOLS / name
    TOOLS.mkdir(exist_ok=True)
    with FileLock(TOOLS / f"{name}.lock"):
        if not (prefix / "complete").exists():
            print(f"Fetching {what} into .tools/", file=sys.stderr, flush=True)
            # In a process of its own, so that no event loop or native thread lingers in the caller.
            script = Path(__file__).with_name("fetch.py")
            if subprocess.run([sys.executable, "-P", str(script), str(prefix), *packages]).returncode:
                raise ToolchainError(f"Could not fetch {what} from conda-forge.")
            (prefix / "complete").touch()
    return prefix


def _dotnet(prefix: Path) -> Path:
    dotnet = _first(prefix / f"lib/dotnet/dotnet{EXE}", prefix / f"dotnet/dotnet{EXE}")
    if dotnet is None:
        raise ToolchainError(f"{prefix} holds no .NET SDK. Delete that folder and try again.")
    return dotnet


def _first(*paths: Path | str | None) -> Path | None:
    return next((Path(path) for path in paths if path and Path(path).is_file()), None)
