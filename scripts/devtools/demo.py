"""The real program against the stand-in Editor: green, red with the diagnostic, and green again."""

import subprocess
import tempfile
from pathlib import Path

from standin import Editor, create_project

from .bootstrap import BIN

PLAYER = "Assets/Scripts/Player.cs"


class Surprise(Exception):
    pass


def main(arguments: list[str]) -> int:
    with tempfile.TemporaryDirectory() as folder:
        project = create_project(Path(folder, "Game"), bridge=False)
        try:
            _call(project, "init", expect=0)
            print("\n# The stand-in Editor opens the sample game.", flush=True)
            with Editor(project, log_file=str(Path(folder, "Editor.log"))) as editor:
                editor.wait_for(lambda stats: (project / ".agents-unity-bridge/compile.json").exists())
                _gate(editor)
        except Surprise as surprise:
            print(f"\nThe demo went wrong: {surprise}")
            return 1
    return 0


def _gate(editor: Editor) -> None:
    project = editor.project
    _call(project, "compile", expect=0)
    _edit(project, 'return "Ready";', "return greeting;")
    _call(project, "compile", expect=1)
    _edit(project, "return greeting;", 'return "Ready to go";')
    _call(project, "compile", expect=0)
    loaded = editor.do("call", method="Player.Greeting")
    print(f"\n# In the Editor, Player.Greeting() now returns {loaded!r}.")
    if loaded != "Ready to go":
        raise Surprise("the gate was green, but the new code is not loaded.")


def _edit(project: Path, old: str, new: str) -> None:
    print(f"\n# In {PLAYER}, `{old}` becomes `{new}`")
    script = project / PLAYER
    script.write_text(script.read_text().replace(old, new))


def _call(project: Path, *arguments: str, expect: int) -> None:
    print(f"\n$ unity-bridge {' '.join(arguments)}", flush=True)
    code = subprocess.call([str(BIN / "unity-bridge"), "--project", str(project), *arguments], cwd=project)
    print(f"[exit {code}]")
    if code != expect:
        raise Surprise(f"exit {expect} was expected.")
