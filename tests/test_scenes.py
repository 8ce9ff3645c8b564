"""The scene commands and atomic batches."""

import json

import pytest
from authoring import MENU
from harness import SCENE, until

RENAME = ("object-rename", {"object": "Goblin", "name": "Chief"})
CREATE = ("object-create", {"name": "Crate", "parent": "Chief", "component": ["Rigidbody"]})
FAIL = ("object-destroy", {"object": "Nobody"})


def as_commands(*steps):
    return [{"command": command, "params": params} for command, params in steps]


def test_scenes_are_opened_beside_each_other_activated_and_closed(author):
    assert author.cli("scene open menu --additive --activate") == [
        f"Opened {MENU}.",
        f"{SCENE}  (4 roots)",
        f"{MENU}  (active, 1 root)",
    ]
    assert author.do("object create", name="Logo")["unsaved"] == [MENU]
    assert f"{SCENE}  (build index 1, open)" in author.cli("scene list")
    assert MENU in author.refused("scene close", "unsaved_changes", scene="Menu")
    author.probe("MoveByHand", "Player")
    author.do("scene close", scene="Menu", dirty="save")
    assert b"Logo" in author.file(MENU) and author.cli("scene info") == [f"{SCENE}  (active, unsaved, 4 roots)"]
    author.refused("scene close", "last_scene", scene="Main")
    assert "Did you mean Menu?" in author.refused("scene open", "no_such_scene", scene="Manu")


def test_unsaved_scenes_are_all_named_and_dropped_only_on_request(author):
    author.do("scene new", additive=True)
    author.do("object create", name="Note", scene="Untitled")
    author.do("object create", name="Crate")
    for command, params in (("scene open", {"scene": "Menu"}), ("scene new", {})):
        message = author.refused(command, "unsaved_changes", **params)
        assert SCENE in message and "untitled" in message
    author.refused("scene save", "unsaved_changes", all=True)
    author.refused("scene new", "unsaved_changes", additive=True)
    assert author.cli("scene save") == [f"Saved {SCENE}.", "Still unsaved: Untitled"]
    author.do("scene open", scene="Menu", dirty="discard")
    assert author.paths() == ["Title"] and author.editor.stats()["dialogs"] == 0


def test_a_new_scene_replaces_a_file_only_with_overwrite_and_stays_in_the_project(author):
    author.refused("scene new", "exists", path=MENU)
    author.refused("scene save", "exists", **{"as": MENU})
    for path in ("../Out.unity", "Assets/../Out.unity", "Assets/a?.unity", "Assets/Level.txt"):
        author.refused("scene new", "bad_path", path=path)
    assert author.do("scene new", path="Assets/Levels/One/Arena")["path"] == "Assets/Levels/One/Arena.unity"
    assert b"Main Camera" in author.file("Assets/Levels/One/Arena.unity")
    author.do("scene new", path=MENU, overwrite=True, empty=True)
    assert b"Title" not in author.file(MENU)


def test_a_scene_changed_on_both_sides_keeps_both_until_one_is_chosen(author):
    author.do("object create", name="Crate")
    author.game.edit(SCENE, "Goblin", "Ogre")
    assert "changed on disk" in author.cli("scene info")[0]
    author.refused("scene save", "scene_conflict")
    author.refused("scene open", "scene_conflict", scene="Menu", dirty="save")
    author.do("scene save", **{"as": "Assets/Mine.unity"})
    assert b"Crate" in author.file("Assets/Mine.unity") and b"Ogre" in author.file()


def test_a_read_only_scene_and_play_mode_are_refused_without_a_dialog(author):
    (author.game.path / SCENE).chmod(0o444)
    author.refused("object create", "read_only", name="Crate", save=True)
    author.do("play")
    assert "stop" in author.cli("scene open Menu", code=3)[0]


def test_an_atomic_batch_is_one_undo_step(author):
    before = author.world()
    author.game.write(
        "steps.txt", "object rename Goblin Chief\nobject get Chief\nplant\nobject create Crate --parent Chief\n"
    )
    lines = author.cli("batch steps.txt --atomic")
    assert lines[-1] == "4 steps succeeded." and sum("Unsaved" in line for line in lines) == 1
    assert author.editor.do("undo_stack") == ["unity-bridge batch"] and {"Chief/Crate", "Tree"} <= set(author.paths())
    author.editor.do("undo")
    assert author.world() == before


@pytest.mark.parametrize("last", [FAIL, ("plant", {"throw": True})])
@pytest.mark.parametrize(("by_hand", "undo_cleans"), [(False, False), (True, False), (False, True)])
def test_an_atomic_batch_that_fails_undoes_its_own_edits_and_no_others(author, last, by_hand, undo_cleans):
    author.editor.set(undo_cleans_scene=undo_cleans)
    if by_hand:
        author.probe("MoveByHand", "Player")
    before = author.snapshot()
    response = author.bridge.batch([RENAME, CREATE, last], atomic=True)
    assert (response.exit_code, response.result["undone"], response.result["succeeded"]) == (1, True, 2)
    assert author.snapshot() == before


@pytest.mark.parametrize(
    "step",
    [
        ("scene-save", {}),
        ("exec", {"code": "1"}),
        ("object-create", {"name": "A", "save": True}),
        ("object-create", {"name": "A", "parent": "Assets/Cart.prefab"}),
    ],
)
def test_an_atomic_batch_refuses_beforehand_what_undo_cannot_cover(author, step):
    message = author.refused("batch", "invalid_params", commands=as_commands(RENAME, step), atomic=True)
    assert "Step 2: Undo cannot" in message


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_cancelled_atomic_batch_is_undone_unless_that_would_undo_a_persons_work(author, by_hand):
    commands = json.dumps(as_commands(RENAME, ("plant", {"until": "never"})))
    job = author.game.detach("batch", "--atomic", "--commands", commands)
    until(lambda: "Tree" in author.paths())
    if by_hand:
        author.probe("MoveByHand", "Player")
    author.cli(f"cancel {job}")
    output = "\n".join(author.cli(f"wait {job}", code=5))
    assert ("Chief" in author.paths()) == by_hand
    assert ("were not undone" if by_hand else "All edits were undone") in output
