"""`check` as a command: what it answers, and where it works."""

import shutil
import subprocess
import sys

import pytest
from checking import add_analyzers, compiled_once, green, input_data, move_compiler, red, unknown
from harness import BROKEN_LINE, HEALTH, PLAYER, until

from bridge_py import Bridge, CannotTell


def stamps(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def git(folder, *args):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    subprocess.run(["git", *identity, *args], cwd=folder, check=True, capture_output=True)


def test_it_reports_as_compile_does_and_disturbs_neither_unity_nor_its_library(game):
    game.editor.do("enter_play")
    before = game.editor.wait_for(playing=True, idle=True)
    library = stamps(game.path / "Library")
    run = game.run("check")
    assert run.code == 0 and run.out.startswith("No errors in ") and run.out.count("\n") == 1

    game.greet("Oops")
    run = game.run("check")
    summary = "Check failed with 1 error. Not checked until these are fixed: Assembly-CSharp-Editor."
    assert (run.code, run.out) == (1, f"{BROKEN_LINE}\n{summary}\n")
    assert game.run("check", "--format", "github").out.startswith(
        f"::error file={PLAYER},line=16,col=16,title=CS0103::"
    )
    errors = game.run("check", "--json").result["errors"]

    after = game.editor.stats()
    assert all(after[key] == before[key] for key in ("playing", "refreshes", "builds_started", "reloads"))
    assert stamps(game.path / "Library") == library
    assert game.red("--stop-play") == errors


def test_it_works_with_unity_closed_in_any_locale_and_folder_name(new_game):
    game = compiled_once(new_game("Jeu é 한, & co", unity="2021.3", bridge=False))
    turkish = {"LANG": "tr_TR.UTF-8", "LC_ALL": "tr_TR.UTF-8"}
    game.write("Assets/Größe & Maß/İyi.cs", "class İyi { int M() => 1.5; }")
    run = game.run("check", env=turkish)
    assert run.out.startswith("Assets/Größe & Maß/İyi.cs(1,24): error CS0266: Cannot implicitly convert type 'double'")
    assert (game.folder / ".gitignore").read_text().startswith("*\n")

    (game.path / "Assets/Größe & Maß/İyi.cs").write_text("class İyi { }", encoding="utf-16")
    game.write("Assets/User.cs", "class User : İyi { }")
    result = Bridge(game.path).check()
    assert result and "Game.Core" in result.assemblies
    game.edit(HEALTH, "void Damage", "void Hurt")
    result = Bridge(game.path).check("Assets/Core")
    assert not result and result.errors[0]["assembly"] == "Game.Combat"
    assert set(result.unchecked) == {"Assembly-CSharp", "Assembly-CSharp-Editor", "Game.Tests"}


def test_it_confirms_the_fix_that_ends_safe_mode(closed):
    closed.edit(HEALTH, "Current = maximum;", "Current = Oops;")
    game = closed.launch(ready=False)
    assert game.editor.settle()["safe_mode"]
    assert red(game) == ["Health.cs CS0103"]
    game.edit(HEALTH, "Oops", "maximum")
    game.greet("Oops")
    assert red(game) == ["Player.cs CS0103"]
    game.greet('"Ready"')
    green(game)


def test_paths_warnings_and_watch(new_game):
    game = new_game(bridge=False)
    game.write("Assets/Tools/Tools.asmdef", '{"name": "Tools", "autoReferenced": false}')
    game.write("Assets/Tools/Tool.cs", "class Tool { }")
    compiled_once(game)
    game.greet("Oops")
    assert green(game, "Assets/Tools")["assemblies"] == ["Tools"]
    assert green(game, "Tool.cs", "Tools.asmdef", cwd=game.path / "Assets/Tools")["assemblies"] == ["Tools"]
    assert red(game, "Assets/Tools", HEALTH) == ["Player.cs CS0103"]
    assert "compiles no script at Assets/Scenes" in unknown(game, "Assets/Scenes")
    assert game.run("check", "Assets/Nope.cs").code == game.run("check", "--detach").code == 2

    game.greet('"Ready"')
    game.write("Assets/Tools/Tool.cs", "class Tool { int kept = 1; int M() => kept; }")
    green(game, "--warnings-as-errors")
    game.edit("Assets/Tools/Tool.cs", "=> kept", "=> 2")
    green(game)
    assert "Assets/Tools/Tool.cs(1,18): warning CS0414" in game.run("check", "--warnings").out
    assert "1 warning; `check --warnings` lists all." in game.run("check").out
    run = game.run("check", "--warnings-as-errors", "--json")
    assert (run.code, run.json["code"]) == (1, "warnings")

    watch = game.start("check", "--watch")
    assert watch.stdout.readline().startswith("No errors")
    game.greet("Oops")
    assert watch.stdout.readline() == BROKEN_LINE + "\n"

    code = "import sys, bridge_py.cli.main as m; m.run(['check']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=game.path, text=True).split()
    assert "bridge_py.compiler" in loaded and not {"watchdog", "subprocess", "bridge_py.compiler.launch"} & set(loaded)


def test_a_worktree_borrows_the_main_checkouts_inputs_and_checks_its_own_scripts(new_game, tmp_path):
    game = new_game("repo/Game")
    game.write("../.gitignore", "Library/\nTemp/\nLogs/\nUserSettings/\n")
    game.write("../shared/package.json", '{"name": "com.studio.shared", "version": "1.0.0"}')
    game.write("../shared/Shared.asmdef", '{"name": "Shared"}')
    game.write("../shared/Dice.cs", "public class Dice { }")
    game.write("Packages/manifest.json", '{"dependencies": {"com.studio.shared": "file:../../shared"}}')
    game.launch()
    for args in (["init"], ["add", "."], ["commit", "-m", "Start"], ["worktree", "add", "../tree"]):
        git(tmp_path / "repo", *args)
    tree = tmp_path / "tree/Game"
    try:
        game.greet("Oops")
        green(game, cwd=tree)
        (tree / "../shared/Dice.cs").write_text("public class Dice { Oops roll; }")
        assert game.run("check", cwd=tree).out.startswith("../shared/Dice.cs(1,21): error CS0246")
        assert not (tree / "Library").exists()
    finally:
        (tree / ".agents-unity-bridge/compiler/service.json").unlink()

    # A sandbox that hides the install.
    site = tmp_path / "site"
    site.mkdir()
    (site / "sitecustomize.py").write_text("import pathlib\npathlib.Path.is_file = lambda path: False\n")
    assert red(game, cwd=tree, env={"PYTHONPATH": str(site)}) == ["Dice.cs CS0246"]
    assert game.service() and not (tree / ".agents-unity-bridge/compiler/service.json").exists()
    (tree / "Assets/csc.rsp").write_text("-define:MINE")
    assert "Assets/csc.rsp differs from the main checkout" in unknown(game, cwd=tree, env={"PYTHONPATH": str(site)})


def test_with_no_inputs_or_no_compiler_it_says_why(new_game, tmp_path):
    game = new_game(bridge=False)
    assert "Open it in Unity once" in unknown(game)
    compiled_once(game)
    game.write("ProjectSettings/enablemsbuild.config", "")
    assert "MSBuild" in unknown(game)
    (game.path / "ProjectSettings/enablemsbuild.config").unlink()
    move_compiler(game, tmp_path / "gone", tmp_path / "gone")
    with pytest.raises(CannotTell, match="No bridge is running, and Unity's compiler cannot be reached"):
        Bridge(game.path).check()
    input_data(game).write_text("{")
    assert "does not name Unity's compiler" in unknown(game)


def test_analyzers_and_generators_run_as_in_unity_and_their_files_stay_free(new_game):
    game = new_game(bridge=False)
    dll = add_analyzers(game)
    game.write("Assets/User.cs", "class User { string M() => Generated.PlayerMembers.Attack; }")
    game.write("Assets/Core/A.cs", 'class A { string M() => "once"; }')
    game.write("Assets/Core/B.cs", 'class B { string M() => "other"; }')
    game.write("Assets/csc.rsp", "-analyzerconfig:rules.globalconfig")
    game.write("rules.globalconfig", "is_global = true\n")
    compiled_once(game)
    green(game)
    game.edit(PLAYER, "void Attack", "void Fight")
    assert red(game) == ["User.cs CS0117"]
    game.edit(PLAYER, "void Fight", "void Attack")
    green(game)
    game.greet('"banned"')
    assert red(game) == ["Player.cs PRB001"]
    game.greet('"rude"')
    assert [warning["code"] for warning in green(game, "--warnings")["warnings"]] == ["PRB002"]
    game.edit("Assets/Core/B.cs", "other", "once")
    assert red(game) == [" PRB003"]
    game.edit("Assets/Core/B.cs", "once", "other")
    game.write("rules.globalconfig", "is_global = true\ndotnet_diagnostic.PRB002.severity = error\n")
    assert red(game) == ["Player.cs PRB002"]
    if sys.platform == "linux":
        with open(f"/proc/{game.service()['pid']}/maps") as maps:
            assert not [line for line in maps if "/Assets/" in line or "/Library/" in line or "/Managed/" in line]
    shutil.move(dll, game.path / "Probes.dll")
    assert "Assets/Analyzers/Probes.dll has changed" in unknown(game)


def test_it_waits_for_the_build_that_will_bring_unitys_inputs_up_to_date(game):
    green(game)
    game.write("Assets/csc.rsp", "-define:LOUD")
    game.write("Assets/Loud.cs", "#if LOUD\n#error loud\n#endif")
    game.hold("compile_start")
    game.editor.do("refresh")
    game.editor.wait_for(holding="compile_start")
    until(lambda: game.state()["phase"] == "compiling")
    assert "Unity's last build ended before" in unknown(game, "--timeout", "1")
    call = game.start("check", "--debug")
    until(lambda: call.stderr.readline().startswith("request"))
    game.editor.do("release")
    assert call.finish().out.startswith("Assets/Loud.cs(2,8): error CS1029")
