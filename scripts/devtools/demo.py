"""The real program against the stand-in Editor: the gate, a failing test, a key press and a screenshot."""

import shlex
import subprocess
import tempfile
from pathlib import Path

from standin import Editor, create_project
from standin.project import add_input

from .bootstrap import BIN, ROOT

PLAYER = "Assets/Scripts/Player.cs"
HEALTH = "Assets/Core/Health.cs"
PLAYER_X = 'GameObject.Find("Player").transform.position.x'


class Surprise(Exception):
    pass


def main(arguments: list[str]) -> int:
    with tempfile.TemporaryDirectory() as folder:
        project = create_project(Path(folder, "Game"), bridge=False)
        add_input(project)
        try:
            _call(project, "init", expect=0)
            print("\n# The stand-in Editor opens the sample game.", flush=True)
            with Editor(project, log_file=str(Path(folder, "Editor.log"))) as editor:
                editor.wait_for(lambda stats: (project / ".agents-unity-bridge/compile.json").exists())
                _gate(editor)
                _tests(project)
                _game(project)
        except Surprise as surprise:
            print(f"\nThe demo went wrong: {surprise}")
            return 1
    return 0


def _gate(editor: Editor) -> None:
    project = editor.project
    _call(project, "compile", expect=0)
    _edit(project, PLAYER, 'return "Ready";', "return greeting;")
    _call(project, "compile", expect=1)
    _edit(project, PLAYER, "return greeting;", 'return "Ready to go";')
    _call(project, "compile", expect=0)
    loaded = editor.do("call", method="Player.Greeting")
    print(f"\n# In the Editor, Player.Greeting() now returns {loaded!r}.")
    if loaded != "Ready to go":
        raise Surprise("the gate was green, but the new code is not loaded.")


def _tests(project: Path) -> None:
    capped, uncapped = "Mathf.Min(Maximum, Current + amount)", "Current + amount"
    _edit(project, HEALTH, capped, uncapped)
    _call(project, "test", expect=1)
    _edit(project, HEALTH, uncapped, capped)
    _call(project, "verify", expect=0)


def _game(project: Path) -> None:
    _call(project, "play", expect=0)
    _call(project, "exec", PLAYER_X, expect=0)
    _call(project, "input", "key", "D", "--frames", "30", expect=0)
    _call(project, "wait-for", f"{PLAYER_X} > 0", "--timeout", "5", expect=0)
    _call(project, "screenshot", str(ROOT / ".tools/demo.png"), expect=0)
    _call(project, "stop", expect=0)


def _edit(project: Path, file: str, old: str, new: str) -> None:
    print(f"\n# In {file}, `{old}` becomes `{new}`")
    script = project / file
    script.write_text(script.read_text().replace(old, new))


def _call(project: Path, *arguments: str, expect: int) -> None:
    print(f"\n$ unity-bridge {shlex.join(arguments)}", flush=True)
    code = subprocess.call([str(BIN / "unity-bridge"), "--project", str(project), *arguments], cwd=project)
    print(f"[exit {code}]")
    if code != expect:
        raise Surprise(f"exit {expect} was expected.")
