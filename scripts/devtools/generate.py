"""Rewrite the generated files: the package's .meta files, the built-in catalog and the command reference."""

import json
import tempfile
import uuid
from pathlib import Path

from standin import Editor, create_project

from bridge_py import Bridge
from bridge_py.catalog import BUILTIN

from .bootstrap import ROOT
from .package import PACKAGE
from .reference import command_reference

REFERENCE = ROOT / "references/commands.md"
IMPORTERS = {
    ".cs": "MonoImporter",
    ".asmdef": "AssemblyDefinitionImporter",
    ".json": "PackageManifestImporter",
    ".rsp": "DefaultImporter",
}


def main(arguments: list[str]) -> int:
    write_metas()
    with (
        tempfile.TemporaryDirectory() as folder,
        Editor(create_project(Path(folder, "Game")), log_file=f"{folder}/Editor.log") as editor,
    ):
        Path(BUILTIN).write_text(published_catalog(editor), newline="\n")
    REFERENCE.write_text(command_reference(), newline="\n")
    return 0


def published_catalog(editor: Editor) -> str:
    """The built-in commands, as the real package describes them."""
    path = editor.project / ".agents-unity-bridge/catalog.json"
    editor.wait_for(lambda stats: path.exists() or stats["safe_mode"])
    # Fails with the compiler's errors if the package did not load.
    Bridge(editor.project).status()
    commands = [spec for spec in json.loads(path.read_bytes())["commands"] if spec["group"] != "Project"]
    return json.dumps({"commands": commands}, indent=1) + "\n"


def imported_paths() -> list[Path]:
    """Unity skips hidden names and those that end in a tilde."""
    return [
        path
        for path in sorted(PACKAGE.rglob("*"))
        if not any(part.startswith(".") or part.endswith("~") for part in path.relative_to(PACKAGE).parts)
    ]


def write_metas() -> None:
    """A GUID is drawn once and then kept. Unity ignores a file without one in a package installed from git."""
    for path in imported_paths():
        meta = path.with_name(path.name + ".meta")
        if path.suffix == ".meta":
            if not path.with_suffix("").exists():
                path.unlink()
        elif not meta.exists():
            importer = (
                "folderAsset: yes\nDefaultImporter"
                if path.is_dir()
                else IMPORTERS.get(path.suffix, "TextScriptImporter")
            )
            body = f"fileFormatVersion: 2\nguid: {uuid.uuid4().hex}\n{importer}:\n  externalObjects: {{}}\n"
            if path.suffix == ".cs":
                body += (
                    "  serializedVersion: 2\n  defaultReferences: []\n  executionOrder: 0\n  icon: {instanceID: 0}\n"
                )
            meta.write_text(body + "  userData: \n  assetBundleName: \n  assetBundleVariant: \n", newline="\n")
