"""Serialized values as people type them, in an Editor whose culture reads 1.5 as 15 and lowers I to a dotless i."""

import pytest
from authoring import Author

SKIN = "Assets/Materials/Goblin.mat"
TYPED = [
    ("armed", "on", {"armed": True}),
    ("charges", "255", {"charges": 255}),
    ("score", "9007199254740993", {"score": 9007199254740993}),
    ("Max Speed", "1.5", {"maxSpeed": 1.5}),
    ("precise", "0.1234567890123456", {"precise": 0.1234567890123456}),
    ("label", "[1,5] null", {"label": "[1,5] null"}),
    ("grade", "İ", {"grade": "İ"}),
    ("mood", "very angry", {"mood": "VeryAngry"}),
    ("senses", "everything", {"senses": "Everything"}),
    ("senses", "SIGHT,smell", {"senses": "Sight, Smell"}),
    ("sides", "everything", {"sides": "Everything"}),
    ("TINT", "#ff8800", {"tint": "#ff8800"}),
    ("aim", "(1.5, -2, 3e2)", {"aim": [1.5, -2, 300]}),
    ("cell.y", "4", {"cell.y": 4}),
    ("area", "1,2,3,4", {"area": [1, 2, 3, 4]}),
    ("box", "1,2,3,4,5,6", {"box": [1, 2, 3, 4, 5, 6]}),
    ("hits", "UI,water", {"hits": ["Water", "UI"]}),
    ("ramp", "[[0,0,1,1],[1,2.5,0,0]]", {"ramp": [[0, 0, 1, 1], [1, 2.5, 0, 0]]}),
    ("fade", '[[0,"red"],[1,"#0000ff80"]]', {"fade": [[0, "#ff0000"], [1, "#0000ff80"]]}),
    ("Stats.Max Health", "20", {"stats.maxHealth": 20}),
    ("levels", '[{"maxHealth": 1, "title": "a"}]', {"levels[0].maxHealth": 1, "levels[0].title": "a"}),
    ("counts", "3,4", {"counts[0]": 3, "counts[1]": 4}),
    ("counts.Array.data[1]", "5", {"counts[1]": 5}),
    ("skin", SKIN, {"skin": SKIN}),
    ("friend", "Cheer", {"friend": "Canvas/Cheer"}),
    ("foe", "Goblin", {"foe": "Goblin#Enemy"}),
    ("anchor", "Goblin#Transform", {"anchor": "Goblin#Transform"}),
    ("chain", '{"$type": "Link", "weight": 2}', {"chain.$type": "Gadget/Link", "chain.weight": 2, "chain.next": None}),
    ("ammo", "500", {"<Ammo>k__BackingField": 99}),
    ("enabled", "false", {"m_Enabled": False}),
]
WRONG = [
    ("mood", "5", "bad_value", "one of Calm, VeryAngry"),
    ("maxSpeed", "1,5", "bad_value", "a number such as 1.5"),
    ("maxSpeed", "1e60", "bad_value", "fits a float"),
    ("charges", "256", "bad_value", "fits its type"),
    ("score", "1.5", "bad_value", "a whole number"),
    ("share", "1.5", "bad_value", "from 0 to 1"),
    ("hits", "8", "bad_value", "layers such as"),
    ("tint", "ff88", "bad_value", "#ff8800"),
    ("ramp", "[[1]]", "bad_value", "2 or 4 numbers"),
    ("counts", "[1,", "bad_value", "not valid JSON"),
    ("counts.size", "2000000000", "bad_value", "0 to 100000"),
    ("counts[3]", "1", "no_such_property", "0 items"),
    ("maxSped", "1", "no_such_property", "Did you mean maxSpeed?"),
    ("skin", "Assets/Materials/Gobin.mat", "no_such_asset", SKIN),
    ("skin", "Assets/Scripts/Enemy.cs", "wrong_type", "holds no Material"),
    ("foe", "Main Camera", "no_such_component", "has no Enemy"),
    ("m_Script", "null", "read_only", "Unity's own"),
]


@pytest.fixture(scope="module")
def shared(shared_game):
    return Author(shared_game(), culture="tr-TR")


@pytest.fixture
def author(shared):
    shared.reset().do("component add", object="Player", type="gadget", save=True)
    return shared


def test_typed_values_are_read_back_after_reopening_and_can_be_written_as_read(author):
    for name, value, stored in TYPED:
        assert (
            author.do("component set", object="Player", component="Gadget", property=name, value=value)["values"]
            == stored
        )
    before = author.values("Player", "Gadget")
    author.reopen()
    assert author.values("Player", "Gadget") == before
    assert before.items() >= {"maxSpeed": 1.5, "foe": "Goblin#Enemy", "skin": SKIN}.items()
    author.set("Player", "Gadget", **{name: value for name, value in before.items() if "$" not in name})
    assert author.values("Player", "Gadget") == before


def test_a_wrong_value_is_refused_with_what_would_do_and_no_other_is_written(author):
    for name, value, code, hint in WRONG:
        values = {"armed": True, name: value}
        assert hint in author.refused("component set", code, object="Player", component="Gadget", values=values), name


@pytest.mark.parametrize("culture", ["de-DE", "ko-KR", "tr-TR"])
def test_numbers_mean_the_same_in_every_culture(author, culture):
    author.editor.set(culture=culture)
    author.editor.do("request_reload")
    author.editor.settle()
    assert author.cli("component set Player Gadget maxSpeed -1.5")[1] == "maxSpeed = -1.5"
    assert author.do("object move", object="Goblin", position="1.5,-2.25,1e3")["position"] == [1.5, -2.25, 1000]
    assert author.cli("component get Player Gadget maxSpeed") == ["maxSpeed = -1.5"]


def test_unitys_own_components_take_their_inspectors_names(author):
    author.set("Goblin", "Transform", Position=[1, 2, 3], rotation="0,90,0")
    assert author.set("Goblin", "GameObject", tag="finish", layer="UI") == {"m_TagString": "Finish", "m_Layer": "UI"}
    thing = author.do("object get", object="Goblin")
    assert (thing["position"], thing["rotation"], thing["tag"]) == ([1, 2, 3], [0, 90, 0], "Finish")
    guid = (author.game.path / "Assets/Materials/Player.mat.meta").read_text().split("guid: ")[1][:32]
    assert author.set("Goblin", "Renderer", **{"Materials[0]": guid}) == {
        "m_Materials[0]": "Assets/Materials/Player.mat"
    }


def test_a_reference_into_another_scene_is_refused_and_a_lost_one_shows(author):
    author.do("scene open", scene="Menu", additive=True)
    author.refused("component set", "bad_reference", object="Player", component="Gadget", values={"friend": "Title"})
    author.set("Player", "Gadget", friend="Goblin")
    author.do("object destroy", object="Goblin")
    assert author.values("Player", "Gadget", "friend", "foe") == {"friend": "<missing>", "foe": None}


def test_cycles_long_lists_and_long_texts_give_bounded_output_and_no_getter_runs(author):
    author.set("Player", "Gadget", counts=list(range(5000)), label="x\n" * 100_000, chain={"$type": "Link"})
    author.probe("Send", "Player", "Tie")
    values = author.values("Player", "Gadget")
    assert values["counts.size"] == 5000 and "4980 more items" in values["counts[20]"] and "secret" not in values
    assert "same instance" in values["chain.next"]
    assert "--limit" in author.values("Player", "Gadget", "counts")["$more"]
    lines = author.cli("component get Player Gadget --runtime --hidden")
    assert len("\n".join(lines)) < 8192 and "secret = 7" in lines and "a getter ran" not in str(lines)
    assert any(line.startswith('(runtime) known = {"self"') for line in lines)


def test_one_of_several_components_is_named_by_its_index(author):
    assert author.do("component add", object="Player", type="Gadget")["path"] == "Player#Gadget[1]"
    assert "Gadget[0], Gadget[1]" in author.refused(
        "component remove", "ambiguous_component", object="Player", component="Gadget"
    )
    author.set("Player", "Gadget[1]", label="second", enabled=False)
    assert author.cli("component list Player")[-2:] == ["Gadget[0]", "Gadget[1]  (disabled)"]
    author.do("component remove", object="Player", component="Gadget[0]")
    assert author.values("Player", "Gadget", "label") == {"label": "second"}


def test_a_required_component_comes_along_and_stays_while_it_is_needed(author):
    assert author.cli("component add Goblin Ballast")[0] == "Added Goblin#Ballast, and Rigidbody, which it requires."
    assert "only one" in author.refused("component add", "cannot_add", object="Goblin", type="Ballast")
    message = author.refused("component remove", "cannot_remove", object="Goblin", component="Rigidbody")
    assert "Ballast requires" in message
    author.editor.do("undo")
    assert not {"Ballast", "Rigidbody"} & set(author.do("object get", object="Goblin")["components"])


def test_a_missing_script_is_listed_found_and_removed(author):
    guid = (author.game.path / "Assets/Gadget.cs.meta").read_text().split("guid: ")[1][:32]
    author.game.edit("Assets/Scenes/Main.unity", guid, "1" * 32)
    author.do("refresh")
    assert [thing["path"] for thing in author.do("object find", component="MissingScript")["objects"]] == ["Player"]
    author.do("component remove", object="Player", component="MissingScript")
    author.reopen()
    assert author.do("object find", component="MissingScript")["total"] == 0


def test_a_listener_is_saved_once_and_runs_in_the_game(author):
    assert (
        author.cli("component listen Player rang Player.Count")[0]
        == "Player#Gadget.rang now calls Player#Gadget.Count."
    )
    assert author.do("component listen", object="Player", event="Gadget.rang", call="Player.Count")["added"] is False
    author.do("component listen", object="Player", event="rang", call="Player#Gadget.Count", argument="100")
    author.do("component listen", object="Player", event="rang", call="Player.Follow", argument="Goblin")
    author.do("component listen", object="Player", event="rang", call="Goblin.SetActive", argument="false")
    assert (
        author.do("component listen", object="Player", event="rang", call="Goblin.SetActive", remove=True)["removed"]
        == 1
    )
    author.reopen()
    author.do("play")
    author.probe("Ring", "Player", 5)
    assert author.values("Player", "Gadget", "score", "anchor") == {"score": 105, "anchor": "Goblin#Transform"}
    assert author.do("object get", object="Goblin")["active"]


def test_a_listener_that_could_not_run_is_refused(author):
    def refused(code, event, call, **more):
        return author.refused("component listen", code, object="Player", event=event, call=call, **more)

    assert "Gadget.fired, Gadget.rang" in refused("no_such_event", "onClick", "Player.Count")
    assert "Did you mean Count?" in refused("no_such_method", "fired", "Player.Cout")
    assert "Count(int) without --argument" in refused("no_such_method", "fired", "Player.Count")
    assert "with that argument" in refused("no_such_method", "fired", "Player.Count", argument="many")
    assert "obsolete" in refused("no_such_method", "fired", "Player.Rewind")


def test_a_listener_may_take_a_base_class_of_what_the_event_passes(author):
    author.do("component add", object="Cheer", type="Badge")
    assert author.do("component listen", object="Cheer", event="pinned", call="Player#Gadget.Name")["added"]
    call = "pinned.m_PersistentCalls.m_Calls[0]"
    assert author.values("Cheer", "Badge", f"{call}.m_MethodName") == {f"{call}.m_MethodName": "Name"}


def test_a_script_may_exchange_the_transform_as_it_is_added(author):
    assert author.do("component add", object="Main Camera", type="Badge")["required"] == ["RectTransform"]
    author.editor.do("undo")
    assert "Badge" not in author.do("object get", object="Main Camera")["components"]


def test_a_rigidbodys_constraints_combine(author):
    author.do("component add", object="Goblin", type="Rigidbody")
    frozen = author.set("Goblin", "Rigidbody", constraints="FreezeRotationX,FreezeRotationZ")
    assert frozen == {"m_Constraints": "FreezeRotationX, FreezeRotationZ"}


def test_a_ui_element_is_not_moved_by_the_position_that_unity_derives(author):
    rect = {"object": "Cheer", "component": "RectTransform"}
    assert "ui rect" in author.refused("component set", "driven", values={"position": "77,77,0"}, **rect)
    assert author.set("Cheer", "RectTransform", **{"m_LocalPosition.z": 2}) == {"m_LocalPosition.z": 2}


def test_a_value_that_another_component_drives_is_refused(author):
    rect = {"object": "Canvas", "component": "RectTransform"}
    assert "Canvas#Canvas" in author.refused("component set", "driven", values={"sizeDelta": "5,5"}, **rect)
    assert author.set("Cheer", "RectTransform", sizeDelta="5,5") == {"m_SizeDelta": [5, 5]}


def test_a_component_that_unity_will_not_add_opens_no_dialog(author):
    author.do("component add", object="Goblin", type="Rigidbody")
    author.refused("component add", "cannot_add", object="Goblin", type="Rigidbody")


@pytest.mark.parametrize("kind", ["Image", "RectTransform"])
def test_undo_takes_back_the_rect_transform_that_a_component_brought(author, kind):
    before = author.world()
    author.do("component add", object="Main Camera", type=kind)
    assert {"RectTransform", kind} <= set(author.do("object get", object="Main Camera")["components"])
    author.editor.do("undo")
    assert author.world() == before
