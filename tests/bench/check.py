"""`check` on a generated project, against replaying response files with csc. `--large` adds ten times the size."""

import itertools
import json
import os
import statistics
import sys
import tempfile
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(1, str(Path(__file__).resolve().parents[1]))

from harness import PROGRAM, Game, until
from standin import Editor
from standin.toolchain import DOTNET_ENV, SERVER
from timing import FLOOR, floor, in_turns, milliseconds, process, report

from bridge_py import Bridge, platform

# Each refers to all before it. The last has no definition, as most of a real game's code has none.
ASSEMBLIES = ["Big.Base", "Big.World", "Big.Rules", "Big.Screens", "Assembly-CSharp"]
FILE_LINES = 200
METHOD = """
        public int Step{n}(int amount, string label)
        {{
            var total = amount + seen.Count;
            foreach (var pair in seen.Where(entry => entry.Value > {n}))
            {{
                total += pair.Key.Length > label.Length ? pair.Value : Mathf.Max(total, {n});
            }}
            seen[$"{{label}}:{{total}}"] = other.Work{callee}(total);
            if (total % 7 == 0) Debug.Log(label + total);
            return total;
        }}
"""


def script(layer, index, files):
    """Each class calls one in the assembly before it, so each public method has a caller elsewhere."""
    callee = f"{max(0, layer - 1)}_{(index + 1) % files}"
    steps = "".join(METHOD.format(n=n, callee=callee) for n in range(15))
    return f"""using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Big
{{
    public class Part{layer}_{index} : MonoBehaviour
    {{
        readonly Dictionary<string, int> seen = new Dictionary<string, int>();
        public Part{callee} other;

        public int Work{layer}_{index}(int amount)
        {{
            var scale = 1000;
            var sum = amount * scale;
            return sum + seen.Count;
        }}
{steps}    }}
}}
"""


class Project:
    def __init__(self, folder, lines, compiled_files=100):
        """`csc` replays only the files that Unity compiled. `check` finds the others by itself."""
        self.game = game = Game(folder / f"Game{lines}", folder / "home", bridge=False)
        self.files = lines // FILE_LINES // len(ASSEMBLIES)
        for layer, name in enumerate(ASSEMBLIES[:-1]):
            game.write(f"Assets/L{layer}/{name}.asmdef", json.dumps({"name": name, "references": ASSEMBLIES[:layer]}))
        # Unity compiles once and closes, so that nothing else runs beside the measurements.
        self.write_scripts(min(self.files, compiled_files))
        editor = Editor(game.path, env={"HOME": str(folder / "home")}).start(timeout=600)
        assert not editor.settle()["failed"]
        editor.quit()
        self.write_scripts(self.files)
        self.lines = sum(path.read_text().count("\n") for path in game.path.glob("Assets/L*/*/*.cs"))
        data = json.loads(next(game.path.glob("Library/Bee/*-inputdata.json")).read_text())
        data = data["ScriptCompilationBuildProgram.Data.ScriptCompilationData"]
        self.csc = [f"{data['DotnetRuntimePath']}/dotnet", "exec", f"{data['DotnetRoslynPath']}/csc.dll"]
        self.dag = next(game.path.glob("Library/Bee/artifacts/*.dag"))
        os.environ.update(DOTNET_ENV, DOTNET_HOST_PATH=self.csc[0])
        self.numbers = itertools.count(1001)

    def write_scripts(self, files):
        for layer, index in itertools.product(range(len(ASSEMBLIES)), range(files)):
            self.game.write(f"Assets/L{layer}/F{index // 20}/Part{layer}_{index}.cs", script(layer, index, files))

    def edit(self, old="scale = 1000;", new="scale = {};", index=1):
        """In the first assembly, on which all others depend."""
        text = script(0, index, self.files)
        assert old in text
        self.game.write(f"Assets/L0/F{index // 20}/Part0_{index}.cs", text.replace(old, new.format(next(self.numbers))))

    def edit_signature(self):
        self.edit("Work0_1(int amount)", "Work0_1(int amount, int extra{} = 0)")

    def edit_type(self):
        self.edit("public class Part0_1 :", "[System.ComponentModel.DefaultValue({})] public class Part0_1 :")

    def add_script(self):
        number = next(self.numbers)
        self.game.write(f"Assets/L0/New{number}.cs", f"namespace Big {{ public class New{number} {{ }} }}")

    def check(self):
        process([PROGRAM, "check", "--timeout", "1200"], self.game.path)

    def replay(self, names, shared=True):
        """Into a copy of the outputs, each assembly against the fresh references of those before it."""
        out = self.game.path / "Replay"
        out.mkdir(exist_ok=True)
        for name in names:
            text = (self.dag / f"{name}.rsp").read_text()
            for other in names:
                for ending in (".dll", ".ref.dll"):
                    text = text.replace(
                        f"Library/Bee/artifacts/{self.dag.name}/{other}{ending}", f"Replay/{other}{ending}"
                    )
            (out / "replay.rsp").write_text(text)
            process(
                [*self.csc, "/nostdlib", "/noconfig", *(SERVER if shared else []), "@Replay/replay.rsp"], self.game.path
            )

    def stop_service(self):
        if pid := self.game.service().get("pid"):
            (self.game.folder / "compiler/service.json").unlink()
            until(lambda: not platform.is_running(pid))

    def megabytes(self, field="VmRSS"):
        """Known only on Linux."""
        status = Path(f"/proc/{self.game.service()['pid']}/status")
        lines = status.read_text().splitlines() if status.exists() else []
        return next((int(line.split()[1]) / 1024 for line in lines if line.startswith(field)), float("nan"))

    def processor_seconds(self):
        """The service's, which other work on the machine does not inflate. Known only on Linux."""
        stat = Path(f"/proc/{self.game.service()['pid']}/stat")
        return sum(map(int, stat.read_text().split()[13:15])) / 100 if stat.exists() else float("nan")


def then(*steps):
    return lambda: [step() for step in steps]


def compare(title, project, edit, names, rounds):
    """Each side gets an edit of its own. The compiler server is warm."""
    cases = {"check": then(edit, project.check), "csc -shared": then(edit, lambda: project.replay(names))}
    in_turns(cases, 1)
    times = in_turns(cases, rounds)
    report(title, times)
    print(f"check is {statistics.median(times['csc -shared']) / statistics.median(times['check']):.1f} times as fast")


def cold(project):
    print(f"\nThe first check, which also builds the service: {milliseconds(project.check):.0f} ms")
    times = {"check, starting the service": [], "plain csc, all five": [], "plain csc, one": []}
    for _ in range(2):
        project.stop_service()
        for samples, work in zip(
            times.values(),
            (project.check, lambda: project.replay(ASSEMBLIES, False), lambda: project.replay(ASSEMBLIES[:1], False)),
            strict=True,
        ):
            samples.append(milliseconds(work))
    report("Cold", times)


def growth(project):
    bridge, sizes = Bridge(project.game.path), []
    for number in range(1, 1001):
        project.edit_signature() if number % 50 == 0 else project.edit(index=number % 40)
        assert bridge.check()
        if number % 200 == 0:
            sizes.append(f"{project.megabytes():.0f}")
    print(f"\nResident after each 200 of 1,000 edits: {', '.join(sizes)} MB. Peak: {project.megabytes('VmHWM'):.0f} MB")


def scale(project):
    project.stop_service()
    took = milliseconds(project.check) / 1000
    print(
        f"\n{project.lines:,} lines, cold: {took:.1f} s, {project.processor_seconds():.1f} s of processor", flush=True
    )
    cases = {FLOOR: floor, "nothing changed": project.check, "edit inside a method": then(project.edit, project.check)}
    report("Warm", in_turns(cases, 15))
    for name, edit in (("public signature", project.edit_signature), ("new script", project.add_script)):
        before = project.processor_seconds()
        report("Warm", in_turns({name: then(edit, project.check)}, 3))
        print(f"{(project.processor_seconds() - before) / 4:.2f} s of processor each")
    for path in project.game.path.glob("Assets/L0/New*.cs"):
        path.unlink()
    print(f"Resident: {project.megabytes():.0f} MB. Peak: {project.megabytes('VmHWM'):.0f} MB")


def main():
    with tempfile.TemporaryDirectory() as folder:
        project = Project(Path(folder), 100_000)
        try:
            cold(project)
            scale(project)
            compare("An edit inside a method; csc replays that assembly", project, project.edit, ASSEMBLIES[:1], 10)
            compare("A public method's signature; csc replays all five", project, project.edit_signature, ASSEMBLIES, 3)
            compare("The worst case: a change to a type's header", project, project.edit_type, ASSEMBLIES, 3)
            growth(project)
            if "--large" in sys.argv:
                project.stop_service()
                project = Project(Path(folder), 1_000_000, compiled_files=1)
                scale(project)
        finally:
            project.stop_service()
            project.game.close()


if __name__ == "__main__":
    main()
