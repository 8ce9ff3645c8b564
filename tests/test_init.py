"""Embedding the package."""

import json
import shutil

import pytest
from harness import until
from standin.toolchain import toolchain

PACKAGE = "Packages/com.agents.unity-bridge"
EDITOR_OFF = {
    "pairs": "  - first:\n      Any: \n    second:\n      enabled: 0\n"
    "  - first:\n      Editor: Editor\n    second:\n      enabled: 0\n",
    "unity 6": "    Any:\n      enabled: 1\n      settings:\n        Exclude Editor: 1\n"
    "    Editor:\n      enabled: 0\n",
}


@pytest.fixture
def bare(new_game):
    return new_game(bridge=False)


def tree(game):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in game.path.rglob("*") if path.is_file()}


def dependencies(game):
    return json.loads((game.path / PACKAGE / "package.json").read_text())["dependencies"]


def own_newtonsoft(game, folder="Assets/Plugins"):
    (game.path / folder).mkdir(parents=True)
    shutil.copy(toolchain().newtonsoft, game.path / folder)


def test_a_new_user_is_led_from_nothing_to_a_green_gate(bare):
    bare.launch(ready=False)
    assert "unity-bridge init" in bare.run("compile").err
    run = bare.run("init")
    assert run.code == 0 and PACKAGE in run.out and "click its window" in run.out and "may download" in run.out
    assert "click its window" in bare.run("compile").err
    bare.editor.do("focus")
    until(lambda: bare.state().get("phase") == "idle")
    bare.green()


def test_dry_run_and_a_repeat_change_nothing(bare):
    before = tree(bare)
    assert "Would write" in bare.run("init", "--dry-run").out
    assert tree(bare) == before
    bare.run("init")
    installed = tree(bare)
    assert all(installed[path] == before[path] for path in before)
    assert "up to date" in bare.run("init").out
    assert tree(bare) == installed


def test_a_project_with_its_own_newtonsoft_keeps_compiling(bare):
    own_newtonsoft(bare)
    run = bare.run("init")
    assert "Assets/Plugins/Newtonsoft.Json.dll" in run.out and "download" not in run.out
    assert dependencies(bare) == {}
    bare.launch().green()
    assert "up to date" in bare.run("init").out


@pytest.mark.parametrize("case", ["hidden folder", *EDITOR_OFF])
def test_a_copy_that_the_editor_cannot_use_does_not_count(bare, case):
    own_newtonsoft(bare, "Assets/Old~" if case == "hidden folder" else "Assets/Plugins")
    if case in EDITOR_OFF:
        bare.write("Assets/Plugins/Newtonsoft.Json.dll.meta", "PluginImporter:\n  platformData:\n" + EDITOR_OFF[case])
    bare.run("init")
    assert list(dependencies(bare)) == ["com.unity.nuget.newtonsoft-json"]


def test_installing_amid_errors_shows_those_errors(bare):
    bare.launch(ready=False).greet("Oops")
    bare.run("init")
    bare.editor.do("focus")
    bare.editor.settle()
    run = bare.run("compile")
    assert run.code == 3 and "CS0103" in run.out


def test_an_upgrade_removes_our_old_files_and_keeps_the_users_while_the_project_is_broken(closed):
    closed.greet("Oops")
    old, mine = (closed.path / PACKAGE / name for name in ("Old/Gone.cs", "Editor/Mine.cs"))
    old.parent.mkdir()
    shutil.copy(closed.path / PACKAGE / "Editor/Bridge.cs", old)
    mine.write_text("class Mine { }")
    ledger = json.loads((closed.path / PACKAGE / ".installed.json").read_text())
    closed.write(f"{PACKAGE}/.installed.json", json.dumps(ledger | {"Old/Gone.cs": ledger["Editor/Bridge.cs"]}))
    assert "1 file removed" in closed.run("init").out
    assert not old.parent.exists() and mine.exists()


def test_edits_to_the_package_are_kept_unless_forced_and_crlf_is_no_edit(closed):
    path = closed.path / PACKAGE / "Editor/Bridge.cs"
    original = path.read_bytes()
    path.write_bytes(original.replace(b"\n", b"\r\n"))
    assert "up to date" in closed.run("init").out
    path.write_bytes(original + b"// mine")
    run = closed.run("init")
    assert run.code == 3 and "Editor/Bridge.cs" in run.err and path.read_bytes().endswith(b"// mine")
    assert closed.run("init", "--force").code == 0
    assert path.read_bytes() == original
