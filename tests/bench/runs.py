"""What `test` adds to the Editor's own time for a run, and how that grows with the number of tests."""

import tempfile
import time
from pathlib import Path

from harness import PROGRAM, Game
from timing import FLOOR, floor, in_turns, process, report

from bridge_py import Bridge

# Starts a run as the Test Runner window does, with no bridge involved.
BY_HAND = """using UnityEditor.TestTools.TestRunner.Api;
public static class ByHand
{
    public static void Run() => UnityEngine.ScriptableObject.CreateInstance<TestRunnerApi>()
        .Execute(new ExecutionSettings(new Filter { testMode = TestMode.EditMode }));
}
"""


def main():
    with tempfile.TemporaryDirectory() as folder:
        game = Game(Path(folder, "Game"), Path(folder, "home"))
        game.write("Assets/Tests/EditMode/ByHand.cs", BY_HAND)
        try:
            game.launch()
            for extra, rounds in ((0, 20), (1000, 5), (5000, 5)):
                grow(game, extra)
                measure(game, extra, rounds)
        finally:
            game.close()


def grow(game, tests):
    methods = "".join(f"[Test] public void T{n}() => Assert.AreEqual({n}, {n});\n" for n in range(50))
    classes = "".join(f"public class C{n} {{\n{methods}}}\n" for n in range(tests // 50))
    game.write("Assets/Tests/EditMode/Many.cs", "using NUnit.Framework;\n" + classes)
    game.green()


def measure(game, extra, rounds):
    def by_hand():
        runs = game.editor.stats()["test_runs"]
        game.editor.do("call", method="ByHand.Run")
        while game.editor.stats()["test_runs"] == runs:
            time.sleep(0.002)

    def command():
        return process([PROGRAM, "test"], game.path)

    bridge = Bridge(game.path)
    cases = {FLOOR: floor, "the Editor alone": by_hand, "Bridge.test()": bridge.test, "unity-bridge test": command}
    report(f"The sample's tests and {extra:,} more; {len(command())} bytes of output", in_turns(cases, rounds))
