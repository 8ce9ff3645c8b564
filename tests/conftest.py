import pytest
from harness import Game


@pytest.fixture
def new_game(tmp_path):
    """Makes projects whose Editors and callers end with the test."""
    games = []

    def make(name="Game", **options):
        games.append(Game(tmp_path / name, tmp_path / "home", **options))
        return games[-1]

    yield make
    for game in games:
        game.close()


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
