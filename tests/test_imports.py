"""Imports run one way, and a simple call loads little."""

import ast
import json
import subprocess
import sys
from importlib.util import resolve_name

import pytest
from harness import ROOT

# The parts of bridge_py, from the bottom up. Each may import only those in earlier rows.
LAYERS = [
    "errors results stacks version wording",
    "files inputs",
    "platform project",
    "mailbox",
    "catalog junit pictures unity",
    "docs install session",
    "assets compiler launch scenario",
    "client doctor",
    "many render",
    "hook selftest",
    "cli",
    "mcp_server",
    "__init__ __main__",
]
RANK = {part: rank for rank, row in enumerate(LAYERS) for part in row.split()}
# The MCP server runs the command line's handlers, and one of those starts it.
STARTS_THE_SERVER = ("cli/commands/doors.py", "mcp_server")
PACKAGE = ROOT / "bridge_py"


def part_of(file):
    return file.partition("/")[0].removesuffix(".py")


def imports():
    """Each file with each other part that it names: at its top, inside a function, or only for its types."""
    for path in PACKAGE.rglob("*.py"):
        file, package = path.relative_to(PACKAGE).as_posix(), ".".join(path.parent.relative_to(ROOT).parts)
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                start = "." * node.level + (node.module or "") if isinstance(node, ast.ImportFrom) else None
                for alias in node.names:
                    top, *rest = (f"{resolve_name(start, package)}.{alias.name}" if start else alias.name).split(".")
                    if top == "bridge_py" and (part := rest[0] if rest else "__init__") != part_of(file):
                        yield file, part if part in RANK else "__init__"


def test_every_part_has_a_layer():
    assert {part_of(path.relative_to(PACKAGE).as_posix()) for path in PACKAGE.rglob("*.py")} <= RANK.keys()


def test_imports_run_one_way():
    upwards = {(file, part) for file, part in imports() if RANK[part] >= RANK[part_of(file)]}
    assert upwards == {STARTS_THE_SERVER}


def test_rendering_sees_only_results_and_the_names_of_commands_and_paths():
    assert {part for file, part in imports() if part_of(file) == "render"} == {
        "results",
        "wording",
        "catalog",
        "project",
    }


@pytest.mark.parametrize("command", ["status", "compile", "log x"])
def test_simple_calls_import_nothing_heavy(game, command):
    code = f"import sys, bridge_py.cli.main as m; m.run({command.split()}); print(*sys.modules)"
    floor = "import sys, click, json; print(*sys.modules)"
    ours, base = (subprocess.check_output([sys.executable, "-c", c], cwd=game.path, text=True) for c in (code, floor))
    extra = set(ours.splitlines()[-1].split()) - set(base.split())
    assert not {name for name in extra if not name.startswith("bridge_py")}


def test_another_file_costs_no_parser_and_no_compiler():
    code = "import os, sys, bridge_py.__main__ as m; os._exit = lambda c: sys.exit(' '.join(sys.modules)); m.main()"
    event = json.dumps({"hook_event_name": "PostToolUse", "tool_input": {"file_path": "a.md"}})
    loaded = subprocess.run([sys.executable, "-c", code, "hook"], input=event, text=True, capture_output=True).stderr
    assert "bridge_py.hook" in loaded.split() and not {"click", "bridge_py.compiler"} & set(loaded.split())
