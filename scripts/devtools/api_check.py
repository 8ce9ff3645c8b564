"""Check that each Unity member that we declare, use or reflect on exists in every supported version."""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from standin import VERSIONS
from standin.install import ensure_install

from bridge_py.selftest import scratch

from .package import PACKAGE, PackageBuild

COMPAT = PACKAGE / "Editor/Compat"

_TARGET = re.compile(r'"(Unity[\w.+`]+::[\w.]+)"')


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="dev.py api-check", description=__doc__)
    parser.add_argument("check", type=Path, help="the checker, which has an index of Unity's API beside it")
    check: Path = parser.parse_args(arguments).check
    if not check.is_file():
        parser.error(f"{check} does not exist")

    targets = sorted({t for path in COMPAT.glob("*.cs") for t in _TARGET.findall(path.read_text(encoding="utf-8"))})
    if not targets:
        print(f'No reflection target of the form "Type::Member" was found in {COMPAT}.', file=sys.stderr)
        return 1

    passed = []
    for unity in VERSIONS:
        install = ensure_install(unity)
        with tempfile.TemporaryDirectory() as folder:
            build = PackageBuild(unity, Path(folder))
            declared = [install.engine, install.editor, *install.modules.values(), *build.stand_ins()]
            passed.append(_ask(check, "declares", unity, [str(dll) for dll in declared]))
            passed += [_ask(check, "uses", unity, [str(dll) for dll in variant]) for variant in build.variants()]
            passed.append(_ask(check, "uses", unity, _selftest(build), "the selftest "))
        passed.append(_ask(check, "has", unity, targets))
    return 0 if all(passed) else 1


def _selftest(build: PackageBuild) -> list[str]:
    """The assemblies that `selftest` has a user's Editor compile."""
    built = []
    for folder in sorted(path for path in scratch.SOURCES.iterdir() if path.is_dir()):
        needs = scratch.ASSEMBLIES[folder.name][0]
        spec = json.loads(scratch.definition(folder.name))
        built.append(str(build.client(spec, sorted(folder.glob("*.cs")), [needs] if needs else [])))
    return built


def _ask(check: Path, question: str, unity: str, subjects: list[str], who: str = "") -> bool:
    command = [sys.executable, str(check), question, "--unity", unity, *subjects]
    done = subprocess.run(command, capture_output=True, text=True)
    output = (done.stdout + done.stderr).strip()
    if done.returncode:
        print(f"FAILED  {who}{question} {unity}\n{output}", flush=True)
    else:
        summary = output.rpartition("\n")[2]
        print(f"ok      {who}{question} {unity}: {summary}", flush=True)
    return done.returncode == 0
