"""Check formatting, types and compiler warnings, in Python and C#."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from standin import VERSIONS
from standin.toolchain import DOTNET_ENV, TOOLS, ToolchainError, toolchain

from bridge_py import CannotTell
from bridge_py.compiler.launch import Toolset

from .bootstrap import ROOT
from .package import PackageBuild

CSHARP_FOLDERS = ("assets", "tests")


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="dev.py lint", description=__doc__)
    parser.add_argument("--fix", action="store_true", help="repair what the formatters and ruff can")
    fix = parser.parse_args(arguments).fix

    passed = [
        _python("ruff check", "ruff", "check", *(["--fix"] if fix else [])),
        _python("ruff format", "ruff", "format", *([] if fix else ["--check"])),
    ]
    for system in ("linux", "win32", "darwin"):
        passed.append(_python(f"mypy {system}", "mypy", "--platform", system, "--cache-dir", f".mypy_cache/{system}"))
    passed += [_format_csharp(folder, fix) for folder in CSHARP_FOLDERS]
    passed += [_compile(unity) for unity in VERSIONS]
    passed.append(_compile_service())
    return 0 if all(passed) else 1


def _python(label: str, *arguments: str) -> bool:
    return _run(label, [sys.executable, "-m", *arguments], {})


def _format_csharp(folder: str, fix: bool) -> bool:
    dotnet = toolchain().dotnet
    command = [
        str(dotnet),
        "format",
        "whitespace",
        folder,
        "--folder",
        *([] if fix else ["--verify-no-changes"]),
    ]
    # The SDK writes first-run files into its home; keep them out of the developer's.
    env = {**DOTNET_ENV, "DOTNET_ROOT": str(dotnet.parent), "DOTNET_CLI_HOME": str(TOOLS / "dotnet-home")}
    env |= {
        "DOTNET_GENERATE_ASPNET_CERTIFICATE": "false",
        "PATH": str(dotnet.parent) + os.pathsep + os.environ["PATH"],
    }
    return _run(f"C# format {folder}", command, env)


def _compile(unity: str) -> bool:
    """The stand-in is built with warnings as errors on the way."""
    try:
        for framework in (True, False):
            with tempfile.TemporaryDirectory() as folder:
                PackageBuild(unity, Path(folder), framework).variants()
    except ToolchainError as error:
        return _report(f"C# warnings {unity}", False, str(error))
    return _report(f"C# warnings {unity}", True, "")


def _compile_service() -> bool:
    tools = toolchain()
    try:
        with tempfile.TemporaryDirectory() as folder:
            Toolset(tools.dotnet.parent, tools.sdk / "Roslyn/bincore").build(Path(folder, "build"), ["-warnaserror"])
    except CannotTell as error:
        return _report("C# warnings service", False, str(error))
    return _report("C# warnings service", True, "")


def _run(label: str, command: list[str], env: dict[str, str]) -> bool:
    done = subprocess.run(
        command, cwd=ROOT, env={**os.environ, **env}, capture_output=True, encoding="utf-8", errors="replace"
    )
    return _report(label, done.returncode == 0, done.stdout + done.stderr)


def _report(label: str, passed: bool, output: str) -> bool:
    print(f"ok      {label}" if passed else f"FAILED  {label}\n{output.strip()}", flush=True)
    return passed
