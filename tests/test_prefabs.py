"""The prefab commands. What they change is saved, opened again and read back."""

import pytest
from authoring import MENU, Author
from harness import SCENE

GOBLIN, CAMP, CHIEF = (f"Assets/Prefabs/{name}.prefab" for name in ("Goblin", "Made/Camp", "Made/Chief"))


@pytest.fixture(scope="module")
def shared(shared_game):
    author = Author(shared_game())
    return author, author.file(GOBLIN)


@pytest.fixture
def author(shared):
    """With two saved instances, Guard and Scout."""
    author, prefab = shared
    author.editor.do("open_prefab")
    author.reset()
    (author.game.path / GOBLIN).chmod(0o644)
    (author.game.path / GOBLIN).write_bytes(prefab)
    for made in (author.game.path / "Assets/Prefabs/Made").glob("*"):
        made.unlink()
    author.editor.do("refresh")
    author.do("prefab instantiate", prefab=GOBLIN, name="Guard", position="1,2,3")
    author.do("prefab instantiate", prefab=GOBLIN, name="Scout", save=True)
    return author


def strength(author, *things):
    return [author.values(thing, "Enemy")["strength"] for thing in things]


def overrides(author, thing="Guard"):
    items = author.do("prefab info", target=thing)["overrides"]["items"]
    return [(item["kind"], item["path"], item.get("property")) for item in items]


def customise(author):
    author.set("Guard", "Enemy", strength=20)
    author.do("object move", object="Guard/Body", scale="2")
    author.do("component add", object="Guard", type="Rigidbody", values={"mass": 3})
    author.do("object create", name="Hat", parent="Guard/Body")
    author.do("component remove", object="Guard/Body", component="MeshFilter")


def test_an_instance_is_one_undo_step_and_follows_its_prefab_after_reopening(author):
    made, unsaved = author.cli(f"prefab instantiate {GOBLIN} --position -4,0,1.5")
    assert made.startswith("Created Goblin (1) (id ") and made.endswith(f"from {GOBLIN}.") and SCENE in unsaved
    assert author.editor.do("undo_stack")[-1] == "unity-bridge prefab instantiate"
    author.editor.do("undo")
    assert "Goblin (1)" not in author.paths()
    author.editor.do("redo")
    author.set("Guard", "Enemy", strength=20)
    author.reopen()
    author.set(GOBLIN, "Enemy", strength=3)
    assert strength(author, "Goblin (1)", "Guard") == [3, 20] and author.dirty() == []
    assert author.do("object get", object="Goblin (1)")["position"] == [-4, 0, 1.5]
    assert b"Body" not in author.file()


def test_info_lists_each_kind_of_override_and_changes_nothing(author):
    customise(author)
    author.reopen()
    before = author.snapshot()
    assert author.cli("prefab info Guard/Body") == [
        f"Guard is an instance of {GOBLIN}.",
        "5 overrides:",
        "  Guard#Enemy.strength = 20  (prefab: 8)",
        "  Guard/Body#Transform.m_LocalScale = 2,2,2  (prefab: 1,1,1)",
        "  + Guard#Rigidbody",
        "  + Guard/Body/Hat",
        f"  - {GOBLIN}:Body#MeshFilter",
    ]
    assert "4 more" in author.cli("prefab info Guard --limit 1")[-1]
    lines = author.cli(f"prefab info {GOBLIN}")
    assert "type = Regular" in lines and lines[-3:] == ["2 instances in the open scenes:", "  Guard", "  Scout"]
    assert overrides(author, "Scout") == [] and author.snapshot() == before


def test_apply_reaches_every_instance_saves_only_the_prefab_and_can_be_undone(author):
    customise(author)
    scene, prefab, world = author.file(), author.file(GOBLIN), author.world()
    lines = author.cli("prefab apply Guard")
    assert lines[0] == f"Applied 5 overrides of Guard to {GOBLIN}:" and lines[-2] == f"Saved {GOBLIN}."
    assert author.file() == scene and SCENE in lines[-1]
    author.editor.do("undo")
    assert (author.file(GOBLIN), author.world()) == (prefab, world)
    author.do("prefab apply", object="Guard")
    author.reopen()
    assert overrides(author) == [] and strength(author, GOBLIN, "Scout") == [20, 20]
    assert author.paths("Scout") == ["Scout", "Scout/Body", "Scout/Body/Hat"]
    assert author.values("Scout", "Rigidbody")["m_Mass"] == 3
    assert author.do("object get", object="Scout/Body")["components"] == ["Transform", "MeshRenderer"]
    assert [author.do("object get", object=name)["position"] for name in (GOBLIN, "Guard")] == [[0, 0, 0], [1, 2, 3]]


def test_revert_drops_all_but_name_and_place_and_can_be_undone(author):
    plain = author.world()
    customise(author)
    customised, prefab = author.world(), author.file(GOBLIN)
    assert author.cli("prefab revert Guard")[0] == "Reverted 5 overrides of Guard:"
    assert author.world() == plain
    author.editor.do("undo")
    assert author.world() == customised
    author.editor.do("redo")
    author.reopen()
    assert (author.world(), author.file(GOBLIN)) == (plain, prefab)
    assert author.cli("prefab revert Guard") == ["Guard has no such overrides."] and author.dirty() == []


def test_a_removed_child_is_an_override_that_reverts_and_applies(author):
    author.do("object destroy", object="Guard/Body")
    author.reopen()
    assert author.cli("prefab revert Guard")[1] == f"  - {GOBLIN}:Body"
    assert author.paths("Guard") == ["Guard", "Guard/Body"]
    author.do("object destroy", object="Guard/Body")
    author.do("prefab apply", object="Guard")
    author.reopen()
    assert author.paths("Scout") == ["Scout"]


def test_one_component_or_property_goes_alone(author):
    customise(author)
    author.do("object move", object="Guard/Body", position="0,1,0")
    author.do("prefab apply", object="Guard", component="Enemy")
    author.do("prefab apply", object="Guard/Body", component="Transform", property=["m_LocalPosition"])
    author.do("prefab revert", object="Guard/Body", component="Transform", property=["m_LocalScale"])
    author.reopen()
    assert [kind for kind, *_ in overrides(author)] == ["added", "added", "removed"]
    body = author.do("object get", object="Scout/Body")
    assert (strength(author, "Scout"), body["position"], body["scale"]) == ([20], [0, 1, 0], [1, 1, 1])
    author.refused("prefab apply", "added_component", object="Guard", component="Rigidbody")
    author.refused(
        "prefab revert", "default_override", object="Guard", component="Transform", property=["m_LocalPosition"]
    )
    assert "Guard" in author.refused("prefab revert", "not_the_root", object="Guard/Body")


def test_create_nests_instances_and_links_the_object(author):
    author.do("object create", name="Base")
    author.do("object parent", object="Guard", parent="Base")
    author.set("Guard", "Enemy", strength=20)
    scene = author.file()
    assert author.cli(f"prefab create Base {CAMP}")[0] == f"Created {CAMP}. Base is now an instance of it."
    assert author.file() == scene and author.editor.do("undo_stack")[-1] == "unity-bridge prefab create"
    author.reopen()
    assert author.cli(f"prefab hierarchy {CAMP}") == [
        f"{CAMP}  [Transform]",
        f"{CAMP}:Guard  [Transform, Enemy]  (from {GOBLIN})",
        f"{CAMP}:Guard/Body  [Transform, MeshFilter, MeshRenderer]",
    ]
    author.do("object create", name="Tail", parent=GOBLIN)
    assert "Base/Guard/Tail" in author.paths() and strength(author, "Base/Guard") == [20]
    assert overrides(author, "Base") == [] and author.do("prefab info", target=CAMP)["nested"] == [GOBLIN]
    assert author.do("prefab apply", object=f"{CAMP}:Guard")["saved"] == [GOBLIN, CAMP]
    assert strength(author, "Scout") == [20] and overrides(author, f"{CAMP}:Guard") == []


def test_a_reference_to_the_scene_stays_on_the_instance_and_is_named(author):
    author.do("object create", name="Base", component=["Gadget"])
    author.set("Base", "Gadget", friend="Player")
    assert "  Base#Gadget.friend = Player  (prefab: null)" in author.cli(f"prefab create Base {CAMP}")
    author.do("object move", object="Base", scale="2")
    lines = author.cli("prefab apply Base")
    assert lines[0].startswith("Applied 1 override ") and "Still overridden" in lines[2] and "friend" in lines[3]
    author.reopen()
    assert [author.values(thing, "Gadget")["friend"] for thing in ("Base", CAMP)] == ["Player", None]


def test_a_value_behind_a_managed_reference_is_an_override_too(author):
    author.do("component add", object=GOBLIN, type="Gadget", values={"chain": {"$type": "Link", "weight": 1}})
    author.set("Guard", "Gadget", **{"chain.weight": 5})
    assert author.cli("prefab revert Guard")[1] == "  Guard#Gadget.managedReferences[0].weight = 5"
    assert author.values("Guard", "Gadget")["chain.weight"] == 1


def test_a_child_in_a_prefab_asset_becomes_a_nested_prefab(author):
    assert author.do("prefab create", object=f"{GOBLIN}:Body", path=CAMP)["saved"] == [CAMP, GOBLIN]
    author.do("object create", name="Eye", parent=CAMP)
    assert author.paths("Guard") == ["Guard", "Guard/Body", "Guard/Body/Eye"] and author.dirty() == []


@pytest.mark.parametrize(
    ("source", "option", "kind", "size"),
    [("Guard", "variant", "Variant", 5), ("Guard", "unpack", "Regular", 1), (GOBLIN, "variant", "Variant", 5)],
)
def test_a_variant_follows_its_base_and_an_unpacked_prefab_does_not(author, source, option, kind, size):
    author.set("Guard", "Enemy", strength=20)
    assert "--variant" in author.refused(
        "prefab create", "is_a_prefab" if source == GOBLIN else "prefab_instance", object=source, path=CHIEF
    )
    author.do("prefab create", object=source, path=CHIEF, **{option: True})
    author.do("object move", object=f"{GOBLIN}:Body", scale="5")
    author.reopen()
    assert author.do("prefab info", target=CHIEF)["type"] == kind
    assert author.do("object get", object=f"{CHIEF}:Body")["scale"] == [size] * 3
    assert strength(author, CHIEF) == [8 if source == GOBLIN else 20]
    assert author.do("prefab info", target="Guard")["prefab"] == (GOBLIN if source == GOBLIN else CHIEF)


def test_overwriting_is_asked_for_and_keeps_the_instances(author):
    prefab = author.file(GOBLIN)
    assert "--overwrite" in author.refused("prefab create", "exists", object="Goblin", path=GOBLIN)
    assert author.file(GOBLIN) == prefab
    author.set("Goblin", "Enemy", strength=4)
    assert author.do("prefab create", object="Goblin", path=GOBLIN, overwrite=True)["replaced"]
    author.reopen()
    assert strength(author, "Guard") == [4] and author.do("object get", object="Guard")["position"] == [1, 2, 3]


def test_a_prefab_never_comes_to_contain_itself(author):
    author.do("prefab create", object=GOBLIN, path=CHIEF, variant=True)
    author.do("prefab instantiate", prefab=CHIEF, parent="Guard")
    prefab = author.file(GOBLIN)
    author.refused("prefab instantiate", "cyclic_prefab", prefab=CHIEF, parent=f"{GOBLIN}:Body")
    author.refused("prefab apply", "cyclic_prefab", object="Guard")
    author.refused("prefab create", "cyclic_prefab", object="Guard", path=GOBLIN, unpack=True, overwrite=True)
    author.refused("prefab create", "cyclic_prefab", object=CHIEF, path=GOBLIN, variant=True, overwrite=True)
    assert author.file(GOBLIN) == prefab and author.do("prefab info", target="Guard")["prefab"] == GOBLIN


def test_what_unity_would_ask_about_or_lose_is_refused(author):
    author.set("Guard", "Enemy", strength=20)
    prefab = author.file(GOBLIN)
    author.refused("prefab apply", "not_an_instance", object="Player")
    author.refused("prefab create", "prefab_instance", object="Guard/Body", path=CAMP, unpack=True)
    author.refused("prefab create", "bad_path", object="Player", path="../Player.prefab")
    author.refused("prefab instantiate", "not_a_prefab", prefab=SCENE)
    author.editor.do("open_prefab", path=GOBLIN, edited=prefab.decode())
    author.refused("prefab apply", "unsaved_changes", object="Guard")
    author.editor.do("open_prefab")
    (author.game.path / GOBLIN).chmod(0o444)
    author.refused("prefab apply", "read_only", object="Guard")
    assert author.file(GOBLIN) == prefab and not (author.game.path / CAMP).exists()


def test_an_object_with_a_missing_script_is_not_made_a_prefab(author):
    author.do("scene open", scene=MENU)
    author.game.edit(SCENE, "guid: 381e999b", "guid: 00000000")
    author.do("scene open", scene=SCENE)
    assert "Goblin" in author.refused("prefab create", "missing_script", object="Goblin", path=CAMP)


def test_apply_keeps_an_edit_of_the_file_that_unity_had_not_seen(author):
    author.do("object move", object="Guard/Body", scale="2")
    author.game.edit(GOBLIN, "strength: 8", "strength: 11")
    author.do("prefab apply", object="Guard")
    assert b"strength: 11" in author.file(GOBLIN) and b"{x: 2, y: 2, z: 2}" in author.file(GOBLIN)


def test_an_instance_whose_prefab_is_gone_says_so_and_keeps_its_overrides(author):
    author.set("Guard", "Enemy", strength=20)
    author.do("scene save")
    files = {path: path.read_bytes() for path in (author.game.path / GOBLIN).parent.glob("Goblin.*")}
    for path in files:
        path.unlink()
    author.editor.do("refresh")
    author.refused("prefab revert", "missing_prefab", object="Guard")
    author.reopen()
    author.do("object create", name="Other", save=True)
    for path, content in files.items():
        path.write_bytes(content)
    author.editor.do("refresh")
    author.reopen()
    assert strength(author, "Guard") == [20]


def test_play_mode_takes_an_instance_with_a_warning_and_refuses_the_rest(author):
    author.set("Guard", "Enemy", strength=20)
    author.do("play")
    author.do("pause")
    assert "will be lost" in author.do("prefab instantiate", prefab=GOBLIN, name="Ghost")["warning"]
    author.refused("prefab apply", "play_mode", object="Guard")
    author.refused("prefab create", "play_mode", object="Player", path=CAMP)
    author.do("stop")
    assert "Ghost" not in author.paths() and overrides(author) == [("value", "Guard#Enemy", "strength")]


def test_version_1_creates_describes_and_lists(author):
    def ask(action, **params):
        request = {"prefabAction": action, "prefabPath": CAMP, **params}
        return author.game.exchange({"id": f"v1-{action}", "action": "manage-prefabs", "params": request})

    author.do("object parent", object="Scout", parent="Guard")
    author.do("object deactivate", object="Guard")
    assert ask("get-info")["status"] == "error"
    assert "search-inactive" in ask("create", objectName="Guard")["error"]
    made = ask("create", objectName="Guard", searchInactive="true", unlinkIfInstance="true")["prefabResult"]
    expected = {"rootObjectName": "Camp", "instanceName": "Guard", "componentCount": 2, "childCount": 2}
    assert made.items() >= (expected | {"wasUnlinked": True, "wasReplaced": False}).items()
    listed = ask("get-hierarchy")["prefabResult"]
    assert [
        (item["path"], item["isNestedRoot"], item["nestingDepth"], item["assetPath"]) for item in listed["items"]
    ] == [
        ("Camp", False, 0, CAMP),
        ("Camp/Body", False, 0, CAMP),
        ("Camp/Scout", True, 1, GOBLIN),
        ("Camp/Scout/Body", False, 1, GOBLIN),
    ]
    described = author.game.run("manage-prefabs", "--action", "get-info", "--prefab-path", CAMP, "--json").result
    assert (described["prefabType"], described["rootComponentTypes"]) == ("Regular", ["UnityEngine.Transform", "Enemy"])
    assert "get-hierarchy" in author.cli(f"manage-prefabs --action list --prefab-path {CAMP}", code=2)[0]


def test_apply_can_reach_a_nested_prefab_past_the_override_around_it(author):
    author.do("object create", name="Base")
    author.do("object parent", object="Guard", parent="Base")
    author.set("Guard", "Enemy", strength=20)
    author.do("prefab create", object="Base", path=CAMP)
    author.set("Guard", "Enemy", strength=30)
    message = author.refused("prefab apply", "not_its_prefab", object="Base", component="Transform", to=GOBLIN)
    assert CAMP in message
    result = author.do("prefab apply", object="Guard", component="Enemy", property=["strength"], to=GOBLIN)
    assert result["saved"] == [GOBLIN, CAMP]
    author.reopen()
    assert strength(author, "Scout", "Base/Guard", f"{CAMP}:Guard") == [30, 30, 30]
    assert overrides(author, "Base") == overrides(author, f"{CAMP}:Guard") == []


def test_a_reference_to_an_added_component_is_not_applied_alone(author):
    author.do("component add", object=GOBLIN, type="Gadget")
    author.do("component add", object="Guard/Body", type="Enemy")
    author.set("Guard", "Gadget", foe="Guard/Body", friend="Guard/Body")
    author.refused("prefab apply", "bad_reference", object="Guard", component="Gadget", property=["foe"])
    author.do("prefab apply", object="Guard", component="Gadget", property=["friend"])
    assert author.values("Scout", "Gadget")["friend"] == "Scout/Body"


def test_a_prefab_that_is_copied_over_keeps_what_refers_to_it(author):
    author.do("object create", name="Base", component=["Enemy"])
    author.set("Base", "Enemy", strength=3)
    author.do("prefab create", object="Base", path=CAMP)
    author.do("component add", object="Player", type="Gadget", values={"foe": GOBLIN})
    author.do("scene save")
    author.do("asset copy", asset=CAMP, to=GOBLIN, overwrite=True)
    author.reopen()
    assert author.values("Player", "Gadget")["foe"] == f"{GOBLIN}#Enemy"
    assert strength(author, "Guard") == [3] and author.do("object get", object="Guard")["position"] == [1, 2, 3]


def test_a_prefabs_root_keeps_the_name_of_its_file(author):
    author.refused("component set", "prefab_root", object=GOBLIN, component="GameObject", values={"m_Name": "Orc"})


def test_an_instance_keeps_its_kind_of_transform(author):
    author.refused("component add", "prefab_instance", object="Guard", type="Image")
