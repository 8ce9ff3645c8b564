"""The two projects that are measured: the sample game, and the same grown large."""

import contextlib
import sys
import tempfile
from pathlib import Path

from harness import Game

# A smaller one is for trying the benchmark's own code.
SCRIPTS = 500 if "--tenth" in sys.argv else 5000
OBJECTS, LOGS = 10 * SCRIPTS, 20 * SCRIPTS
LARGE = f"{SCRIPTS:,} scripts among {10 * SCRIPTS:,} files"


@contextlib.contextmanager
def project(large=False):
    with tempfile.TemporaryDirectory() as folder:
        game = Game(Path(folder, "Game"), Path(folder, "home"))
        if large:
            grow(game)
        try:
            yield game
        finally:
            game.close()


def grow(game):
    """Each file gets a .meta at the first import, which makes 50,000."""
    for number in range(SCRIPTS):
        module = f"Assets/Modules/M{number % 40}"
        folder = f"{module}/Part{number // 400}"
        if number < 40:
            game.write(f"{module}/M{number}.asmdef", f'{{"name": "M{number}"}}')
        members = "".join(f"    public int Get{n}(int x) => x * {n} + {number};\n" for n in range(20))
        game.write(f"{folder}/C{number}.cs", f"public class C{number}\n{{\n{members}}}\n")
        for asset in range(4):
            game.write(f"{folder}/Data{number}-{asset}.txt", "")
