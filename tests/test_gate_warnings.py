"""Warnings are complete, although Unity reports each only when it compiles its assembly."""

import pytest
from harness import HEALTH

WARN = "#warning careful\nusing UnityEngine;"


def files(envelope):
    return [warning["file"] for warning in envelope["result"]["warnings"]]


@pytest.mark.parametrize("replay", [False, True])
def test_a_warning_stands_until_its_own_assembly_is_fixed(closed, replay):
    game = closed.launch(replay_warnings=replay)
    game.edit(HEALTH, "using UnityEngine;", WARN)
    assert "1 warning; `compile --warnings`" in game.run("compile").out
    game.greet('"New"')
    assert f"{HEALTH}(1,10): warning CS1030" in game.run("compile", "--warnings").out
    game.greet('"Newer"')
    assert files(game.green("--warnings")) == [HEALTH]
    run = game.run("compile", "--warnings-as-errors")
    assert run.code == 1 and "CS1030" in run.out
    game.edit(HEALTH, WARN, "using UnityEngine;")
    game.green("--warnings-as-errors")


def test_warnings_from_before_the_bridge_started_are_found_by_one_rebuild(closed):
    closed.edit(HEALTH, "using UnityEngine;", WARN)
    game = closed.launch()
    assert game.run("compile", "--warnings-as-errors").code == 1
    builds = game.editor.stats()["builds_started"]
    assert files(game.green("--warnings")) == [HEALTH]
    assert game.editor.stats()["builds_started"] == builds


def test_silencing_a_warning_in_a_response_file_removes_it(game):
    game.edit(HEALTH, "using UnityEngine;", WARN)
    assert files(game.green("--warnings")) == [HEALTH]
    game.write("Assets/csc.rsp", "-nowarn:1030\n")
    game.green("--warnings-as-errors")
