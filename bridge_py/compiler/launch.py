"""Building and starting the compiler service while no Editor can. ServiceBuild.cs is the Editor's way."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from .. import platform
from ..errors import CannotTell
from ..files import read_object
from ..mailbox.folder import Folder
from ..unity.installs import recorded_compiler
from .service import SOURCE, out_of_time


class Toolset:
    """A dotnet program, its runtime and a Roslyn."""

    def __init__(self, dotnet_folder: Path, roslyn: Path) -> None:
        self.dotnet = dotnet_folder / ("dotnet.exe" if sys.platform == "win32" else "dotnet")
        self.roslyn = roslyn
        library = roslyn / "Microsoft.CodeAnalysis.CSharp.dll"
        runtimes = list(dotnet_folder.glob("shared/Microsoft.NETCore.App/*"))
        if not (self.dotnet.is_file() and library.is_file() and runtimes):
            message = f"No bridge is running, and Unity's compiler cannot be reached at {roslyn}."
            raise CannotTell("no_compiler", f"{message} Open the project in Unity, or run this where it is installed.")
        self.runtime = max(runtimes, key=lambda path: [int(number) for number in re.findall(r"\d+", path.name)])
        self.identity = f"{library.stat().st_size}-{self.runtime.name}"

    @classmethod
    def named_in(cls, input_data: str) -> Toolset:
        if not (compiler := recorded_compiler(input_data)):
            raise CannotTell("stale", f"{input_data} does not name Unity's compiler. Let Unity compile once.")
        return cls(*map(Path, compiler))

    def build(self, folder: Path, options: Sequence[str] = ()) -> None:
        """Writes service.dll into a new folder."""
        folder.mkdir()
        # On Windows native DLLs lie among the managed ones.
        system = [f"-r:{dll.name}" for dll in self.runtime.glob("System.*.dll") if ".Native." not in dll.name]
        lines = [f'-lib:"{self.roslyn}"', f'-lib:"{self.runtime}"', f'-out:"{folder}/service.dll"', *system, *options]
        (folder / "paths.rsp").write_text("\n".join(lines), encoding="utf-8")
        arguments = [f"{self.roslyn}/csc.dll", "-noconfig", "@service.rsp", f"@{folder}/paths.rsp"]
        with self.run(arguments, SOURCE, subprocess.PIPE) as compiler:
            output = compiler.communicate()[0].decode(errors="replace")
        if compiler.returncode:
            message = f"The compiler service did not build with {self.roslyn}. Use `unity-bridge compile`."
            raise CannotTell("compiler_failed", f"{message} The compiler said: {output[:1500]}")

    def run(self, arguments: list[str], directory: str, output: int) -> subprocess.Popen[bytes]:
        lines = Path(SOURCE, "service.env").read_text().splitlines()
        variables = dict(line.split("=") for line in lines if line and not line.startswith("#"))
        try:
            command = [str(self.dotnet), "exec", *arguments]
            return platform.start_detached(command, cwd=directory, output=output, env=os.environ | variables)
        except OSError as error:
            message = f"{self.dotnet} cannot be run ({error.strerror}). Open the project in Unity."
            raise CannotTell("no_compiler", message) from error


def launch(folder: str, prefix: str, input_data: str, deadline: float) -> dict[str, Any] | None:
    """The new service's presence, or None if it did not come up."""
    tools = Toolset.named_in(input_data)
    home = Path(folder)
    Folder(str(home.parents[1])).create()
    home.mkdir(exist_ok=True)
    presence, build = str(home / "service.json"), home / (prefix + tools.identity)
    before = (read_object(presence) or {}).get("token")
    if not (build / "service.dll").exists():
        _build(tools, build)

    def newcomer() -> dict[str, Any] | None:
        return now if (now := read_object(presence)) and now["token"] != before else None

    # Another caller may have been quicker.
    if service := newcomer():
        return service
    config = ["--runtimeconfig", f"{tools.roslyn}/csc.runtimeconfig.json"]
    arguments = [*config, str(build / "service.dll"), folder, str(tools.roslyn), platform.host(), "cli"]
    # On Windows a working directory cannot be deleted, so it is not the project's.
    process = tools.run(arguments, str(tools.roslyn), subprocess.DEVNULL)
    # A program that uses the library may outlive the service, and must then collect it.
    threading.Thread(target=process.wait, daemon=True).start()
    while not (service := newcomer()) and process.returncode is None:
        if time.monotonic() > deadline:
            raise out_of_time()
        time.sleep(0.002)
    if not (service := service or newcomer()):
        # The build may be damaged.
        shutil.rmtree(build, ignore_errors=True)
    return service


def _build(tools: Toolset, build: Path) -> None:
    scratch = build.with_name(f"build-{os.urandom(6).hex()}")
    try:
        tools.build(scratch)
        build.mkdir(exist_ok=True)
        # The file and not its folder, which a virus scanner would hold. Another caller may have got there first.
        platform.publish(str(scratch / "service.dll"), str(build / "service.dll"))
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
