"""Creating, changing, copying, moving and deleting assets, without losing anything."""

import json

import pytest
from asset_work import CHECKER, GOBLIN, changed, files, good, loot, person, put, refused, reopen, workshop
from harness import SCENE

from bridge_py import Bridge


@pytest.fixture(scope="module")
def game(shared_game):
    return workshop(shared_game).launch(culture="de-DE", copy_saves_assets=True, single_saves_ask=True)


@pytest.fixture
def bridge(game):
    yield Bridge(game.path)
    game.editor.set(failing_asset_calls=[])
    assert not game.editor.stats()["dialogs"]


def material(bridge, path):
    assert bridge.call("asset-copy", asset=GOBLIN, to=path)
    return path


def guid_of(bridge, path):
    return bridge.call("asset-info", asset=path).result["guid"]


def test_values_and_import_settings_outlast_a_restart(new_game):
    game = workshop(new_game).launch()
    values = {"Drop Rate": 2.5, "rarity": "rare", "look": GOBLIN}
    assert good(game, "asset", "create", "Loot", "Assets/New/Deep/Axe", "--values", json.dumps(values)) == [
        "Created Assets/New/Deep/Axe.asset (Loot)",
        "dropRate = 2.5",
        "rarity = Rare",
        f"look = {GOBLIN}",
    ]
    good(game, "asset", "set", "Assets/New/Deep/Axe.asset", "prices", "3,4")
    good(game, "asset", "import-settings", CHECKER, "--values", '{"max texture size": 64, "textureType": "sprite"}')
    good(game, "material", "create", "Assets/New/Lava.mat", "--values", json.dumps({"Albedo": CHECKER}))
    good(game, "material", "set", "Assets/New/Lava.mat", "_Color", "#ff8800")
    game.editor.kill()
    game.launch()
    saved = good(game, "asset", "get", "Assets/New/Deep/Axe.asset")
    assert {"dropRate = 2.5", "rarity = Rare", f"look = {GOBLIN}", "prices[1] = 4"} <= set(saved)
    assert {"maxTextureSize = 64", "textureType = Sprite"} <= set(good(game, "asset", "import-settings", CHECKER))
    assert {"_Color = #ff8800", f"_MainTex = {CHECKER}"} <= set(good(game, "material", "get", "Assets/New/Lava.mat"))
    assert good(game, "asset", "validate")[0].startswith("No errors")


def test_each_command_saves_its_own_asset_alone(game, bridge):
    theirs = material(bridge, "Assets/Alone/Theirs.mat")
    person(game, "Tint", theirs)
    game.editor.do("dirty_scene")
    before = files(game)
    good(game, "asset", "create", "Loot", "Assets/Alone/A.asset")
    good(game, "asset", "set", "Assets/Alone/A.asset", "note", "1.5")
    good(game, "asset", "copy", "Assets/Alone/A.asset", "Assets/Alone/B.asset")
    good(game, "asset", "reserialize", "Assets/Alone/B.asset")
    assert changed(before, game) == {f"Assets/Alone/{name}.asset{end}" for name in "AB" for end in ("", ".meta")}
    assert bridge.call("material-get", material=theirs).result["dirty"]
    reopen(game)


def test_an_edit_is_one_named_undo_step(game, bridge):
    assert bridge.call("asset-create", type="Loot", path="Assets/Undone.asset")
    good(game, "asset", "set", "Assets/Undone.asset", "--values", '{"dropRate": 3, "note": "x"}')
    assert game.editor.do("undo_stack")[-1] == "unity-bridge asset set"
    game.editor.do("undo")
    lines = good(game, "asset", "get", "Assets/Undone.asset", "dropRate", "note")
    assert lines[1:3] == ["dropRate = 1", 'note = ""'] and "unsaved" in lines[3]


def test_a_wrong_value_or_type_leaves_nothing_behind(game, bridge):
    create = ("asset", "create", "Loot", "Assets/Never/Made.asset")
    assert "0 to 10" in refused(game, "bad_value", *create, "--values", '{"note": "x", "dropRate": 11}')
    assert "Did you mean Loot?" in refused(game, "no_such_type", "asset", "create", "Lot", create[3])
    assert "Homeless.cs" in refused(game, "no_script", "asset", "create", "Homeless", create[3])
    assert "component" in refused(game, "wrong_type", "asset", "set", SCENE, "m_Name", "x")
    refused(game, "imported_asset", "asset", "set", CHECKER, "m_Name", "x")
    game.editor.set(failing_asset_calls=["CopyAsset", "MoveAsset", "MoveAssetToTrash"])
    refused(game, "asset_failed", "asset", "copy", GOBLIN, "Assets/Never/Made/")
    refused(game, "asset_failed", "asset", "move", GOBLIN, "Assets/Never/Made/")
    refused(game, "asset_failed", "asset", "delete", GOBLIN, "--force")


@pytest.mark.parametrize(
    "path",
    ["../A.mat", "Assets/../A.mat", "Library/A.mat", "Assets/.hidden/A.mat", "Assets/cvs/A.mat", "Assets/A.asset",
     "Assets/nul.mat", "Assets/materials/A.mat", "Assets/Materials/goblin.mat", "Assets/Loot.cs/A.mat"],
)  # fmt: skip
def test_a_path_that_unity_would_not_keep_is_refused(game, bridge, path):
    before = files(game)
    assert bridge.call("asset-copy", asset=GOBLIN, to=path, overwrite=True).code == "bad_path"
    assert not changed(before, game) and not (game.path.parent / "A.mat").exists()


def test_nothing_is_written_through_a_link(game, bridge, tmp_path):
    (game.path / "Assets/Linked").symlink_to(tmp_path, target_is_directory=True)
    refused(game, "outside_project", "asset", "copy", GOBLIN, "Assets/Linked/A.mat")
    (game.path / "Assets/Linked").unlink()
    assert not list(tmp_path.iterdir())


def test_read_only_files_and_immutable_packages_stay_as_they_are(game, bridge):
    locked = material(bridge, "Assets/Locked/A.mat")
    (game.path / locked).chmod(0o444)
    refused(game, "read_only", "material", "set", locked, "Metallic", "1")
    refused(game, "read_only", "asset", "delete", "Assets/Locked")
    refused(game, "read_only", "asset", "reserialize", "Assets/Locked")
    (game.path / locked).chmod(0o644)
    (game.path / f"{locked}.meta").chmod(0o444)
    refused(game, "read_only", "asset", "import-settings", locked, "userData", "x")
    refused(game, "read_only", "asset", "copy", GOBLIN, locked, "--overwrite")
    package = "Packages/com.unity.test-framework"
    assert "package embed" in refused(game, "read_only", "asset", "move", f"{package}/package.json", "Assets/")
    refused(game, "read_only", "asset", "copy", GOBLIN, package)
    refused(game, "bad_path", "asset", "delete", "Assets")


def test_only_overwrite_replaces_and_references_survive_it(game, bridge):
    target = material(bridge, "Assets/Over/Target.mat")
    guid = guid_of(bridge, target)
    person(game, "Assign", "Player", target)
    copy = ("asset", "copy", "Assets/Materials/Player.mat", target)
    for command in (copy, ("material", "create", target), ("asset", "move", GOBLIN, target)):
        assert "--overwrite" in refused(game, "exists", *command)

    good(game, *copy, "--overwrite")
    assert good(game, "material", "get", target)[1:] == good(game, "material", "get", copy[2])[1:]
    assert "m_Name: Target" in (game.path / target).read_text()
    assert good(game, "material", "create", target, "--shader", "Unlit/Color", "--overwrite")[0].startswith("Replaced")
    assert "fileID: 10755" in (game.path / target).read_text()
    assert (guid_of(bridge, target), person(game, "Look", "Player")) == (guid, target)
    assert SCENE in refused(game, "asset_in_use", "asset", "move", GOBLIN, target, "--overwrite")
    reopen(game)


def test_a_move_keeps_references_and_an_open_scene(game, bridge):
    good(game, "asset", "move", "Assets/Materials", "Assets/Art/Looks")
    assert good(game, "asset", "references", "Assets/Art/Looks/Goblin.mat") == [SCENE]
    good(game, "asset", "move", "Assets/Art/Looks", "Assets/Materials")
    refused(game, "bad_path", "asset", "move", "Assets/Materials", "Assets/Materials/Inner")

    game.editor.do("dirty_scene")
    good(game, "asset", "move", SCENE, "Assets/Art")
    (scene,) = game.editor.stats()["scenes"]
    assert (scene["path"], scene["dirty"]) == ("Assets/Art/Main.unity", True)
    good(game, "asset", "move", scene["path"], SCENE)
    reopen(game)


def test_a_move_that_overwrites_trashes_the_old_asset_or_changes_nothing(game, bridge):
    new, old = material(bridge, "Assets/Swap/New.mat"), material(bridge, "Assets/Swap/Old.mat")
    guids = guid_of(bridge, new), guid_of(bridge, old)
    game.editor.set(failing_asset_calls=["MoveAssetToTrash"])
    refused(game, "asset_failed", "asset", "move", new, old, "--overwrite")
    game.editor.set(failing_asset_calls=[])
    good(game, "asset", "move", new, old, "--overwrite")
    assert guid_of(bridge, old) == guids[0] and (game.path / "Temp/Trash" / guids[1]).exists()
    assert {path.name for path in (game.path / "Assets/Swap").iterdir()} == {"Old.mat", "Old.mat.meta"}


def test_delete_refuses_what_is_used_open_or_unsaved(game, bridge):
    assert SCENE in refused(game, "asset_in_use", "asset", "delete", "Assets/Materials")
    refused(game, "asset_open", "asset", "delete", "Assets/Scenes", "--force")
    refused(game, "asset_open", "asset", "copy", "Assets/Scenes/Menu.unity", SCENE, "--overwrite")
    spare = material(bridge, "Assets/Doomed/Spare.mat")
    guid = guid_of(bridge, spare)
    person(game, "Assign", "Player", spare)
    assert SCENE in refused(game, "asset_in_use", "asset", "delete", spare)
    person(game, "Tint", spare)
    refused(game, "unsaved_changes", "asset", "delete", spare, "--force")
    good(game, "asset", "reserialize", spare, "--save")
    assert good(game, "asset", "delete", spare, "--force") == [f"Moved {spare} to the trash."]
    assert not list((game.path / "Assets/Doomed").iterdir())
    assert "_Metallic: 0.75" in (game.path / "Temp/Trash" / guid / "Spare.mat").read_text()
    reopen(game)


def test_a_prefab_that_is_being_edited_is_left_alone(game, bridge):
    prefab = "Assets/Prefabs/Goblin.prefab"
    game.editor.do("open_prefab", path=prefab, edited=(game.path / prefab).read_text())
    refused(game, "asset_open", "asset", "delete", prefab, "--force")
    refused(game, "asset_open", "asset", "reserialize", prefab, "--save")
    game.editor.do("open_prefab")
    assert "Name its asset" in refused(game, "no_such_asset", "asset", "delete", prefab + ".meta")


def test_someone_elses_unsaved_changes_are_written_only_on_request(game, bridge):
    theirs = material(bridge, "Assets/Theirs.mat")
    person(game, "Tint", theirs)
    refused(game, "unsaved_changes", "material", "set", theirs, "Smoothness", "1")
    refused(game, "unsaved_changes", "asset", "reserialize", theirs)
    refused(game, "unsaved_changes", "material", "create", theirs, "--overwrite")
    refused(game, "unsaved_changes", "asset", "move", theirs, "Assets/Moved.mat")
    assert "not included" in good(game, "asset", "copy", theirs, "Assets/Mine.mat")[1]
    assert "_Metallic" not in (game.path / theirs).read_text()
    good(game, "material", "set", theirs, "Smoothness", "1", "--save")
    assert "_Metallic: 0.75" in (game.path / theirs).read_text()


def test_an_edit_on_disk_is_not_overwritten_by_what_unity_held(game, bridge):
    path = loot(game, "Assets/Typed.asset", more="  note: first\n  gone: 1\n")
    assert "refresh" in refused(game, "not_imported", "asset", "get", path)
    bridge.refresh()
    assert "note = first" in good(game, "asset", "get", path)
    game.edit(path, "first", "second")
    assert good(game, "asset", "reserialize", path) == [path, "Reserialized 1 asset; 1 changed."]
    text = (game.path / path).read_text()
    assert "note: second" in text and "dropRate: 1" in text and "gone" not in text
    assert good(game, "asset", "reserialize", path) == ["Reserialized 1 asset; 0 changed."]
    game.edit(path, "second", "third")
    good(game, "asset", "set", path, "dropRate", "2")
    assert "note: third" in (game.path / path).read_text()


def test_reserializing_never_drops_a_field_whose_script_is_still_to_compile(game, bridge):
    path = loot(game, "Assets/Early.asset", more="  weight: 7\n")
    game.edit("Assets/Loot.cs", "public Loot next;", "public Loot next; public int weight")
    assert game.run("asset", "reserialize", path).out.endswith("Nothing was reserialized.\n")
    game.edit("Assets/Loot.cs", "int weight", "int weight;")
    assert good(game, "asset", "reserialize", path)[0] == path
    assert "weight: 7" in (game.path / path).read_text()


def test_reserializing_an_open_scene_raises_no_dialog(game, bridge):
    game.editor.do("dirty_scene")
    assert SCENE in refused(game, "unsaved_changes", "asset", "reserialize", "Assets/Scenes")
    reopen(game)
    game.edit(SCENE, "m_Name: Goblin", "m_Name: Hobgoblin")
    assert "Assets/Scenes/Menu.unity" in good(game, "asset", "reserialize", "Assets/Scenes")
    assert "m_Name: Hobgoblin" in game.editor.stats()["scenes"][0]["content"]


def test_import_settings_are_all_or_none(game, bridge):
    settings = ("asset", "import-settings", CHECKER)
    wrong = '{"isReadable": true, "m_UserData": "x", "textureType": "Image"}'
    assert "NormalMap" in refused(game, "bad_value", *settings, "--values", wrong)
    assert "Did you mean filterMode?" in refused(game, "no_such_property", *settings, "filter", "Point")
    assert {"isReadable = false", 'userData = ""'} <= set(good(game, *settings))
    before = files(game)
    assert good(game, *settings, "spritePivot", "0,0.25")[1:] == ["spritePivot = 0,0.25"]
    assert game.editor.do("undo_stack")[-1] == "unity-bridge asset import-settings"
    good(game, *settings, "m_UserData", "raw")
    assert changed(before, game) == {CHECKER + ".meta"}
    assert good(game, *settings, "userData")[1:] == ["userData = raw"]
    assert "m_SpritePixelsToUnits = 100" in good(game, *settings, "--raw")


def test_scripts_stay_put_while_the_game_runs_and_asset_edits_last(game, bridge):
    put(game, "Assets/Loose.cs", "class Loose { }")
    path = material(bridge, "Assets/Played.mat")
    assert bridge.play()
    refused(game, "play_mode", "asset", "delete", "Assets/Loose.cs")
    refused(game, "play_mode", "asset", "move", "Assets/Loose.cs", "Assets/Core")
    refused(game, "play_mode", "asset", "reserialize", path)
    good(game, "material", "set", path, "Metallic", "0.5")
    assert bridge.stop()
    assert "_Metallic = 0.5" in good(game, "material", "get", path)
    assert "unity-bridge compile" in good(game, "asset", "delete", "Assets/Loose.cs")[1]
    assert bridge.compile()


def test_an_atomic_batch_refuses_asset_edits(game, bridge):
    steps = [{"command": "asset-copy", "params": {"asset": GOBLIN, "to": "Assets/Atomic.mat"}}]
    run = game.run("batch", "--atomic", "--commands", json.dumps(steps))
    assert run.code in (2, 3) and not (game.path / "Assets/Atomic.mat").exists(), run


def test_an_edit_in_a_prefab_saves_nobody_elses_asset(game, bridge):
    person(game, "Tint", material(bridge, "Assets/Bystander.mat"))
    prefab, before = "Assets/Prefabs/Goblin.prefab", files(game)
    assert bridge.call("object-create", name="Hat", parent=prefab)
    assert changed(before, game) == {prefab}


def test_an_asset_that_changed_both_in_unity_and_on_disk_is_never_saved(game, bridge):
    path = material(bridge, "Assets/Both.mat")
    person(game, "Tint", path)
    game.edit(path, "m_Name: Both", "m_Name: Both\n  m_CustomRenderQueue: 2345")
    for command in (
        ("material", "set", path, "Smoothness", "1"),
        ("material", "set", path, "Smoothness", "1", "--save"),
        ("asset", "reserialize", path, "--save"),
        ("quit-editor", "--dirty", "save"),
    ):
        assert path in refused(game, "asset_conflict", *command)
    assert bridge.call("material-get", material=path).result["values"]["_Metallic"] == 0.75
    bridge.refresh()
    person(game, "Tint", path)
    good(game, "material", "set", path, "Smoothness", "1", "--save")


def test_unsaved_import_settings_do_not_overwrite_an_edited_meta_file(game, bridge):
    assert bridge.call("asset-copy", asset=CHECKER, to="Assets/Both.png")
    person(game, "TouchImporter", "Assets/Both.png")
    game.edit("Assets/Both.png.meta", "fileFormatVersion: 2", "fileFormatVersion: 2\nlabels: []")
    refused(game, "asset_conflict", "asset", "import-settings", "Assets/Both.png", "isReadable", "true", "--save")
    bridge.refresh()


def test_a_file_that_was_only_touched_is_no_conflict_after_a_refresh(game, bridge):
    path = material(bridge, "Assets/Touched.mat")
    person(game, "Tint", path)
    (game.path / path).touch()
    bridge.refresh()
    good(game, "asset", "reserialize", path, "--save")
    assert "_Metallic: 0.75" in (game.path / path).read_text()


def test_the_preference_to_verify_saving_opens_no_dialog_and_stays_on(game, bridge):
    theirs, mine = material(bridge, "Assets/Asked.mat"), "Assets/Unasked.mat"
    person(game, "VerifySaving", "on")
    person(game, "Tint", theirs)
    assert bridge.call("asset-reserialize", assets=[material(bridge, mine)])
    assert "_Metallic" not in (game.path / theirs).read_text()
    assert bridge.call("asset-reserialize", assets=[theirs], save=True)
    assert bridge.call("material-set", material=mine, property="Metallic", value="1").result["saved"] == [mine]
    assert bridge.call("scene-save")
    assert person(game, "VerifiesSaving") == "True"
    person(game, "VerifySaving", "off")


def test_a_rename_may_change_only_the_case(game, bridge):
    guid = guid_of(bridge, material(bridge, "Assets/Cased/orc.mat"))
    good(game, "asset", "move", "Assets/Cased/orc.mat", "Assets/Cased/Orc")
    good(game, "asset", "move", "Assets/Cased", "Assets/CASED")
    assert guid_of(bridge, "Assets/CASED/Orc.mat") == guid
    found = {path for path in files(game) if path.lower().startswith("assets/cased")}
    assert found == {f"Assets/CASED{rest}{end}" for rest in ("", "/Orc.mat") for end in ("", ".meta")}
    refused(game, "bad_path", "asset", "copy", "Assets/CASED/Orc.mat", "Assets/CASED/orc.mat")


def test_delete_sees_a_reference_in_an_unsaved_asset(game, bridge):
    worn = material(bridge, "Assets/Worn.mat")
    assert bridge.call("asset-create", type="Loot", path="Assets/Wearer.asset")
    person(game, "Wear", "Assets/Wearer.asset", worn)
    assert "Wearer.asset" in refused(game, "asset_in_use", "asset", "delete", worn)
    assert bridge.call("asset-reserialize", assets=["Assets/Wearer.asset"], save=True)


def test_no_asset_is_created_where_unity_would_not_import_it(game, bridge):
    refused(game, "bad_path", "material", "create", "Assets/StreamingAssets/Lost.mat")


def test_removing_an_asset_sees_a_reference_in_a_file_that_was_just_written(game, bridge):
    needed, spare = loot(game, "Assets/Needed.asset"), loot(game, "Assets/Spare.asset")
    bridge.refresh()
    first = loot(game, "Assets/First.asset", needed)
    assert first in refused(game, "asset_in_use", "asset", "delete", needed)
    second = loot(game, "Assets/Second.asset", spare)
    assert second in refused(game, "asset_in_use", "asset", "move", needed, spare, "--overwrite")


def test_a_refresh_never_loads_a_file_over_a_persons_edit(game, bridge):
    path = material(bridge, "Assets/Inspected.mat")
    original = (game.path / path).read_text()
    person(game, "Inspect", path)
    game.editor.settle()
    assert bridge.call("material-get", material=path).result["dirty"]
    game.edit(path, "m_Name: Inspected", "m_Name: Inspected\n  m_CustomRenderQueue: 2345")
    assert path in refused(game, "asset_conflict", "compile")
    game.write(path, original)
    assert bridge.refresh()
    good(game, "asset", "reserialize", path, "--save")
    assert "_Metallic: 0.75" in (game.path / path).read_text()
    game.edit(path, "0.75", "0.5")
    assert bridge.refresh()
