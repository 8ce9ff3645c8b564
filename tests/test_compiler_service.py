"""The compiler service's life: found, built, shared, replaced and gone."""

import os
import shutil
import signal
import sys
from pathlib import Path

import pytest
from checking import add_analyzers, ask, compiled_once, green, move_compiler, red
from devtools.service import NAME_FILE, service_name
from harness import until
from standin.install import ensure_install
from standin.toolchain import other_dotnet, toolchain

from bridge_py.compiler.launch import Toolset
from bridge_py.compiler.service import build_prefix
from bridge_py.platform import is_running

PACKAGE = "Packages/com.agents.unity-bridge"


def snippet(code):
    install = ensure_install("6000.0")
    references = [str(path) for path in (install.engine, *install.standard_references)]
    return {"kind": "snippet", "name": "Probe", "code": code, "usings": [], "references": references, "defines": []}


def builds(game):
    return sorted(path.name for path in (game.folder / "compiler").glob("build-*"))


def test_the_name_of_a_build_follows_the_source():
    assert NAME_FILE.read_text() == service_name(), "Run `python scripts/dev.py generate`."


def test_one_service_serves_unity_and_check_across_reloads_and_leaves_with_unity(new_game):
    game = new_game(prebuilt=False).launch()
    calls = [game.start("check"), game.start("exec", "return Player.Greeting();"), game.start("check")]
    assert [call.finish().code for call in calls] == [0, 0, 0]
    pid = game.service()["pid"]
    game.greet('"Changed"')
    game.green()
    assert game.run("exec", "return Player.Greeting();").out == "Changed\n"
    assert "kind" in ask(game, b"[not json")["error"]
    assert game.service()["pid"] == pid and len(builds(game)) == 1
    game.editor.quit()
    until(lambda: not is_running(pid), timeout=5)
    assert not game.service()


@pytest.mark.skipif(sys.platform == "win32", reason="stops a process with a signal")
@pytest.mark.parametrize("caller", ["editor", "cli"])
def test_a_killed_frozen_or_damaged_service_is_replaced_unnoticed(new_game, caller):
    game = new_game().launch() if caller == "editor" else compiled_once(new_game(bridge=False))
    command = ["exec", "return 1;", "--no-cache"] if caller == "editor" else ["check"]
    assert game.run(*command).code == 0
    for ending in (signal.SIGKILL, signal.SIGSTOP):
        pid = game.service()["pid"]
        os.kill(pid, ending)
        if ending == signal.SIGKILL:
            (game.folder / "compiler" / builds(game)[0] / "service.dll").write_bytes(b"damaged")
        run = game.run(*command)
        assert (run.code, run.err) == (0, "")
        until(lambda pid=pid: not is_running(pid))


def test_an_outdated_service_is_replaced_and_old_files_are_swept(new_game):
    closed = new_game(prebuilt=False)
    name = closed.path / PACKAGE / "Compiler~/name.txt"
    name.write_text("build-another-")
    game = closed.launch()
    pid = game.run("start-compiler", "--json").result["pid"]
    stale = [game.folder / "compiler" / name for name in ("gone.1.request", "gone.2.reply", builds(game)[0])]
    for path in stale:
        path.touch()
        os.utime(path, (1, 1))
    name.write_text(build_prefix())
    game.editor.do("request_reload")
    game.editor.wait_for(reloads=1, idle=True)
    green(game)
    until(lambda: not is_running(pid) and not any(path.exists() for path in stale))
    assert sorted(os.listdir(game.folder / "compiler"))[0].startswith("build-") and len(builds(game)) == 1


def test_it_leaves_when_idle_and_when_its_project_is_deleted(new_game):
    game = compiled_once(new_game(bridge=False))
    green(game, env={"UNITY_BRIDGE_COMPILER_IDLE": "1"})
    pid = game.service()["pid"]
    until(lambda: not is_running(pid), timeout=10)
    green(game)
    pid = game.service()["pid"]
    game.path.rename(game.path.with_name("Trash"))
    until(lambda: not is_running(pid), timeout=5)


def test_a_snippet_is_answered_while_a_check_runs_and_a_check_survives_a_kill(new_game, tmp_path):
    game, gate = new_game(bridge=False), tmp_path / "stalled"
    add_analyzers(game)
    compiled_once(game).greet(f'"stall:{gate.as_posix()}"')
    call = game.start("check")
    until(gate.exists)
    assert ask(game, snippet("return 1;"))["dll"]
    run = game.run("check", "--timeout", "0.2", "--json")
    assert (run.code, run.json["code"]) == (5, "timeout") and call.poll() is None
    game.greet('"Ready"')
    os.kill(game.service()["pid"], signal.SIGTERM)
    assert call.finish().code == 0


def test_a_stuck_analyzer_ends_when_it_or_its_rules_are_replaced(new_game, tmp_path):
    game = new_game(bridge=False)
    dll = add_analyzers(game)
    game.write("Assets/csc.rsp", "-analyzerconfig:rules.globalconfig")
    game.write("rules.globalconfig", "is_global = true\n")
    compiled_once(game)
    for file in (dll, game.path / "rules.globalconfig"):
        game.greet(f'"stall:{(gate := tmp_path / f"stalled{file.suffix}").as_posix()}"')
        call = game.start("check", "--timeout", "60")
        until(gate.exists)
        game.greet('"Ready"')
        file.write_bytes(file.read_bytes())
        assert call.finish().code == 0 and gate.exists()


@pytest.mark.parametrize(
    ("unity", "root"),
    [("2021.3", ""), ("6000.3", "Resources/Scripting"), ("6000.5", ""), ("6000.5", "Resources/Scripting")],
)
def test_the_editor_finds_the_compiler_in_each_install_layout(game_for_layouts, tmp_path, unity, root):
    contents, data = tmp_path / "Contents", ensure_install(unity).contents
    (contents / root).mkdir(parents=True)
    for name in {"NetCoreRuntime", "DotNetSdkRoslyn", "DotNetSdk"} & set(os.listdir(data)):
        (contents / root / name).symlink_to(data / name, target_is_directory=True)
    dotnet, roslyn = map(Path, game_for_layouts.run("toolset-probe", contents, "--json").result)
    assert contents / root in dotnet.parents and contents / root in roslyn.parents
    assert dotnet.is_file() and (roslyn / "csc.dll").is_file()


def test_a_missing_or_unusable_compiler_is_named_with_the_option_that_replaces_it(game_for_layouts, tmp_path):
    game = game_for_layouts
    assert f"was not found under {tmp_path}. Give --dotnet" in game.run("toolset-probe", tmp_path).err
    run = game.run("exec", "return 1;", "--csc", tmp_path / "csc.dll")
    assert run.code == 3 and "does not exist. Give --csc" in run.err
    for name in ("csc.dll", "Microsoft.CodeAnalysis.CSharp.dll"):
        (tmp_path / name).write_text("not a compiler")
    assert "did not build with" in game.run("exec", "return 1;", "--csc", tmp_path / "csc.dll").err
    own = ["--csc", toolchain().sdk / "Roslyn/bincore/csc.dll", "--dotnet", toolchain().dotnet]
    assert game.run("exec", "return 1;", *own).out == "1\n"


@pytest.fixture(scope="module")
def game_for_layouts(shared_game):
    return shared_game().add_probe("ToolsetProbe", f"{PACKAGE}/Editor").launch(culture="tr-TR")


# These have Roslyn 3.8 and 4.11, which span Unity's. .NET 5 predates OpenSSL 3.
@pytest.mark.skipif(sys.platform != "linux", reason="conda-forge has .NET 5 only for some systems")
@pytest.mark.parametrize("sdk", [("5.0.100.*", "openssl 1.1.*"), ("8.*",)], ids=["5", "8"])
def test_it_builds_and_runs_on_the_oldest_and_newest_runtime_without_reference_packs(new_game, tmp_path, sdk):
    home, bare = other_dotnet(*sdk).parent, tmp_path / "NetCoreRuntime"
    bare.mkdir()
    shutil.copy(home / "dotnet", bare)
    for name in ("host", "shared"):
        (bare / name).symlink_to(home / name)
    tools = Toolset(bare, next(home.glob("sdk/*/Roslyn/bincore")))
    env = {"LD_LIBRARY_PATH": str(home.parent)}

    game = new_game(bridge=False)
    add_analyzers(game, Toolset(home, tools.roslyn) if sdk[0] < "6" else None, env if sdk[0] < "6" else None)
    game.write("Assets/User.cs", "class User { string M() => Generated.PlayerMembers.Attack; }")
    move_compiler(compiled_once(game), bare, tools.roslyn)
    green(game, env=env)
    assert game.service()["build"].endswith(tools.runtime.name)
    game.greet('"banned"')
    assert red(game) == ["Player.cs PRB001"]
    game.greet('"Ready"')
    game.edit("Assets/Core/Health.cs", "IsDead", "IsGone")
    assert red(game) == ["Enemy.cs CS1061", "WeaponTests.cs CS1061"]
    assert ask(game, snippet("return 1;"))["dll"]
