"""Run the benchmark."""

import subprocess
import sys

from .bootstrap import ROOT


def main(arguments: list[str]) -> int:
    return subprocess.call([sys.executable, str(ROOT / "tests/bench/run.py"), *arguments])
