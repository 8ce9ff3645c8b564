import os
import signal

import pytest
from authoring import Author
from harness import Game

# A shell's background job ignores Ctrl-C, and every program that it starts would too.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--unity", metavar="PATH", help="Run the end-to-end tests in this Unity, and not in the stand-in.")


def pytest_configure(config):
    Game.real_unity = (path := config.getoption("unity")) and os.path.abspath(path)


def games_in(folder):
    games = []

    def make(name="Game", prebuilt=True, **options):
        games.append(Game(folder / name, folder / "home", prebuilt=prebuilt, **options))
        return games[-1]

    yield make
    for game in games:
        game.close()


@pytest.fixture
def new_game(tmp_path):
    """Makes projects whose Editors and callers end with the test."""
    yield from games_in(tmp_path)


@pytest.fixture(scope="module")
def shared_game(tmp_path_factory):
    """Like new_game, for a module's own fixture: one launch then serves all its tests."""
    yield from games_in(tmp_path_factory.mktemp("shared"))


@pytest.fixture
def closed(new_game):
    return new_game()


@pytest.fixture
def game(closed):
    return closed.launch()


@pytest.fixture
def probed(new_game):
    """A running game that also has the commands in probes/."""
    return new_game(probes=True).launch()


@pytest.fixture
def bare(new_game):
    """A project without the bridge."""
    return new_game(bridge=False)


@pytest.fixture(scope="module")
def shared_author(shared_game):
    return Author(shared_game())


@pytest.fixture
def author(shared_author):
    """The module's one Editor, with the sample game's scenes as they were."""
    return shared_author.reset()
