"""Every way of getting the program: wheel, git URL, copied skill, installed skill and plugin. All offline."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import Distribution, distribution
from pathlib import Path

import pytest
from harness import BROKEN_LINE, PLAYER, PROGRAM, ROOT
from packaging.requirements import Requirement
from projects import PACKAGE, SKILL, add_dependency, commit, git

from bridge_py import __version__
from bridge_py.install import hooks

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs sh")
DEPENDENCIES = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
LAUNCHER = "scripts/unity_bridge.py"


class Environment:
    """A new virtual environment with nothing in it."""

    def __init__(self, folder):
        venv.create(folder, symlinks=sys.platform != "win32")
        self.site, self.scripts = (
            Path(sysconfig.get_path(n, "venv", {"base": folder})) for n in ("purelib", "scripts")
        )
        self.python = shutil.which("python", path=self.scripts)

    def add(self, requirements):
        """Copies these from the environment of the tests, in place of a download."""
        for requirement in map(Requirement, requirements):
            if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
                source = distribution(requirement.name)
                for file in (f for f in source.files if f.parts[0] != ".." and source.locate_file(f).exists()):
                    (self.site / file).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copy2(source.locate_file(file), self.site / file)
                self.add(source.requires or [])
        return self

    def install(self, source):
        offline = ["--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed", "--no-compile"]
        pip = [self.python, "-m", "pip", "install", "-q", "--no-cache-dir", *offline, source]
        # Only pip and the build see our packages.
        done = run(*pip, cwd=self.site, env={"PYTHONPATH": sysconfig.get_path("purelib")})
        assert done.returncode == 0, done
        self.add(Distribution.at(next(self.site.glob("unity_bridge-*.dist-info"))).requires)
        return shutil.which("unity-bridge", path=self.scripts)


def run(*command, cwd, env=None, input=""):
    clean = {k: v for k, v in os.environ.items() if not k.startswith(("UNITY_BRIDGE_", "PYTHON"))}
    return subprocess.run(command, cwd=cwd, env=clean | (env or {}), input=input, capture_output=True, text=True)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository of the working tree, without the tests. The skill's folder must bear its name."""
    folder = tmp_path_factory.mktemp("clone") / "unity-bridge"
    ignored = shutil.ignore_patterns("tests", ".git", ".venv", ".tools", ".*_cache", "__pycache__", "dist")
    shutil.copytree(ROOT, folder, ignore=ignored)
    commit(folder)
    return folder


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """One that has our dependencies, and not us."""
    return Environment(tmp_path_factory.mktemp("python")).add(DEPENDENCIES).python


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_a_clean_install_goes_from_init_to_a_red_and_a_green_gate(bare, clone, tmp_path, source):
    where = "git+" + clone.as_uri()
    if source == "wheel":
        assert run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=clone).returncode == 0
        where = tmp_path / f"unity_bridge-{__version__}-py3-none-any.whl"
    program = Environment(tmp_path / "env").install(where)

    def call(*args):
        return run(program, *args, "--project", bare.path, cwd=tmp_path)

    assert call("init", "--for", "claude").returncode == 0
    # The checkout's program finds nothing to change, so the install lacks no file.
    assert all(part["added"] + part["updated"] == 0 for part in bare.run("update", "--json").result["parts"])
    assert (clone.as_uri() if source == "git" else where.name) in call("update").stdout
    bare.launch().greet("Oops")
    red = call("compile")
    assert red.returncode == 1 and BROKEN_LINE in red.stdout
    bare.greet('"Fixed"')
    assert call("compile").returncode == 0 and bare.greeting() == "Fixed"


def test_the_package_works_from_a_clone_through_the_manifest_and_so_does_the_installed_skill(
    bare, clone, python, tmp_path
):
    git(tmp_path, "clone", "-q", clone, "fetched")
    add_dependency(bare, "com.agents.unity-bridge", "file:../../fetched/assets/unity-package")
    assert run(python, clone / LAUNCHER, "init", "--for", "claude", cwd=bare.path).returncode == 0
    assert not (bare.path / PACKAGE).exists()
    bare.launch()

    def call(*args):
        return run(python, f"{SKILL}/{LAUNCHER}", *args, cwd=bare.path)

    assert call("compile").returncode == 0
    bare.editor.quit()
    bare.greet("Oops")
    assert BROKEN_LINE in call("check").stdout
    assert call("doctor").returncode == call("update").returncode == 0
    assert call("uninstall").returncode == 0 and not (bare.path / ".claude").exists()


def test_the_launcher_says_what_to_install_and_never_blocks_a_hook(clone, tmp_path):
    empty = Environment(tmp_path / "env").python
    done = run(empty, clone / LAUNCHER, "status", cwd=tmp_path)
    assert done.returncode == 3 and "uv run" in done.stderr and all(need in done.stderr for need in DEPENDENCIES)
    hook = run(empty, clone / LAUNCHER, "hook", cwd=tmp_path)
    assert (hook.returncode, hook.stdout + hook.stderr) == (0, "")
    block = re.search(r"^# /// script\n(.*?)^# ///$", (ROOT / LAUNCHER).read_text(), re.S | re.M)[1]
    assert tomllib.loads(re.sub(r"(?m)^# ", "", block)) == {"requires-python": ">=3.11", "dependencies": DEPENDENCIES}


def test_the_skill_is_valid_as_a_clone_and_as_installed(bare, clone):
    bare.run("init", "--for", "claude")
    for folder in (clone, bare.path / SKILL):
        done = run(shutil.which("agentskills", path=os.path.dirname(PROGRAM)), "validate", folder, cwd=folder)
        assert done.returncode == 0, done
        assert all(
            (folder / link).exists() for link in re.findall(r"\]\(([\w/.-]+)", (folder / "SKILL.md").read_text())
        )


@posix
def test_the_plugins_hooks_reach_the_program_or_stay_silent(game, clone, python, tmp_path):
    declared = json.loads((ROOT / "hooks/hooks.json").read_text())["hooks"]
    command = declared["Stop"][0]["hooks"][0]["command"]
    assert declared == {event: [group] for event, group in hooks.groups(command).items()}
    (only_sh := tmp_path / "bin").mkdir()
    (only_sh / "sh").symlink_to("/bin/sh")
    game.greet("Oops")

    def hook(command, *folders):
        event = {
            "hook_event_name": "PostToolUse",
            "session_id": f"s{len(folders)}{len(command)}",
            "cwd": str(game.path),
        }
        event |= {"tool_name": "Edit", "tool_input": {"file_path": str(game.path / PLAYER)}}
        env = {"CLAUDE_PLUGIN_ROOT": str(clone), "PATH": os.pathsep.join(map(str, [clone / "bin", only_sh, *folders]))}
        done = run("/bin/sh", "-c", command, cwd=game.path, env=env, input=json.dumps(event))
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    assert hook(command) == ""
    assert "CS0103" in hook(command, os.path.dirname(python))
    game.greet("Other")
    assert "'Other'" in hook(hooks.COMMAND, os.path.dirname(PROGRAM))


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("unins", ["plain,uninstall", "plain,uninstall-skill"]),
        ("inpu", ["plain,input"]),
        ("input ke", ["plain,key"]),
        ("init --ho", ["plain,--hooks"]),
        ("init --for cu", ["plain,cursor"]),
        ("check Ass", ["file,Ass"]),
        ("input nope ", []),
    ],
)
def test_the_shell_completes_commands_options_and_values(bare, typed, offered):
    words = {"COMP_WORDS": f"unity-bridge {typed}", "COMP_CWORD": str(len(typed.split(" ")))}
    done = bare.run(env={"_UNITY_BRIDGE_COMPLETE": "bash_complete", **words})
    assert (done.code, done.out.split(), done.err) == (0, offered, "")


def test_the_completion_script_is_printed_and_a_wrong_shell_is_told_the_choices(bare):
    assert "compdef unity-bridge" in bare.run(env={"_UNITY_BRIDGE_COMPLETE": "zsh_source"}).out
    assert "bash_source" in bare.run(env={"_UNITY_BRIDGE_COMPLETE": "csh_source"}).err
