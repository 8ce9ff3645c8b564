"""A copy of the sample game, its stand-in Editor, and the real program pointed at both."""

import functools
import json
import os
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
from real_editor import RealEditor
from standin import Editor, create_project
from standin.toolchain import TOOLS, toolchain

from bridge_py.compiler.launch import Toolset
from bridge_py.compiler.service import build_prefix
from bridge_py.mailbox.callers import NAME_VARIABLES

ROOT = Path(__file__).resolve().parents[1]
PROGRAM = shutil.which("unity-bridge", path=os.path.dirname(sys.executable))
PLAYER = "Assets/Scripts/Player.cs"
HEALTH = "Assets/Core/Health.cs"
SCENE = "Assets/Scenes/Main.unity"
BROKEN_LINE = f"{PLAYER}(16,16): error CS0103: The name 'Oops' does not exist in the current context"

# Whoever runs the suite may be an agent, whose name would become that of every caller in it.
for variable in NAME_VARIABLES:
    os.environ.pop(variable, None)


def until(condition, timeout=30):
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.005)
    return value


@functools.cache
def built_service():
    """The compiler service, as each project would spend seconds building it for itself."""
    tools = Toolset(toolchain().dotnet.parent, toolchain().sdk / "Roslyn/bincore")
    build = TOOLS / "service" / (build_prefix() + tools.identity)
    with FileLock(TOOLS / "service.lock"):
        if not build.exists():
            build.parent.mkdir(exist_ok=True)
            shutil.rmtree(draft := build.with_name("draft"), ignore_errors=True)
            tools.build(draft)
            draft.rename(build)
    return build


@dataclass
class Run:
    code: int
    out: str
    err: str
    seconds: float

    @property
    def json(self):
        assert self.out.count("\n") == 1, self
        return json.loads(self.out)

    @property
    def result(self):
        return self.json["result"]


class Call(subprocess.Popen):
    """The program, left running. Its stdin is an open, silent pipe, as an agent's shell leaves it."""

    def __init__(self, args, cwd, env, **options):
        self.began = time.monotonic()
        silent, self._writer = os.pipe()
        pipes = {"stdin": silent, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        super().__init__([PROGRAM, *map(str, args)], cwd=cwd, env=env, encoding="utf-8", **pipes | options)
        os.close(silent)

    def finish(self, timeout=120):
        out, err = self.communicate(timeout=timeout)
        os.close(self._writer)
        assert "Traceback" not in (err or "")
        return Run(self.returncode, out, err, time.monotonic() - self.began)


class Game:
    # The program that pytest's --unity names.
    real_unity = None

    def __init__(self, path, home, unity="6000.0", bridge=True, probes=False, prebuilt=False):
        """With `prebuilt`, a launched Editor finds its compiler service already built."""
        self.path = create_project(path, unity, bridge=bridge)
        self.folder = self.path / ".agents-unity-bridge"
        self.unity = unity
        self.editor = None
        self.prebuilt = prebuilt
        self._home = {name: str(home) for name in ("HOME", "LOCALAPPDATA", "USERPROFILE")}
        self._home["XDG_CONFIG_HOME"] = str(home / ".config")
        if self.real_unity:
            # Its licence is in the real home folder.
            self._home = {}
        self._calls = []
        if probes:
            self.add_probe("ProbeCommands")

    def add_probe(self, name, folder="Assets/Editor"):
        shutil.copy(ROOT / f"tests/probes/{name}.cs", self.path / folder)
        return self

    def launch(self, ready=True, env=None, **switches):
        if self.real_unity:
            self.editor = RealEditor(self).start(ready, env, switches)
            return self
        before = self.state().get("instance")
        self.editor = Editor(self.path, self.unity, env=self._home | (env or {}), **switches).start()
        if ready:
            assert not self.editor.stats()["safe_mode"], self.run("status").out
            until(lambda: self.state().get("instance") != before and self.state().get("phase") == "idle")
            until((self.folder / "compile.json").exists)
            if self.prebuilt and not (self.folder / "compiler").exists():
                shutil.copytree(built_service(), self.folder / "compiler" / built_service().name)
        return self

    def close(self):
        for call in self._calls:
            if call.returncode is None:
                call.kill()
                call.finish()
        if self.editor:
            self.editor.kill()
        # The compiler service leaves once this file is gone.
        (self.folder / "compiler/service.json").unlink(missing_ok=True)

    def start(self, *args, cwd=None, env=None, **options):
        clean = {k: v for k, v in os.environ.items() if not k.startswith(("UNITY_BRIDGE_", "GITHUB_"))}
        self._calls.append(Call(args, cwd or self.path, clean | self._home | (env or {}), **options))
        return self._calls[-1]

    def run(self, *args, **options):
        return self.start(*args, **options).finish()

    def green(self, *args):
        run = self.run("compile", "--json", *args)
        assert run.code == 0, run
        return run.json

    def red(self, *args):
        run = self.run("compile", "--json", *args)
        assert run.code == 1, run
        return run.result["errors"]

    def detach(self, *args):
        run = self.run(*args, "--detach", "--json")
        assert run.code == 4, run
        return run.json["id"]

    def write(self, name, text):
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        (self.path / name).write_text(text, encoding="utf-8")

    def edit(self, name, old, new):
        text = (self.path / name).read_text(encoding="utf-8")
        assert old in text
        self.write(name, text.replace(old, new))

    def greet(self, expression):
        """Makes Player.Greeting return this expression."""
        lines = (self.path / PLAYER).read_text(encoding="utf-8").split("\n")
        lines[15] = f"        return {expression};"
        self.write(PLAYER, "\n".join(lines))

    def greeting(self):
        """What the loaded code says, asked past the bridge."""
        return self.editor.do("call", method="Player.Greeting")

    def service(self):
        return self.read("compiler/service.json")

    def hold(self, point):
        self.editor.do("hold", at=point)

    def effects(self):
        path = self.path / "effects.txt"
        return path.read_text().split() if path.exists() else []

    def read(self, name):
        try:
            return json.loads((self.folder / name).read_bytes())
        except OSError:
            return {}

    def state(self):
        return self.read("state.json")

    def queued(self):
        return sorted(path.stem for path in (self.folder / "queue").glob("*.json"))

    def hide_process(self):
        """The environment of a caller that cannot see the Editor's process, as in a container."""
        site = self.path.parent / "site"
        site.mkdir(exist_ok=True)
        (site / "sitecustomize.py").write_text(
            "import bridge_py.platform as p\np.host = lambda: 'elsewhere'\np.is_running = lambda pid: False\n"
        )
        return {"PYTHONPATH": str(site)}

    def post(self, request):
        """Sends a request, or any bytes, as a client other than ours does."""
        content = request if isinstance(request, bytes) else json.dumps(request).encode()
        self.folder.mkdir(exist_ok=True)
        (self.folder / "command.tmp").write_bytes(content)
        (self.folder / "command.tmp").replace(self.folder / "command.json")

    def response(self, id):
        return until(lambda: self.read(f"response-{id}.json"))

    def exchange(self, request, id=None):
        self.post(request)
        until(lambda: not (self.folder / "command.json").exists())
        return self.response(id or request["id"])
