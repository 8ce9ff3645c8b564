"""`asset validate` reads the files as they are, and asks Unity only what they do not show."""

import shutil

import pytest
from asset_work import CHECKER, GOBLIN, HEADER, files, good, guid, loot, pointer, put, reopen, workshop
from harness import SCENE

from bridge_py import Bridge

HERE = "Assets/Case"


@pytest.fixture(scope="module")
def game(shared_game):
    game = workshop(shared_game)
    put(game, "Assets/Renamed.cs", "class Other : UnityEngine.ScriptableObject { }")
    loot(game, "Assets/Sound.asset")
    game.write(f"{HERE}.meta", f"guid: {guid(HERE)}\n")
    (game.path / HERE).mkdir()
    return game.launch()


@pytest.fixture(autouse=True)
def tidy(game):
    yield
    shutil.rmtree(game.path / HERE)
    (game.path / HERE).mkdir()


def problems(game, *paths):
    before = files(game)
    result = Bridge(game.path).validate_assets(*paths).result
    assert files(game) == before
    return [(p["file"].removeprefix(HERE + "/"), p["line"], p["code"]) for p in result["errors"] + result["warnings"]]


def test_a_sound_project_is_one_line(game):
    package = (game.path / "Library/PackageCache").glob("com.unity.test-framework*/package.json.meta")
    outside = next(package).read_text().split("guid: ")[1][:32]
    fields = [
        f"  packaged: {{fileID: 4900000, guid: {outside}, type: 3}}",
        "  builtIn: {fileID: 10202, guid: 0000000000000000e000000000000000, type: 0}",
        "  own: {fileID: 11400000}",
        f"  note: 'typed by hand: {pointer('Assets/Gone')}'",
    ]
    loot(game, f"{HERE}/A.asset", "Assets/Sound.asset", "\n".join(fields) + "\n")
    game.write(f"{HERE}/Hidden~/NoMeta.txt", "")
    (line,) = good(game, "asset", "validate")
    assert line.startswith("No errors in ")


def test_missing_scripts(game):
    for name, script in {
        "Gone": pointer("Assets/Gone.cs"),
        "Empty": "{fileID: 0}",
        "Class": pointer("Assets/Renamed.cs"),
    }.items():
        put(game, f"{HERE}/{name}.asset", f"{HEADER}--- !u!114 &1\nMonoBehaviour:\n  m_Script: {script}\n")
    assert problems(game) == [(f"{name}.asset", 5, "missing_script") for name in ("Class", "Empty", "Gone")]


def test_broken_references_once_for_each_target(game):
    wrapped = pointer("Assets/Lost").replace(" type", "\n      type")
    more = (
        f"  again: {pointer('Assets/Gone')}\n  part: {pointer('Assets/Sound.asset', 7)}\n  list:\n  - {{fileID: 9}}\n"
    )
    more += f"  long: {wrapped}\n"
    loot(game, f"{HERE}/A.asset", "Assets/Gone", more)
    put(game, f"{HERE}/B.fbx", meta=f"ModelImporter:\n    second: {pointer('Assets/Gone')}\n")
    lines = [("A.asset", 6), ("A.asset", 8), ("A.asset", 10), ("A.asset", 11), ("B.fbx.meta", 4)]
    assert problems(game) == [(*place, "broken_reference") for place in lines]
    run = game.run("asset", "validate", f"{HERE}/A.asset")
    assert run.code == 1 and run.out.splitlines()[-1] == "4 errors in 1 asset."
    assert run.out.startswith(f"{HERE}/A.asset(6): error broken_reference: next names GUID {guid('Assets/Gone')}")
    assert good(game, "asset", "validate", "Assets/Scenes")[0].startswith("No errors")


def test_missing_duplicate_and_orphaned_meta_files(game):
    game.write(f"{HERE}/Bare.txt", "")
    game.write(f"{HERE}/Orphan.txt.meta", f"guid: {guid('orphan')}\n")
    game.write(put(game, f"{HERE}/Short.txt") + ".meta", "guid: 1234\n")
    for end in ("", ".meta"):
        shutil.copy(game.path / (GOBLIN + end), game.path / HERE)
    put(game, f"{HERE}/Merged.asset", f"{HEADER}<<<<<<< HEAD\n")
    assert problems(game, HERE) == [
        ("Bare.txt", 0, "missing_meta"),
        ("Goblin.mat.meta", 0, "duplicate_guid"),
        ("Merged.asset", 3, "merge_conflict"),
        ("Short.txt.meta", 0, "missing_guid"),
        ("Orphan.txt.meta", 0, "orphan_meta"),
    ]


def test_a_conflict_over_the_whole_file_is_found(game):
    """As git leaves it when the two sides differ in their line endings."""
    path = game.path / loot(game, f"{HERE}/A.asset")
    for file in (path, path.with_name("A.asset.meta")):
        file.write_text(f"<<<<<<< HEAD\n{file.read_text()}=======\n{file.read_text()}>>>>>>> other\n")
    game.write(put(game, f"{HERE}/Notes.txt"), "<<<<<<< HEAD\nNot an asset that Unity parses.\n")
    assert problems(game) == [("A.asset", 1, "merge_conflict"), ("A.asset.meta", 1, "merge_conflict")]


def test_the_disk_counts_although_unity_has_not_refreshed(game):
    original = (game.path / f"{GOBLIN}.meta").read_text()
    game.write(f"{GOBLIN}.meta", f"guid: {guid('another')}\n")
    found = problems(game)
    game.write(f"{GOBLIN}.meta", original)
    assert [(path, code) for path, _, code in found] == [(SCENE, "broken_reference")]


@pytest.mark.parametrize(("encoding", "eol"), [("utf-8", "\r"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_any_encoding_and_line_ending(game, encoding, eol):
    path = game.path / loot(game, f"{HERE}/Ü.asset", "Assets/Gone")
    for file in (path, path.with_name("Ü.asset.meta")):
        file.write_text(file.read_text(), encoding=encoding, newline=eol)
    assert problems(game) == [("Ü.asset", 6, "broken_reference")]


def test_what_could_not_be_read_never_looks_clean(game):
    put(game, f"{HERE}/Terrain.asset", "\0\0binary")
    assert "Terrain.asset" in good(game, "asset", "validate")[1]
    put(game, f"{HERE}/Level.unity", "\0\0binary")
    run = game.run("asset", "validate")
    assert run.code == 5 and "Level.unity" in run.err and "Force Text" in run.err
    assert game.run("asset", "validate", "Assets/Nowhere").code == 2


def test_an_object_that_an_importer_makes_is_looked_up_in_unity(game):
    bridge = Bridge(game.path)
    texture = bridge.call("asset-info", asset=CHECKER).result["guid"]
    entry = "  - {{fileID: {}, guid: " + texture + ", type: 3}}\n"
    more = f"  list:\n{entry.format(2800000)}{entry.format(77)}    m_RemovedComponents:\n  {entry.format(78)}"
    loot(game, f"{HERE}/A.asset", more=more)
    assert problems(game) == [("A.asset", 9, "broken_reference")]

    loot(game, f"{HERE}/A.asset", more=f"  part: {pointer(put(game, f'{HERE}/New.fbx'), 77)}\n")
    run = game.run("asset", "validate")
    assert run.code == 5 and "New.fbx" in run.err and "refresh" in run.err


def test_unsaved_scenes_are_named(game):
    game.editor.do("dirty_scene")
    assert good(game, "asset", "validate")[1] == f"Unsaved changes in {SCENE} are not included."
    reopen(game)


def test_without_an_editor_there_is_no_verdict(closed):
    assert closed.run("asset", "validate").code == 3
