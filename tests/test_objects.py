"""Addresses, hierarchy and the object commands, with what every edit promises."""

import json
import random

import pytest
from authoring import MENU, Author
from harness import SCENE

PREFAB = "Assets/Cart.prefab"
ROOTS = ["Player", "Goblin", "Main Camera", "Canvas"]
EDITS = [
    ("object create", {"name": "Crate", "primitive": "cube", "parent": "Player", "component": ["Rigidbody"]}),
    ("object duplicate", {"object": "Canvas", "position": "1,2,3"}),
    ("object destroy", {"object": "Canvas"}),
    ("object move", {"object": "Goblin", "position": "1,2,3", "rotation": "0,90,0", "scale": "2"}),
    ("object parent", {"object": "Goblin", "parent": "Main Camera"}),
    ("object rename", {"object": "Goblin", "name": "Chief"}),
    ("object deactivate", {"object": "Goblin"}),
    ("component add", {"object": "Goblin", "type": "Rigidbody", "values": {"mass": 3}}),
    ("component remove", {"object": "Goblin", "component": "Enemy"}),
    ("component set", {"object": "Player", "component": "Player", "property": "speed", "value": "1.5"}),
    ("component listen", {"object": "Cheer", "event": "onClick", "call": "Goblin.SetActive", "argument": "false"}),
]


@pytest.fixture
def cart(author):
    """A prefab with a child, and a saved instance of it."""
    author.do("object create", name="Cart")
    author.do("object create", name="Wheel", parent="Cart", component=["Gadget"])
    author.probe("MakePrefab", "Cart", PREFAB)
    author.reopen()
    return author


@pytest.mark.parametrize(("command", "params"), EDITS, ids=[command for command, _ in EDITS])
def test_an_edit_is_one_named_undo_step_that_is_unsaved_until_saved_and_then_lasts(author, command, params):
    author.probe("MoveByHand", "Player")
    author.do("scene save")
    before, file = author.world(), author.file()
    result = author.do(command, **params)
    after = author.world()
    assert after != before and result["unsaved"] == [SCENE] and author.file() == file
    assert author.editor.do("undo_stack") == ["Move by hand", f"unity-bridge {command}"]
    author.editor.do("undo")
    assert author.world() == before
    author.editor.do("redo")
    author.reopen()
    assert author.world() == after


def test_the_command_line_answers_in_short_lines(author):
    made, unsaved = author.cli("object create Crate --primitive cube --parent Player --position -1,2.5,3 --layer water")
    assert made.startswith("Created Player/Crate (id o") and unsaved.startswith(f"Unsaved: {SCENE}.")
    assert {"position = -1,2.5,3", "layer = Water", "active = true"} <= set(author.cli("object get Crate"))
    assert author.cli("object deactivate Crate --save") == ["Deactivated Player/Crate.", f"Saved {SCENE}."]
    assert author.cli("hierarchy Player") == ["Player", "Player/Crate  (inactive)"]
    assert author.cli("hierarchy Main: --depth 0")[0] == "Player  (+1 below)"
    assert "Player/Crate#Transform.m_LocalPosition = -1,2.5,3" in author.cli("hierarchy --properties")
    assert "--position takes 3 numbers" in author.cli("object move Crate --position 1,2", code=2)[0]


def test_placement_is_local_unless_the_worlds_is_asked_for(author):
    author.do("object move", object="Player", position="10,0,0")
    author.do("object move", object="Goblin", position="1,0,0")
    author.do("object parent", object="Goblin", parent="Player")
    assert author.do("object get", object="Goblin")["position"] == [-9, 0, 0]
    moved = author.do("object move", object="Goblin", position="12,0,0", world=True)
    assert (moved["position"], moved["world_position"]) == ([2, 0, 0], [12, 0, 0])
    author.do("object parent", object="Goblin", root=True, keep_local=True)
    assert author.do("object get", object="Goblin")["position"] == [2, 0, 0]


def test_reading_changes_nothing(cart):
    before, prefab = cart.snapshot(), cart.file(PREFAB)
    for thing in [*cart.paths(), *cart.paths(PREFAB)]:
        for name in cart.do("object get", object=thing)["components"]:
            cart.do("component get", object=thing, component=name, runtime=True, hidden=True)
        cart.do("component list", object=thing)
    cart.do("object find", component="Renderer")
    cart.do("scene list")
    assert (cart.snapshot(), cart.file(PREFAB), cart.dirty()) == (before, prefab, [])


def test_an_edit_that_changes_nothing_leaves_the_scene_clean(author):
    assert "unsaved" not in author.do("object activate", object="Player")
    assert (author.dirty(), author.editor.do("undo_stack")) == ([], [])


def test_a_command_that_fails_half_way_leaves_nothing(author):
    author.refused("object create", "cannot_add", name="Crate", component=["Rigidbody", "MonoBehaviour"])
    author.refused("component add", "bad_value", object="Goblin", type="Rigidbody", values={"mass": "heavy"})
    author.editor.do("redo")
    assert author.dirty() == [] and "Rigidbody" not in author.do("object get", object="Goblin")["components"]


def test_wrong_names_get_the_nearest_or_the_choices(author):
    assert "Did you mean Canvas/Cheer?" in author.refused("object get", "no_such_object", object="Cheers")
    assert "Did you mean Rigidbody?" in author.refused(
        "component add", "no_such_type", object="Goblin", type="Rigdbody"
    )
    assert "Respawn" in author.refused("object create", "bad_value", name="X", tag="Hero")
    assert "Water" in author.refused("object find", "bad_value", layer="Lava")
    assert "Enemy" in author.refused("component get", "no_such_component", object="Goblin", component="Light")
    author.refused("object parent", "bad_parent", object="Canvas", parent="Cheer")
    author.refused("component remove", "cannot_remove", object="Goblin", component="Transform")


def test_twins_are_refused_with_addresses_that_tell_them_apart(author):
    twin = author.do("object create", name="Goblin")
    assert twin["path"] == "Goblin[1]"
    message = author.refused("object destroy", "ambiguous_object", object="Goblin")
    assert "Goblin[0] (id " in message and f"Goblin[1] (id {twin['id']})" in message
    author.do("object destroy", object="Goblin[0]")
    assert author.do("object get", object="Goblin")["id"] == twin["id"]


def test_destroying_twice_does_not_reach_a_namesake(author):
    author.do("object create", name="Goblin", parent="Player")
    author.do("object destroy", object="Goblin")
    assert "Player/Goblin" in author.refused("object destroy", "no_such_object", object="Goblin")


def test_every_printed_path_leads_back_to_its_object(author):
    names = [
        "a",
        "a",
        "a/b",
        "b",
        "a[0]",
        "a[1]",
        "\\",
        "x\ny",
        "Main:a",
        "rig:Hips",
        "a#B",
        "Assets",
        "p.prefab",
        "é*",
    ]
    names += ["o123456-1", "Main", "q.unity", "Main.unity", "0" * 32]
    chance, ids = random.Random(5), []
    author.do("scene open", scene="Menu", additive=True)
    ids += [author.do("object create", name=name)["id"] for name in ("r.unity", "Menu.unity", "1" * 32, "Packages")]
    for name in names + chance.choices(names, k=50):
        place = (
            {"parent": chance.choice(ids)} if ids and chance.random() < 0.6 else {"scene": chance.choice([SCENE, MENU])}
        )
        ids.append(author.do("object create", name=name, **place)["id"])
    found = author.do("object find", limit=0)["objects"]
    assert {thing["id"] for thing in found} >= set(ids)
    for thing in found:
        assert thing["path"].isprintable() and not thing["path"].startswith("/")
        assert author.do("object get", object=thing["path"])["id"] == thing["id"], thing


def test_a_name_with_a_slash_is_found_as_typed_too(author):
    made = author.do("object create", name="On/Off", parent="Canvas")
    assert made["path"] == "Canvas/On\\/Off"
    assert author.do("object get", object="/Canvas/On/Off")["id"] == made["id"]


def test_the_scene_is_named_only_where_it_is_needed(author):
    author.do("scene open", scene="Menu", additive=True)
    assert author.do("object create", name="Player", scene="Menu")["unsaved"] == author.dirty() == [MENU]
    assert [path for path in author.paths() if ":" in path] == ["Main:Player", "Menu:Player"]
    assert author.do("object get", object=f"{MENU}:Player")["scene"] == MENU


@pytest.mark.parametrize("unity", ["2021.3", "6000.5"])
def test_an_id_outlasts_a_reload_but_never_a_restart(new_game, unity):
    author = Author(new_game(unity=unity))
    goblin = author.do("object get", object="Goblin")["id"]
    author.do("object move", object=goblin, scale="2")
    author.editor.do("request_reload")
    author.editor.settle()
    assert author.do("object move", object=goblin, scale="3", save=True)["saved"] == [SCENE]
    assert author.do("object get", object=goblin)["path"] == "Goblin"
    author.editor.quit()
    author.editor = author.game.launch().editor
    # Whichever object has the number now, the old run's tag keeps it from being hit.
    number = author.do("object get", object="Player")["id"].split("-")[1]
    author.refused("object destroy", "stale_id", object=f"{goblin.split('-')[0]}-{number}")


def test_find_combines_its_tests(author):
    author.do("object create", name="Old Crate", parent="Cheer", tag="Finish", layer="Water", primitive="cube")
    author.do("object deactivate", object="Canvas")

    def find(**tests):
        return [thing["path"] for thing in author.do("object find", **tests)["objects"]]

    crate = ["Canvas/Cheer/Old Crate"]
    assert (
        find(name="crate") == find(name="o*e") == find(tag="finish") == find(layer="4", component="Collider") == crate
    )
    assert find(path="**/Old*") == find(path="*/*/*") == find(path="Canvas/**/Cheer/*") == crate
    assert find(path="*") == ROOTS and find(path="Canvas/*") == ["Canvas/Cheer"]
    assert find(name="crate", tag="Player") == find(under="Player", name="crate") == find(path="*a" * 40) == []

    for name in ("Cheer", "a/b#c"):
        author.do("object create", name=name, parent="Canvas")
    assert find(path="Canvas/Cheer") == find(path="**/cheer") == ["Canvas/Cheer[0]", "Canvas/Cheer[1]"]
    assert find(path="*/Cheer[1]") == ["Canvas/Cheer[1]"]
    assert len(find(path="Canvas/Cheer/*e")) == len(find(path="Canvas/Cheer[0]/*e")) == 1
    assert find(path="Canvas/a/b#c") == find(path=r"Canvas/a\/b\#c") == [r"Canvas/a\/b\#c"]


def test_a_large_scene_is_paged_within_the_bound_and_no_page_skips_or_repeats(author):
    author.probe("Fill", 30, 100)
    lines = author.cli("hierarchy --limit 2000")
    assert len("\n".join(lines)) < 8192 and f"--offset {len(lines) - 1} " in lines[-1]
    everything = author.cli("hierarchy --limit 0 --full")
    assert len(everything) == len(set(everything)) == 3005
    pages = [author.do("object find", offset=offset, limit=1000)["objects"] for offset in range(0, 4000, 1000)]
    assert [thing["path"] for page in pages for thing in page] == everything
    [line] = author.cli("hierarchy --properties --json")
    assert len(line) < 8192 and json.loads(line)["result"]["total"] == 3005


def test_save_writes_the_agents_own_edits_but_not_a_persons_or_another_agents(author):
    author.do("object rename", object="Goblin", name="Chief")
    author.refused("component set", "bad_value", object="Chief", component="Enemy", values={"strength": "x"})
    assert author.do("object move", object="Chief", scale="2", save=True)["saved"] == [SCENE]
    assert b"Chief" in author.file() and author.dirty() == []

    author.do("object move", object="Chief", scale="3")
    author.probe("MoveByHand", "Player")
    author.do("object move", object="Chief", scale="4")
    assert "scene save" in author.refused("object move", "unsaved_changes", object="Chief", scale="5", save=True)
    author.do("scene save")
    author.do("object move", object="Chief", scale="6", agent="other")
    author.refused("object move", "unsaved_changes", object="Chief", scale="7", save=True)


def test_an_edit_never_overwrites_a_scene_that_changed_on_disk(author):
    author.game.edit(SCENE, "Goblin", "Ogre")
    assert "refresh" in author.refused("object create", "scene_changed", name="Crate")
    author.do("refresh")
    author.do("object create", name="Crate")
    author.game.edit(SCENE, "Ogre", "Troll")
    author.refused("object create", "scene_conflict", name="Barrel", save=True)


def test_an_edit_in_play_mode_says_that_it_will_be_lost(author):
    author.do("play")
    assert "will be lost" in author.cli("object create Crate")[-1] and "Crate" in author.paths()
    assert "Play Mode" in author.cli("object create Barrel --save", code=3)[0]
    author.probe("Keep", "Goblin")
    assert author.do("object get", object="Goblin")["scene"] == "DontDestroyOnLoad"
    author.do("stop")
    assert author.paths() == [*ROOTS, "Canvas/Cheer"] and author.dirty() == []


def test_edits_of_an_instance_are_overrides_that_outlast_saving(cart):
    prefab = cart.file(PREFAB)
    cart.do("object move", object="Wheel", position="0,1,0")
    cart.do("object deactivate", object="Wheel")
    cart.set("Wheel", "Gadget", label="spare")
    cart.do("component listen", object="Wheel", event="fired", call="Goblin.SetActive", argument="true")
    cart.do("object duplicate", object="Cart")
    edited = cart.world()
    cart.reopen()
    assert cart.world() == edited and cart.file(PREFAB) == prefab
    assert cart.do("object get", object="Cart (1)/Wheel")["prefab"] == PREFAB
    assert PREFAB in cart.refused("object parent", "prefab_instance", object="Cart/Wheel", root=True)


def test_a_prefab_asset_is_edited_and_saved_alone_without_being_opened(cart):
    cart.probe("MoveByHand", "Player")
    scene = cart.file()
    assert cart.cli(f"object create Seat --parent {PREFAB}") == [f"Created {PREFAB}:Seat.", f"Saved {PREFAB}."]
    cart.do("object parent", object=f"{PREFAB}:Seat", parent="Wheel")
    cart.do("object duplicate", object=f"{PREFAB}:Seat", name="Bench")
    cart.do("component add", object=PREFAB, type="Rigidbody")
    cart.set(cart.do("object get", object=f"{PREFAB}:Wheel")["id"], "Gadget", anchor="Bench")
    cart.do("object destroy", object=f"{PREFAB}:Wheel/Seat")
    assert cart.paths(PREFAB) == [PREFAB, f"{PREFAB}:Wheel", f"{PREFAB}:Wheel/Bench"]
    assert cart.values("Cart/Wheel", "Gadget", "anchor") == {"anchor": "Cart/Wheel/Bench#Transform"}
    assert cart.file() == scene and cart.editor.do("undo_stack") == ["Move by hand"]


def test_a_refused_edit_leaves_the_prefab_asset_as_it_was(cart):
    prefab, wheel = cart.file(PREFAB), f"{PREFAB}:Wheel"
    cart.refused("component add", "bad_value", object=wheel, type="Rigidbody", values={"mass": "x"})
    cart.refused("component set", "bad_reference", object=wheel, component="Gadget", values={"friend": "Main:Player"})
    cart.refused("object destroy", "prefab_root", object=PREFAB)
    cart.refused("object parent", "bad_parent", object="Goblin", parent=wheel)
    assert PREFAB in cart.refused("object get", "no_such_asset", object="Assets/Card.prefab:Wheel")
    cart.editor.do("open_prefab", path=PREFAB, edited=prefab.decode())
    cart.refused("object deactivate", "unsaved_changes", object=wheel)
    assert cart.file(PREFAB) == prefab


def test_a_copy_gets_a_free_name_in_a_scene_that_is_not_active(author):
    author.do("scene open", scene=MENU, additive=True)
    author.do("object create", name="Sign", scene="Menu")
    assert author.do("object duplicate", object="Sign")["path"] == "Sign (1)"


def test_a_move_to_another_scene_never_cuts_a_reference(author):
    author.do("scene open", scene=MENU, additive=True)
    author.do("object create", name="Shelf", scene="Menu")
    author.do("object create", name="Lamp", component=["Gadget"])
    author.do("object create", name="Bulb", parent="Lamp")
    author.set("Lamp", "Gadget", friend="Bulb", anchor="Player")
    for thing, field in (("Lamp", "anchor"), ("Bulb", "friend")):
        assert field in author.refused("object parent", "bad_reference", object=thing, parent="Shelf")
    author.set("Lamp", "Gadget", anchor=None)
    assert author.do("object parent", object="Lamp", parent="Shelf")["path"] == "Shelf/Lamp"
