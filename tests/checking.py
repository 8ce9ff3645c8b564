"""What the tests of `check` and of the compiler service share."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from harness import ROOT, until
from standin.install import ensure_install
from standin.toolchain import DOTNET_ENV, toolchain

from bridge_py.compiler.launch import Toolset

SCRIPTS = "ScriptCompilationBuildProgram.Data.ScriptCompilationData"
ANALYZER_META = "fileFormatVersion: 2\nguid: 0123456789abcdef0123456789abcdef\nlabels:\n- RoslynAnalyzer\n"


def places(diagnostics):
    return sorted({(d["file"] or "", d["line"], d["column"], d["code"]) for d in diagnostics})


def green(game, *args, **options):
    run = game.run("check", "--json", *args, **options)
    assert run.code == 0, run
    return run.result


def red(game, *args, **options):
    """The errors, each as its file's name and its code."""
    run = game.run("check", "--json", *args, **options)
    assert run.code == 1, run
    return [f"{Path(error['file'] or '').name} {error['code']}" for error in run.result["errors"]]


def unknown(game, *args, **options):
    run = game.run("check", "--json", *args, **options)
    assert (run.code, run.json["outcome"]) == (5, "unknown"), run
    return run.json["error"]


def compiled_once(game, **switches):
    """Unity opens the project and closes again."""
    game.launch(ready=False, **switches).editor.settle()
    game.editor.quit()
    return game


def input_data(game):
    return next(game.path.glob("Library/Bee/*E-inputdata.json"))


def move_compiler(game, runtime, roslyn):
    """Changes where Unity's record says that its compiler is, and not the record's time."""
    path = input_data(game)
    data, before = json.loads(path.read_bytes()), path.stat()
    data[SCRIPTS] |= {"DotnetRuntimePath": str(runtime), "DotnetRoslynPath": str(roslyn)}
    path.write_text(json.dumps(data))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def ask(game, request):
    """Sends a request to the running service, as references/check.md describes."""
    stem = game.folder / "compiler" / f"{game.service()['token']}.{os.urandom(4).hex()}"
    Path(f"{stem}.tmp").write_bytes(request if isinstance(request, bytes) else json.dumps(request).encode())
    Path(f"{stem}.tmp").rename(f"{stem}.request")
    return until(lambda: game.read(f"compiler/{stem.name}.reply"))


def add_analyzers(game, tools=None, env=None):
    """Builds probes/Analyzers.cs against a Roslyn, and labels it as Unity wants."""
    tools = tools or own_tools()
    dll = game.path / "Assets/Analyzers/Probes.dll"
    dll.parent.mkdir()
    names = ["Private.CoreLib", "Runtime", "Collections.Immutable", "IO.FileSystem", "Linq", "Threading.Thread"]
    references = [*tools.roslyn.glob("Microsoft.CodeAnalysis.dll"), tools.runtime / "netstandard.dll"]
    references += [tools.runtime / f"System.{name}.dll" for name in names]
    source = shutil.copy(ROOT / "tests/probes/Analyzers.cs", game.path.parent)
    _build(tools, dll, references, Path(source), env)
    dll.with_suffix(".dll.meta").write_text(ANALYZER_META)
    return dll


def add_library(game, name):
    (source := game.path.parent / "Library.cs").write_text("public class Vendor { }")
    _build(own_tools(), game.path / name, ensure_install("6000.0").standard_references, source)


def own_tools():
    return Toolset(toolchain().dotnet.parent, toolchain().sdk / "Roslyn/bincore")


def _build(tools, dll, references, source, env=None):
    command = [tools.dotnet, "exec", tools.roslyn / "csc.dll", "-nologo", "-noconfig", "-nostdlib", "-target:library"]
    command += [f"-out:{dll}", *(f"-r:{path}" for path in references), source.name]
    done = subprocess.run(command, cwd=source.parent, env=os.environ | DOTNET_ENV | (env or {}), capture_output=True)
    assert done.returncode == 0, done
