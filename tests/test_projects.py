"""A command reaches the project that it is meant for, and only its main Editor."""

import pytest
from harness import until
from standin import Editor


def messages(game):
    return [row["message"] for row in game.editor.stats()["console"]]


def test_each_command_reaches_only_the_named_or_nearest_project(new_game):
    game, game2, worktree = new_game("Game"), new_game("Game2"), new_game("Game/.worktrees/Game")
    game.launch()
    for other in (game2, worktree):
        run = game.run("log", "lost", cwd=other.path / "Assets")
        assert run.code == 3 and str(other.path) in run.err
    worktree.launch()
    game.run("log", "nearest", cwd=worktree.path / "Assets/Scripts")
    game.run("log", "flag", "--project", "../../", cwd=worktree.path)
    game.run("log", "variable", cwd=game2.path, env={"UNITY_BRIDGE_PROJECT": str(game.path)})
    game.run("--project", worktree.path, "log", "flag wins", env={"UNITY_BRIDGE_PROJECT": str(game.path)})
    assert (messages(game), messages(worktree)) == (["flag", "variable"], ["nearest", "flag wins"])


def test_a_folder_that_is_no_project_is_wrong_usage_and_is_left_untouched(game, tmp_path):
    (tmp_path / "empty").mkdir()
    assert game.run("compile", cwd=tmp_path / "empty").code == 2
    run = game.run("compile", "--project", game.path / "Assets")
    assert run.code == 2 and "ProjectVersion.txt" in run.err
    assert not list((tmp_path / "empty").iterdir())


def test_init_lets_the_repositorys_root_find_its_one_project(new_game, tmp_path):
    (tmp_path / "repo/.git").mkdir(parents=True)
    game = new_game("repo/client/Game").launch()
    game.greet("Oops")
    run = game.run("compile", cwd=tmp_path / "repo")
    assert run.code == 1 and run.out.startswith("client/Game/Assets/Scripts/Player.cs(16,16)")
    new_game("repo/Tools")
    run = game.run("status", cwd=tmp_path / "repo")
    assert run.code == 2 and "client/Game, Tools" in run.err


@pytest.mark.parametrize("role", ["import_worker", "clone", "secondary_process"])
def test_a_helper_process_leaves_the_folder_alone(closed, role):
    closed.post({"id": "abc", "action": "get-status"})
    stats = closed.launch(ready=False, **{role: True}).editor.wait_for(lambda stats: stats["ticks"] > 100)
    assert "UnityAgentBridge.Editor" in stats["loaded"]
    assert [path.name for path in closed.folder.iterdir()] == ["command.json"]


def test_a_worker_that_comes_and_goes_does_not_disturb_the_editor(game):
    game.run("log", "before")
    instance = game.state()["instance"]
    with Editor(game.path, import_worker=True):
        assert game.green()["generation"] == 1
    beat = game.state()["beat"]
    until(lambda: game.state()["beat"] > beat)
    assert (game.state()["instance"], game.state()["pid"]) == (instance, game.editor.pid)
    assert "before" in game.run("console").out


@pytest.mark.parametrize("culture", ["tr-TR", "de-DE", "ko-KR"])
def test_the_editors_culture_a_legacy_code_page_and_an_odd_path_change_nothing(new_game, culture):
    game = new_game("Mein Spiel İ 게임", probes=True).launch(culture=culture)
    legacy = {"PYTHONIOENCODING": "cp1252", "LC_ALL": "C"}
    game.write("Assets/Scripts/Ünïcode & Co/게임.cs", "class İş { int x = 게임; }")
    run = game.run("compile", env=legacy)
    assert run.code == 1 and "Assets/Scripts/Ünïcode & Co/게임.cs(1,20): error CS0103" in run.out
    game.write("Assets/Scripts/Ünïcode & Co/게임.cs", "class İş { }")
    game.green()
    assert game.run("echo", "-1.5", "--json").result["x"] == -1.5
    assert game.exchange({"id": "I", "action": "echo", "params": {"X": "1.5", "TIMES": "2"}})["result"]["times"] == 2
    assert game.run("log", "x", "--type", "WARNING").code == 0
