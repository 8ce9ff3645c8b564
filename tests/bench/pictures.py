"""screenshot, record and profiler hierarchy. The stand-in draws in software, so its share says nothing of a GPU."""

import shutil
import tempfile
from pathlib import Path

from harness import PROGRAM, ROOT, Game
from timing import FLOOR, floor, in_turns, process, report

from bridge_py import Bridge


def main():
    with tempfile.TemporaryDirectory() as folder:
        game = Game(Path(folder, "Game"), Path(folder, "home"))
        shutil.copy(ROOT / "tests/probes/PictureProbe.cs", game.path / "Assets")
        try:
            measure(game.launch(tick_ms=4, game_view_size=[1920, 1080]))
        finally:
            game.close()


def measure(game):
    def command(line):
        return {line: lambda: process([PROGRAM, *line.split()], game.path)}

    cases = command("screenshot a.png") | command("screenshot b.png --compare a.png")
    cases |= command("screenshot c.png --object Player")
    report("Pictures of a 1920x1080 Game view", in_turns({FLOOR: floor} | cases, 10))

    bridge = Bridge(game.path)
    assert bridge.call("play")
    report("A recording, with its encoding", in_turns(command("record --seconds 2 --fps 10"), 3))

    game.editor.do("call", method="PictureProbe.Begin")
    game.editor.do("call", method="PictureProbe.SetMarkers", args=[200])
    assert bridge.call("profiler-enable")
    frame = game.editor.stats()["frame"]
    game.editor.wait_for(lambda stats: stats["frame"] > frame + 300)
    assert bridge.call("profiler-disable") and bridge.call("stop")
    cases = command("profiler hierarchy") | command("profiler hierarchy --frames 300")
    report("Reading frames of 200 samples", in_turns({FLOOR: floor} | cases, 5))
