"""Options, exit codes and output."""

import errno
import io
import os
import re
import signal
import sys

import pytest
from harness import BROKEN_LINE, PLAYER, ROOT, until

from bridge_py.catalog import builtin_commands
from bridge_py.cli import main

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals or a terminal")


def test_five_endings_have_five_exit_codes_and_one_envelope_each(game):
    runs = [game.run("--json", "compile")]
    game.greet("Oops")
    runs += [game.run("compile", env={"UNITY_BRIDGE_JSON": "1"}), game.run("compile", "--nope", "--json")]
    game.hold("compile")
    game.greet('"New"')
    still = game.run("compile", "--timeout", "1", "--json")
    game.editor.kill()
    runs += [game.run("compile", "--json"), still, game.run("wait", still.json["id"], "--json")]
    assert [run.code for run in runs] == [0, 1, 2, 3, 4, 5]
    assert [run.json["outcome"] for run in runs] == [
        "done",
        "done",
        "not_run",
        "not_run",
        "pending",
        "unknown",
    ]
    assert all(run.json["code"] and run.json["error"] and not run.err for run in runs[1:])
    assert still.seconds < 2.5


@pytest.mark.parametrize(
    ("args", "hint"),
    [
        ("complie", "Did you mean compile?"),
        ("compile --frce", "--force"),
        ("log x --type 3", "'log', 'warning', 'error'"),
        ("log", "MESSAGE"),
        ("console --limit 0", "x>=1"),
        ("console --clear --type error", "no filter"),
        ("compile --timeout soon", "'soon' is not a valid"),
        ("compile --timeout nan", "finite"),
        ("compile --format xml", "'github'"),
        ("compile --watch --detach", "--detach"),
    ],
)
def test_wrong_usage_fails_before_anything_is_sent_and_says_what_is_valid(closed, args, hint):
    run = closed.run(*args.split())
    assert (run.code, run.out) == (2, "") and hint in run.err
    assert not closed.folder.exists()


def test_a_projects_own_command_gets_flags_help_and_validation_from_the_catalog(probed, tmp_path):
    run = probed.run("echo", "-2.5", "--press", "Page-Up", "--project", probed.path, "--json", cwd=tmp_path)
    assert run.result == {"x": -2.5, "times": 1, "press": "PageUp", "pad": ""}
    assert "[tab|page-up]" in probed.run("echo", "--help").out
    assert "Give the parameters back." in probed.run("--help").out
    assert probed.run("echo", "--times", "10").code == probed.run("echo", "--press", "1").code == 2
    assert probed.run("log", "the built-in one").code == 0
    assert "already has the name 'log'" in probed.run("console").out


def test_a_new_command_can_be_called_as_soon_as_the_gate_is_green(game):
    game.write("Assets/Editor/Probe.cs", (ROOT / "tests/probes/ProbeCommands.cs").read_text())
    game.green()
    assert game.run("echo").code == 0


def test_github_format_gives_escaped_annotations_with_repository_paths(new_game, tmp_path):
    (tmp_path / "repo/.git").mkdir(parents=True)
    game = new_game("repo/Game").launch()
    game.write("Assets/a,b.cs", "#error 100% ::wrong\n")
    run = game.run("compile", "--format", "github")
    assert run.code == 1
    assert (
        run.out.splitlines()[0]
        == "::error file=Game/Assets/a%2Cb.cs,line=1,col=8,title=CS1029::#error: '100%25 ::wrong'"
    )


def test_paths_open_from_wherever_the_caller_stands(game, tmp_path):
    game.greet("Oops")
    (tmp_path / "away").mkdir()
    for cwd in (game.path / "Assets/Core", tmp_path, tmp_path / "away"):
        path = game.run("compile", "--project", game.path, cwd=cwd).out.partition("(16,16)")[0]
        assert (cwd / path).samefile(game.path / PLAYER)


def test_hundreds_of_errors_stay_under_8_kb_and_the_output_says_how_to_get_the_rest(game):
    game.write("Assets/Many.cs", "class Many {\n" + "".join(f"int f{n} = missing{n};\n" for n in range(400)) + "}")
    run = game.run("compile")
    shown = run.out.count("CS0103")
    assert run.code == 1 and len(run.out) < 8192 and shown > 20
    assert f"... and {400 - shown} more errors; --full lists them." in run.out
    envelope = game.run("compile", "--json")
    assert len(envelope.out) < 8192 and envelope.result["error_count"] == 400
    assert game.run("compile", "--full").out.count("CS0103") == 400
    status = game.run("status").out
    assert len(status) < 8192 and "errors:     400" in status


def test_quiet_verbose_and_debug(game):
    assert game.run("compile", "--quiet").out == ""
    debug = game.run("--debug", "get-status").err
    assert all(f"{label}: " in debug for label in ("project lookup", "request", "response"))
    game.greet('"New"')
    assert re.search(r"importing \d+ ms, compiling \d+ ms, reloading \d+ ms", game.run("compile", "--verbose").err)
    game.greet("Oops")
    run = game.run("compile", "--quiet")
    assert BROKEN_LINE in run.out and run.err == ""


@posix
def test_on_a_terminal_a_long_wait_shows_the_phase_and_elapsed_time(game):
    screen, terminal = os.openpty()
    game.hold("compile")
    game.greet('"New"')
    call = game.start("compile", stderr=terminal)
    shown = b""
    while b"1 s  Unity is compiling" not in shown:
        shown += os.read(screen, 1000)
    game.editor.do("release")
    assert call.finish().out.startswith("Compiled and loaded")
    os.close(screen)
    os.close(terminal)


@posix
def test_watch_gates_each_save_and_exits_with_the_last_verdict(game):
    call = game.start("compile", "--watch")
    assert call.stdout.readline().startswith("Up to date")
    game.greet('"New"')
    assert call.stdout.readline().startswith("Compiled and loaded")
    game.greet("Oops")
    assert call.stdout.readline() == BROKEN_LINE + "\n"
    until(lambda: not list((game.folder / "leases").iterdir()))
    call.send_signal(signal.SIGINT)
    assert call.finish().code == 1


def test_a_reader_that_stops_early_does_not_change_the_verdict(game):
    game.greet("Oops")
    reader, writer = os.pipe()
    os.close(reader)
    assert game.run("compile", stdout=writer).code == 1
    os.close(writer)


def test_every_command_has_help_without_an_editor_or_a_project(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("UNITY_BRIDGE_PROJECT", raising=False)
    for name, spec in builtin_commands().items():
        assert main.run([name, "--help"]) == 0 and spec["help"] in " ".join(capsys.readouterr().out.split())
    assert main.run(["--version"]) == 0 and capsys.readouterr().out.startswith("unity-bridge ")


@pytest.mark.skipif(sys.platform == "win32", reason="limits the size of a file")
def test_output_that_cannot_be_written_never_passes_for_a_verdict(closed, tmp_path):
    import resource

    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    with open(tmp_path / "out.json", "w") as file:
        assert closed.run("list", "--json", stdout=file, preexec_fn=no_room).code == 5
        assert closed.run("status", "--json", stdout=file, preexec_fn=no_room).code == 3
    assert (tmp_path / "out.json").read_text() == ""


def test_a_pipe_that_closes_as_on_windows_leaves_the_verdict(monkeypatch):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "stdout", Closed())
    assert main.run(["list", "compile"]) == 0 and main.run(["list", "nothing"]) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a working directory")
def test_a_deleted_working_directory_is_named(closed, tmp_path, monkeypatch):
    (gone := tmp_path / "gone").mkdir()
    monkeypatch.chdir(gone)
    gone.rmdir()
    run = closed.run("status", cwd=".")
    assert run.code == 2 and "has been deleted" in run.err
