"""`docs` on 30,000 generated entries, hits and misses, against the Python floor."""

import random
import sys
import tempfile
from pathlib import Path

sys.path.insert(1, str(Path(__file__).resolve().parents[1]))

from harness import PROGRAM
from standin import create_project
from timing import FLOOR, floor, in_turns, milliseconds, process, report

TYPES, MEMBERS, MODULES, ROUNDS = 3000, 9, 60, 40
WORDS = """Animation Asset Audio Blend Body Bounds Buffer Camera Clip Collider Color Command Curve Data Depth Event
Filter Force Frame Graph Handle Import Index Joint Layer Light Local Mask Material Mesh Mode Motion Offset Particle
Path Physics Pixel Probe Render Rigid Rotation Scale Scene Settings Shader Shadow Sprite State Target Terrain
Texture Time Vertex View Volume Weight World"""
QUESTIONS = {
    "Rigidbody.mass": 0,
    "Rigidbody": 0,
    "Wigidbody": 1,
    "Wigidbody.mas": 1,
    "RenderTextureSetings": 1,
    "mas": 1,
    "zzqqzzqq": 1,
}


def write_documentation(folder):
    """Names share their words, as Unity's do, which is the hard case for suggestions."""
    chance, words = random.Random(1), WORDS.split()

    def name():
        return "".join(chance.sample(words, chance.choice((2, 3, 3))))

    def member(id):
        summary = " ".join(chance.choices(words, k=14)).capitalize()
        return f'<member name="{id}"><summary><para>{summary}.</para></summary></member>\n'

    types = {"Rigidbody": None}
    while len(types) < TYPES:
        types[name()] = None
    modules = [[] for _ in range(MODULES)]
    for number, owner in enumerate(types):
        ids = [f"T:UnityEngine.{owner}", f"P:UnityEngine.{owner}.mass"]
        ids += [f"M:UnityEngine.{owner}.{name()}{n % 2 * 'At'}(System.Int32)" for n in range(MEMBERS - 1)]
        modules[number % MODULES] += map(member, ids)
    folder.mkdir(parents=True)
    for number, members in enumerate(modules):
        (folder / f"UnityEngine.Part{number}Module.xml").write_text(f"<doc><members>{''.join(members)}</members></doc>")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        project, unity = create_project(Path(scratch, "Game"), bridge=False), Path(scratch, "Unity")
        (project / "Library").mkdir()
        write_documentation(unity / "Editor/Data/Managed/UnityEngine")
        first = milliseconds(lambda: process([PROGRAM, "docs", "Rigidbody", "--unity", unity], project))
        cases = {FLOOR: floor}
        for name, code in QUESTIONS.items():
            label = f"docs {name} ({'miss' if code else 'hit'})"
            cases[label] = lambda name=name, code=code: process([PROGRAM, "docs", name], project, code)
        report(f"docs, {TYPES * (1 + MEMBERS):,} entries, indexed in {first:.0f} ms", in_turns(cases, ROUNDS))


if __name__ == "__main__":
    main()
