"""exec, against the one `csc -shared` call that the fastest other bridges pay for each snippet."""

import itertools
import os
import sys
import tempfile
from pathlib import Path

from harness import PROGRAM, Game
from standin.install import ensure_install
from standin.toolchain import toolchain
from timing import FLOOR, floor, in_turns, milliseconds, process, report

from bridge_py import Bridge

CODE = "return Enumerable.Range(0, {}).Select(n => new Vector3(n, 0, 0)).Count() + Player.Greeting();"


def main():
    with tempfile.TemporaryDirectory() as folder:
        game = Game(Path(folder, "Game"), Path(folder, "home"))
        try:
            measure(game.launch(tick_ms=4), Path(folder))
        finally:
            game.close()


def measure(game, folder):
    bridge, numbers = Bridge(game.path), itertools.count(1)

    def new_code():
        assert bridge.exec(CODE.format(next(numbers))).ok

    def shared_csc():
        body = CODE.format(next(numbers))
        (folder / "S.cs").write_text(f"using System.Linq; using UnityEngine; class S {{ object Run() {{ {body} }} }}")
        toolchain().compile(folder / "S.dll", [folder / "S.cs"], references)

    install = ensure_install(game.unity)
    scripts = (game.path / "Library/ScriptAssemblies").glob("*.dll")
    references = [*install.framework_references, install.engine, install.editor, *scripts]
    first = milliseconds(new_code)
    in_turns({"ours": new_code, "theirs": shared_csc}, 30)
    cases = {
        FLOOR: floor,
        "exec, new code": lambda: process([PROGRAM, "exec", CODE.format(next(numbers))], game.path),
        "exec, repeated code": lambda: process([PROGRAM, "exec", CODE.format(1)], game.path),
        "library, new code": new_code,
        "csc -shared, compiling only": shared_csc,
    }
    report(f"Snippets, with {len(references)} references", in_turns(cases, 30))

    after_reload = []
    for _ in range(5):
        game.editor.do("request_reload")
        game.editor.settle()
        after_reload.append(milliseconds(new_code))
    report("Snippets through the library", {"the project's first": [first], "first after a reload": after_reload})
    if sys.platform == "linux":
        statm = Path(f"/proc/{game.read('compiler/service.json')['pid']}/statm")
        for more in (0, 1000, 1000):
            for _ in range(more):
                new_code()
            megabytes = int(statm.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") >> 20
            print(f"The service holds {megabytes} MB after {more} more snippets.")
