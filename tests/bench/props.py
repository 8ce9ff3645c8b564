"""What some commands need before and after them, untimed. Each prop yields a job's id, or nothing."""

import contextlib
import shutil

from harness import until
from sizes import LOGS
from steps import passed


@contextlib.contextmanager
def finished_job(doors, large):
    job = doors.bridge.start("wait-for", seconds=0)
    until(lambda: (doors.game.folder / f"response-{job}.json").exists())
    yield job


@contextlib.contextmanager
def running_job(doors, large):
    yield doors.bridge.start("wait-for", seconds=600)


@contextlib.contextmanager
def full_console(doors, large):
    flood(doors.game, LOGS if large else 100)
    yield


def flood(game, entries):
    if (lacking := entries - game.editor.stats()["console_count"]) > 0:
        game.editor.do("log", message="Entry {i} of a long run", count=lacking, timeout=600)
    until(lambda: game.run("get-status").code == 0)


@contextlib.contextmanager
def package_put_back(doors, large):
    yield
    shutil.rmtree(doors.game.path / "Packages/com.unity.ugui")
    passed(doors.bridge.compile())


@contextlib.contextmanager
def launched_again(doors, large):
    game = doors.game
    yield
    until(lambda: not game.editor.running)
    game.launch(play_reloads=False)


PROPS = {
    "wait": finished_job,
    "cancel": running_job,
    "clear-console": full_console,
    "package-embed": package_put_back,
    "quit-editor": launched_again,
}
