"""The skill and hooks that init installs, what goes into git, and taking it all out again."""

import json
import os
import random
import subprocess
import sys

import pytest
from harness import HEALTH, until
from projects import ON_PATH, PACKAGE, SETTINGS, SKILL, commit, git, tree

from bridge_py.catalog import builtin_commands
from bridge_py.install import hooks
from bridge_py.install.agents import AGENTS
from bridge_py.install.json_file import JsonFile
from bridge_py.install.plan import Plan
from bridge_py.install.site import Site

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs sh or links")
THEIRS = {"type": "command", "command": "echo é"}
USERS_SETTINGS = [
    None,
    {},
    {"hooks": {}},
    {"hooks": {"Stop": [], "PostToolUse": []}, "env": {}},
    {"permissions": {"allow": ["Bash(ls:*)", 'a "]}" b\\']}, "n": 1.50},
    {"hooks": {"Stop": [{"hooks": [THEIRS]}], "PreToolUse": [{"matcher": "Bash", "hooks": [THEIRS]}]}, "z": None},
]


def skills(folder):
    return {path.parents[2].relative_to(folder).as_posix() for path in folder.rglob("skills/unity-bridge/SKILL.md")}


def commands(settings, event):
    return [hook["command"] for group in settings["hooks"][event] for hook in group["hooks"]]


def test_the_skill_goes_to_the_agents_that_are_found_or_named(bare):
    (bare.path / ".github/workflows").mkdir(parents=True)
    assert "--for" in bare.run("init").out and not skills(bare.path)
    bare.write("CLAUDE.md", "")
    bare.write(".cursorrules", "")
    bare.run("init", "--for", "windsurf")
    assert skills(bare.path) == {".windsurf"}
    bare.run("init")
    assert skills(bare.path) == {".windsurf", ".claude", ".agents"}
    assert not (bare.path / SETTINGS).exists()
    assert builtin_commands()["init"]["params"][0]["choices"] == list(AGENTS)


def test_a_wrong_agent_is_refused_with_the_choices_before_any_change(bare):
    before = tree(bare.path)
    run = bare.run("init", "--for", "clade")
    assert run.code == 2 and "'claude', 'codex'" in run.err and tree(bare.path) == before


def test_someone_elses_skill_of_our_name_is_never_touched(bare):
    bare.write(f"{SKILL}/SKILL.md", "---\nname: unity-bridge\n---\nTheirs")
    before = tree(bare.path)
    run = bare.run("init", "--force")
    assert run.code == 0 and f"{SKILL} was not written by init" in run.out
    assert "of no known version" in bare.run("doctor").out
    bare.run("uninstall", "--force")
    assert tree(bare.path) == before


def test_hooks_join_any_settings_in_their_style_and_leave_without_a_trace(bare):
    generator, site, path = random.Random(7), Site(bare.path), bare.path / SETTINGS
    path.parent.mkdir()
    for settings in USERS_SETTINGS * 25:
        indent, eol = generator.choice([None, 0, 2, 4, "\t"]), generator.choice(["\n", "\r\n"])
        mark, codec = generator.choice(
            [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")]
        )
        text = "" if settings is None else json.dumps(settings, indent=indent, ensure_ascii=False)
        text = text.replace("{}", generator.choice(["{}", "{ }", "{\n}"])) + generator.choice(["", "\n", "\n\n"])
        path.write_bytes(original := (mark + text.replace("\n", eol)).encode(codec))
        for _ in range(2):
            hooks.put(plan := Plan(site), local=False)
            plan.finish(dry_run=False)
        merged = path.read_bytes().decode(codec)
        assert merged.startswith(mark) and (eol == "\n" or "\n" not in text or "\n" not in merged.replace(eol, ""))
        for event in ("PostToolUse", "Stop"):
            theirs = commands(settings, event) if event in (settings or {}).get("hooks", ()) else []
            assert commands(json.loads(merged.removeprefix(mark)), event) == [*theirs, hooks.COMMAND]
        if indent and settings and "{ }" not in text and "{\n}" not in text:
            lines = json.dumps(json.loads(merged.removeprefix(mark)), indent=indent, ensure_ascii=False).split("\n")
            assert merged.removeprefix(mark).rstrip().split(eol) == lines
        hooks.remove(plan := Plan(site), path)
        plan.finish(dry_run=False, leaving=True)
        assert tree(path.parent) == {path.name: original}


def test_what_the_user_adds_beside_our_hooks_stays(bare):
    bare.run("init", "--hooks")
    settings = JsonFile(bare.path / SETTINGS).get((), dict)
    settings["hooks"]["Stop"][0]["hooks"].append(THEIRS)
    bare.write(SETTINGS, json.dumps(settings | {"model": "opus"}))
    bare.run("uninstall")
    assert json.loads((bare.path / SETTINGS).read_bytes()) == {
        "hooks": {"Stop": [{"hooks": [THEIRS]}]},
        "model": "opus",
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{\n// mine\n"a": 1}', "a comment (line 2"), ('{"hooks": []}', "hooks must be an object"), ("[]", "an object")],
)
def test_settings_that_cannot_be_merged_stop_init_before_any_change(bare, text, cause):
    bare.write(SETTINGS, text)
    before = tree(bare.path)
    run = bare.run("init", "--hooks")
    assert run.code == 2 and cause in run.err and "settings.json" in run.err and tree(bare.path) == before


def test_a_file_where_a_folder_is_needed_stops_init_before_any_change(bare):
    bare.write(".claude", "")
    before = tree(bare.path)
    run = bare.run("init")
    assert run.code == 3 and ".claude: it is a file" in run.err and tree(bare.path) == before


@posix
@pytest.mark.parametrize("program", [None, "echo usage >&2; exit 2"])
def test_the_hook_is_silent_where_the_command_is_missing_or_is_another_program(tmp_path, program):
    if program:
        (tmp_path / "unity-bridge").write_text(f"#!/bin/sh\n{program}\n")
        (tmp_path / "unity-bridge").chmod(0o755)
    done = subprocess.run(
        ["/bin/sh", "-c", hooks.COMMAND], env={"PATH": str(tmp_path)}, input=b"{}", capture_output=True
    )
    assert (done.returncode, done.stdout) == (0, b"")


@posix
def test_links_between_agents_files_stay_links_and_none_is_followed_out_of_the_project(bare, tmp_path):
    bare.write("AGENTS.md", "Ours\n")
    (bare.path / "CLAUDE.md").symlink_to("AGENTS.md")
    for folder in (bare.path / ".agents/skills", bare.path / ".claude", tmp_path / "elsewhere"):
        folder.mkdir(parents=True)
    (bare.path / ".claude/skills").symlink_to("../.agents/skills")
    (bare.path / ".windsurf").symlink_to(tmp_path / "elsewhere")
    before = tree(bare.path)
    assert "leads out of the project" in bare.run("init").out
    assert bare.run("rules", "--write", "--format", "windsurf").code == 3
    bare.run("rules", "--write", "--format", "claude")
    assert (bare.path / "CLAUDE.md").is_symlink() and "unity-bridge:begin" in (bare.path / "AGENTS.md").read_text()
    assert (bare.path / SKILL / "SKILL.md").exists() and not tree(tmp_path / "elsewhere")
    bare.run("uninstall")
    assert tree(bare.path) == before


@pytest.mark.parametrize("place", ["repo", "repo/client/My Game"])
def test_uninstall_restores_every_byte_here_and_on_a_teammates_crlf_checkout(new_game, tmp_path, place):
    game, repo = new_game(place, bridge=False), tmp_path / "repo"
    for folder in (".claude", ".cursor/rules"):
        (repo / folder).mkdir(parents=True)
    mine = {
        SETTINGS: b'{\n\t"hooks": {\n\t}\n}',
        "CLAUDE.md": b"# Mine\nNo last newline",
        ".gitignore": b"*~\n*.rsp\n*.env\n",
    }
    for name, content in mine.items():
        (repo / name).write_bytes(content)
    commit(repo)
    git(tmp_path, "clone", "-q", "-c", "core.autocrlf=true", repo, mate := tmp_path / "mate")
    before = {folder: tree(folder) for folder in (repo, mate)}

    listed = [
        name
        for args in (["init", "--hooks"], ["rules", "--write"])
        for name in game.run(*args, "--json").result["commit"]
    ]
    git(game.path, "add", "--", *listed)
    git(repo, "commit", "-qm", "Add the bridge")
    assert git(repo, "status", "--porcelain") == ""
    git(mate, "pull", "-q")
    assert b"\r\n" in (mate / SKILL / "SKILL.md").read_bytes()
    again = game.run("update", "--json", cwd=mate).result
    assert len(again["parts"]) == 5 and again["commit"] == []

    for folder in (repo, mate):
        assert game.run("uninstall", "--dry-run", cwd=folder).code == 0 and (folder / SKILL).exists()
        assert game.run("uninstall", cwd=folder).code == 0
        assert tree(folder) == before[folder]


def test_uninstall_keeps_the_users_data_and_works_while_a_broken_project_is_open(bare):
    bare.launch(ready=False).editor.settle()
    lock = (bare.path / "Packages/packages-lock.json").read_bytes()
    bare.run("init")
    bare.editor.do("focus")
    until(lambda: bare.state().get("phase") == "idle")
    bare.greet("Oops")
    bare.red()
    for args in (["console", "--new", "--agent", "ann"], ["log", "x"], ["screenshot"]):
        assert bare.run(*args).code == 0
    kept = [
        ".agents-unity-bridge/build.json",
        ".agents-unity-bridge/mine.txt",
        "unity-bridge-baseline.json",
        "unity-bridge-rules.json",
    ]
    for name in kept:
        bare.write(name, "{}")
    run = bare.run("uninstall")
    assert run.code == 0 and "again" not in run.out and not (bare.path / PACKAGE).exists()
    assert (bare.path / "Packages/packages-lock.json").read_bytes() == lock
    assert set(tree(bare.folder)) == {"build.json", "mine.txt"}
    assert all((bare.path / name).exists() for name in [*kept, "Scenarios/walk.toml"])
    assert bare.run("uninstall").out == "There is nothing to remove.\n"

    # The old code is still loaded, and serves again once its package is back.
    assert bare.run("init").code == 0 and until(lambda: bare.state().get("phase") == "idle")
    until(lambda: bare.run("log", "back").code == 0)
    for name in kept[:2]:
        (bare.path / name).unlink()
    assert bare.run("uninstall").code == 0
    bare.editor.quit()
    assert not bare.folder.exists()


def test_uninstall_drops_no_edit_unasked_and_no_file_of_the_users_ever(closed):
    closed.write(f"{PACKAGE}/Editor/Mine.cs", "class Mine { }")
    closed.edit(f"{PACKAGE}/Editor/Bridge.cs", "using System;", "using System; // mine")
    before = tree(closed.path)
    assert closed.run("uninstall").code == 3 and tree(closed.path) == before
    assert "Mine.cs" in closed.run("uninstall", "--force").out
    assert set(tree(closed.path / PACKAGE)) == {"Editor", "Editor/Mine.cs"}


def test_uninstall_names_a_command_that_will_no_longer_compile(closed):
    assert "will not compile" not in closed.run("uninstall", "--dry-run").out
    closed.add_probe("ProbeCommands")
    assert "Assets/Editor/ProbeCommands.cs uses the bridge's API" in closed.run("uninstall", "--dry-run").out


@pytest.mark.parametrize(("symbol", "named"), [("UNITY_EDITOR", True), ("HAS_BRIDGE", False)])
def test_only_a_symbol_that_leaves_with_the_package_guards_a_command(closed, symbol, named):
    define = {"name": "com.agents.unity-bridge", "expression": "", "define": "HAS_BRIDGE"}
    closed.write("Assets/Own/Own.asmdef", json.dumps({"name": "Own", "versionDefines": [define]}))
    closed.write("Assets/Own/Own.cs", f"#if {symbol}\nusing UnityAgentBridge;\n#endif\n")
    assert ("Own.cs uses the bridge's API" in closed.run("uninstall", "--dry-run").out) == named
    definition = {"name": "Own", "versionDefines": [define], "defineConstraints": ["HAS_BRIDGE"]}
    closed.write("Assets/Own/Own.asmdef", json.dumps(definition))
    assert "will not compile" not in closed.run("uninstall", "--dry-run").out


def test_uninstall_knows_what_a_test_run_and_a_selftest_leave(game):
    game.edit(HEALTH, "Mathf.Min(Maximum, Current + amount)", "Current + amount")
    assert game.run("test").code == 1 and game.run("selftest", "--clean").code == 0
    game.editor.quit()
    assert "stay" not in game.run("uninstall").out and not game.folder.exists()


def test_two_projects_share_the_agents_files_until_the_last_leaves(new_game, tmp_path):
    games, repo = [new_game(f"repo/{name}", bridge=False) for name in ("A", "B")], tmp_path / "repo"
    (repo / ".git").mkdir()
    before = tree(repo)
    for game in games:
        game.run("init", "--hooks")
        game.run("rules", "--write")
    assert "another project" in games[0].run("uninstall").out
    rules = (repo / "CLAUDE.md").read_text()
    assert "in `B`" in rules and "in `A`" not in rules and (repo / SKILL).exists() and (repo / SETTINGS).exists()
    games[1].run("uninstall", cwd=repo)
    assert tree(repo) == before


def test_local_shows_git_nothing_in_a_checkout_or_its_worktree(new_game, tmp_path):
    game, repo, other = new_game("repo/[1] Game", bridge=False), tmp_path / "repo", tmp_path / "other"
    assert game.run("init", "--local").code == 2
    commit(repo)
    git(repo, "worktree", "add", "-q", other)
    before, exclude = tree(repo), (repo / ".git/info/exclude").read_bytes()
    for folder in (repo, other):
        run = game.run("init", "--local", "--for", "codex", "--json", cwd=folder / "[1] Game")
        assert run.result["commit"] == [] and (folder / "[1] Game" / PACKAGE).exists()
    assert "To commit" not in game.run("init", "--hooks", env=ON_PATH).out
    assert (repo / ".claude/settings.local.json").exists() and not (repo / SETTINGS).exists()
    assert git(repo, "status", "--porcelain") == ""
    game.run("uninstall")
    assert tree(repo) == before and git(other, "status", "--porcelain") == ""
    game.run("uninstall", cwd=other)
    assert (repo / ".git/info/exclude").read_bytes() == exclude


def test_what_git_ignores_is_not_listed_to_commit(bare):
    bare.write(".gitignore", ".claude/\n")
    commit(bare.path)
    assert bare.run("init", "--hooks", "--json").result["commit"] == [PACKAGE]


def test_a_home_folder_in_git_is_not_taken_for_the_projects_repository(new_game, tmp_path):
    game = new_game("home/Game", bridge=False)
    (tmp_path / "home/.git").mkdir()
    (tmp_path / "home/.claude").mkdir()
    game.run("init", "--hooks")
    assert set(os.listdir(tmp_path / "home")) == {".git", ".claude", "Game"} and not tree(tmp_path / "home/.claude")
    assert (game.path / SETTINGS).exists()
