"""What Windows and macOS do differently, imitated."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from harness import ROOT

from bridge_py import compiler, files, platform
from bridge_py.assets import validate
from bridge_py.cli.progress import ProgressLine
from bridge_py.compiler import launch
from bridge_py.errors import UsageError
from bridge_py.install import hooks, plan
from bridge_py.mailbox.folder import Folder
from bridge_py.pictures import places
from bridge_py.project import for_editor

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="imitates Windows")
PLUGIN = json.loads((ROOT / "hooks/hooks.json").read_text())["hooks"]["Stop"][0]["hooks"][0]["command"]


@pytest.fixture
def held_at_first(monkeypatch):
    """The refusals that are still to come."""
    refusals, replace = [PermissionError(13, "Access is denied")] * 3, os.replace

    def as_on_windows(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(os, "replace", as_on_windows)
    return refusals


def test_a_file_is_replaced_once_its_reader_has_let_go(tmp_path, held_at_first):
    files.replace(str(tmp_path / "record"), b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


def test_on_windows_the_folder_keeps_the_projects_permissions(tmp_path, monkeypatch):
    """There Python turns the mode 700 into an access list that shuts out a sandbox's user, or Unity's."""
    folder = Folder(str(tmp_path))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        folder.create()
    (tmp_path / "usual").mkdir()
    assert os.stat(folder.root).st_mode == (tmp_path / "usual").stat().st_mode


@pytest.mark.parametrize(
    ("path", "long"), [("C:/Game/Library", r"\\?\C:\Game\Library"), (r"\\nas\games\A", r"\\?\UNC\nas\games\A")]
)
def test_a_library_is_named_so_that_its_paths_may_pass_260_characters(monkeypatch, path, long):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        names = platform.without_length_limit(path), platform.without_length_limit(long)
    assert names == (long, long) and platform.without_length_limit(path) == path


@pytest.mark.skipif(not shutil.which("pwsh"), reason="needs PowerShell")
@pytest.mark.parametrize(
    ("command", "program"),
    [(hooks.COMMAND, "unity-bridge"), (hooks.COMMAND, None), (PLUGIN, "unity-bridge.exe"), (PLUGIN, "py")],
    ids=["installed", "missing", "plugin", "plugin alone"],
)
def test_the_hooks_run_in_powershell(tmp_path, command, program):
    # Windows comes with version 5, which has none of these.
    assert not any(syntax in command for syntax in ("||", "&&", "/dev/null"))
    if program:
        (tmp_path / program).write_text('#!/bin/sh\nread -r event; echo "$event $*"; exit 2\n')
        (tmp_path / program).chmod(0o755)
    env = {"PATH": f"{tmp_path}:{os.defpath}", "HOME": str(tmp_path), "CLAUDE_PLUGIN_ROOT": "/O'Neil's plugin"}
    env |= {"POWERSHELL_TELEMETRY_OPTOUT": "1", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1"}
    shell = [os.path.realpath(shutil.which("pwsh")), "-NoProfile", "-NonInteractive", "-Command", command]
    done = subprocess.run(shell, env=env, input="{}\n", capture_output=True, text=True)
    launcher = "/O'Neil's plugin/scripts/unity_bridge.py " if program == "py" else ""
    assert (done.returncode, done.stdout) == (0, f"{{}} {launcher}hook\n" if program else ""), done


def test_a_long_wait_survives_a_stderr_that_only_claims_to_be_a_terminal(monkeypatch):
    """As NUL does on Windows."""
    with open(os.devnull, "w") as nowhere:
        monkeypatch.setattr(nowhere, "isatty", lambda: True, raising=False)
        monkeypatch.setattr(sys, "stderr", nowhere)
        assert ProgressLine({}).show("Unity is compiling", 5) is None


def test_a_path_reaches_the_editor_relative_however_the_project_is_spelled(tmp_path):
    """On macOS /tmp is a link, and the working directory is reported as /private/tmp."""
    (tmp_path / "private/Game").mkdir(parents=True)
    (tmp_path / "tmp").symlink_to(tmp_path / "private")
    assert for_editor(tmp_path / "private/Game/Shots/A.png", str(tmp_path / "tmp/Game")) == "Shots/A.png"


def test_the_service_is_built_while_a_virus_scanner_holds_its_folder(tmp_path, monkeypatch):
    """Windows moves an open file, but not the folder around it."""
    rename = os.rename

    def as_on_windows(source, target):
        if os.path.isdir(source):
            raise PermissionError(13, "Access is denied")
        rename(source, target)

    def build(folder):
        folder.mkdir()
        (folder / "service.dll").write_bytes(b"MZ")

    monkeypatch.setattr(os, "rename", as_on_windows)
    launch._build(SimpleNamespace(build=build), tmp_path / "build-1")
    assert list(tmp_path.rglob("*")) == [tmp_path / "build-1", tmp_path / "build-1/service.dll"]


def test_on_macos_check_takes_a_name_in_either_unicode_form(tmp_path, monkeypatch):
    (tmp_path / "Cafe\u0301.cs").touch()
    monkeypatch.setattr(sys, "platform", "darwin")
    assert compiler._name(str(tmp_path), "Cafe\u0301.cs") == "Caf\u00e9.cs"


def test_asset_validate_takes_a_path_however_the_project_is_spelled(tmp_path):
    (tmp_path / "private/Game/Assets").mkdir(parents=True)
    (tmp_path / "tmp").symlink_to(tmp_path / "private")
    assert validate._scope(str(tmp_path / "tmp/Game"), str(tmp_path / "private/Game/Assets")) == "Assets/"


def test_init_waits_for_a_virus_scanner_to_let_go_of_a_file(tmp_path, held_at_first):
    plan._write(tmp_path / "CLAUDE.md", b"rules")
    assert (tmp_path / "CLAUDE.md").read_bytes() == b"rules" and not held_at_first


def test_a_picture_cannot_go_to_a_drive_that_is_not_there(tmp_path, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(UsageError, match="cannot be written"):
        patch.setattr(Path, "exists", lambda path: False)
        places.editor_params(str(tmp_path), "screenshot", {"path": tmp_path / "shot.png"})
