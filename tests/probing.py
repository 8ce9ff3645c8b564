"""The stand-in Editor as an ordinary Editor script sees it, with no bridge."""

import contextlib
import json
import shutil
from pathlib import Path

from standin import Editor, create_project

PLAYER = "Assets/Scripts/Player.cs"
HEALTH = "Assets/Core/Health.cs"
MAIN = "Assets/Scenes/Main.unity"
NEWTONSOFT = "com.unity.nuget.newtonsoft-json"
ASSEMBLIES = ["Game.Core", "Game.Combat", "Assembly-CSharp", "Assembly-CSharp-Editor"]
RELOAD = ["before", "load", "did reload", "after"]
SHOW_ALL = 0b111 << 7
PROBE = Path(__file__).parent / "standin/Probe/Probe.cs"


class ProbedGame:
    """The sample game with the probe in it, and the Editors launched on it."""

    def __init__(self, folder, editors):
        self.home = folder / "home"
        self.path = create_project(folder / "my game", bridge=False).resolve()
        self.editors = editors
        # These tests count assemblies, so the Test Framework's stay out.
        shutil.rmtree(self.path / "Assets/Tests")
        self.replace("Packages/manifest.json", '"com.unity.test-framework": "1.1.33",', "")
        self.write("Assets/Editor/Probe.cs", PROBE.read_text())

    def prepare(self, unity="6000.0", **options):
        home = str(self.home)
        env = {"HOME": home, "LOCALAPPDATA": home, "XDG_CONFIG_HOME": home}
        self.editor = Editor(self.path, unity, env, **options)
        self.editors.callback(self.editor.kill)
        return self.editor

    def launch(self, unity="6000.0", **options):
        editor = self.prepare(unity, **options).start()
        if "Assembly-CSharp-Editor" in editor.stats()["loaded"]:
            self.events()
        return editor

    def write(self, name, content):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")

    def replace(self, name, old, new):
        text = (self.path / name).read_text()
        assert old in text
        self.write(name, text.replace(old, new))

    def edit(self):
        self.replace(PLAYER, '"Ready"', '"Edited"')

    def break_player(self):
        self.replace(PLAYER, '"Ready"', "missing")

    def package(self, folder, name, **fields):
        self.write(f"{folder}/package.json", {"name": name, "version": "1.2.0", **fields})
        self.write(f"{folder}/Tool.asmdef", {"name": name})
        self.write(f"{folder}/Tool.cs", "class Tool { }")

    def probe(self, method, *args):
        return self.editor.do("call", method=f"Probe.{method}", args=args)

    def events(self):
        return self.probe("Take").split("|")[:-1]

    def refresh(self):
        self.editor.do("refresh")
        return self.editor.settle()

    def greeting(self):
        return self.editor.do("call", method="Player.Greeting")

    def console(self):
        return [row["message"] for row in self.editor.stats()["console"]]

    def log(self):
        return Path(self.editor.stats()["log_path"]).read_text(encoding="utf-8")

    def ticks(self, count):
        for _ in range(count):
            self.editor.do("tick")


def probed_game(tmp_path):
    """For a module to make its `game` fixture of."""
    with contextlib.ExitStack() as editors:
        yield ProbedGame(tmp_path, editors)
