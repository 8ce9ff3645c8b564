"""The stand-in Editor imports assets and resolves packages as Unity does."""

import shutil

import pytest
from probing import ASSEMBLIES, HEALTH, NEWTONSOFT, probed_game
from standin.toolchain import toolchain

game = pytest.fixture(probed_game)


# Importing


def test_only_focus_refreshes_by_itself(game):
    editor = game.launch(auto_refresh=0)
    game.edit()
    editor.do("focus")
    game.ticks(3)
    assert editor.stats()["refreshes"] == 0
    editor.set(auto_refresh=1)
    editor.do("focus")
    editor.settle()
    assert game.greeting() == "Edited"


def test_refresh_can_miss_files_until_they_are_imported(game):
    game.launch(refresh_misses_new_files=True, refresh_misses_edits=True, tick_ms=None)
    game.write("Assets/New/Coin.cs", "class Coin { }")
    game.edit()
    assert game.probe("Refresh") == ""
    assert game.probe("Import", "Assets/New/Coin.cs") == "compiling"
    assert "Assets/New/Coin.cs" in game.probe("Sources", "Assembly-CSharp")
    assert (game.path / "Assets/New.meta").exists()
    assert "guid: " in (game.path / "Assets/New/Coin.cs.meta").read_text()


def test_imports_wait_for_asset_editing_and_perhaps_for_a_ban(game):
    editor = game.launch(ban_stops_refresh=True, tick_ms=None)
    game.edit()
    game.probe("Ban")
    assert game.probe("Refresh") == ""
    editor.set(ban_stops_refresh=False)
    game.probe("StartEditing")
    assert game.probe("Refresh") == ""
    assert game.probe("StopEditing") == "compiling"


def test_scripts_join_assemblies_by_unitys_rules(game):
    for ignored in (".hidden", "Samples~", "StreamingAssets", "Phone", "Optional"):
        game.write(f"Assets/{ignored}/Bad.cs", "not C#")
    game.write("Assets/Unlisted.cs", "not C#")
    game.write("Assets/Phone/Phone.asmdef", {"name": "Phone", "includePlatforms": ["iOS"]})
    game.write("Assets/Optional/Optional.asmdef", {"name": "Optional", "defineConstraints": ["A || !UNITY_EDITOR"]})
    game.write("Assets/Plugins/Early.cs", "class Early { }")
    guid = (game.path / "Assets/Core/Game.Core.asmdef.meta").read_text().split()[-1]
    game.write("Assets/Extra/Core.asmref", {"reference": f"GUID:{guid}"})
    game.write("Assets/Extra/Editor/Extra.cs", "#if FROM_RSP\nclass Extra { }\n#else\nnot C#\n#endif")
    game.write("Assets/Core/csc.rsp", "-define:FROM_RSP")
    game.write("Assets/Lost/Lost.asmref", {"reference": "Nothing"})
    version = {"name": "Unity", "expression": "[6000.0,6000.1)", "define": "SIX"}
    game.write("Assets/Six/Six.asmdef", {"name": "Six", "defineConstraints": ["SIX"], "versionDefines": [version]})
    game.write("Assets/Six/Six.cs", "class Six { }")

    stats = game.launch(unlisted_scripts=["Assets/Unlisted.cs"]).stats()
    assert sorted(stats["loaded"]) == sorted([*ASSEMBLIES, "Assembly-CSharp-firstpass", "Six"])
    assert game.probe("Sources", "Game.Core") == f"{HEALTH}|Assets/Extra/Editor/Extra.cs"
    assert game.probe("Owner", "Assets/Extra/New.cs") == "Game.Core.dll|Assets/Core/Game.Core.asmdef"
    assert game.probe("Owner", "Assets/Plugins/Editor/New.cs") == "Assembly-CSharp-Editor-firstpass.dll|"
    assert [(row["type"], "Lost.asmref" in row["message"]) for row in stats["console"]] == [("warning", True)]


def test_a_deleted_script_takes_its_meta_and_assembly_along(game):
    game.write("Assets/Plugins/Early.cs", "class Early { }")
    game.launch(reload_when_unchanged=False)
    (game.path / "Assets/Plugins/Early.cs").unlink()
    assert game.refresh()["loaded"] == ASSEMBLIES
    assert not list(game.path.glob("Assets/Plugins/*")) + list(game.path.glob("Library/ScriptAssemblies/*pass*"))


# Packages


@pytest.mark.parametrize("late", [True, False])
def test_packages_resolve_on_request(game, late):
    editor = game.launch(registered_after_reload=late, physical_source_paths=late)
    game.probe("Resolve")
    assert (editor.settle()["resolves"], game.events()) == (2, [])

    game.package("Packages/folder", "com.test.embedded", dependencies={NEWTONSOFT: "3.2.1"})
    game.package("../local", "com.test.local")
    game.write("Packages/manifest.json", {"dependencies": {"com.test.local": "file:../../local"}})
    game.refresh()
    assert game.events() == []
    editor.do("hold", at="resolve")
    game.probe("Resolve")
    editor.wait_for(holding="resolve")
    assert "com.test" not in game.probe("PackageList")
    editor.do("release")
    assert {"com.test.embedded", "com.test.local"} < set(editor.settle()["loaded"])
    events = game.events()
    assert (events[0], events[-1 if late else 1]) == ("registering 3", "registered 3")
    assert game.probe("PackageList") == f"com.test.embedded Embedded|com.test.local Local|{NEWTONSOFT} Registry"
    assert game.probe("Sources", "com.test.embedded") == f"Packages/{'folder' if late else 'com.test.embedded'}/Tool.cs"


@pytest.mark.parametrize(("name", "offline"), [("com.test.unknown", False), (NEWTONSOFT, True)])
def test_a_package_can_fail_to_resolve(game, name, offline):
    game.launch(refresh_resolves=True, offline=offline)
    game.write("Packages/manifest.json", {"dependencies": {name: "1.0.0"}})
    game.refresh()
    assert game.console()[0].startswith("An error occurred while resolving packages")
    assert game.events() == []


def test_plug_ins_are_referenced_and_must_be_unique(game):
    game.write("Assets/Save.cs", "class Save { static string Text() => Newtonsoft.Json.JsonConvert.ToString(true); }")
    editor = game.launch()
    assert editor.stats()["safe_mode"]
    shutil.copy(toolchain().newtonsoft, game.path / "Assets")
    game.refresh()
    assert editor.do("call", method="Save.Text") == "true"
    game.write("Assets/Core/Game.Core.asmdef", {"name": "Game.Core", "overrideReferences": True})
    game.refresh()
    assert "Newtonsoft" not in next(game.path.glob("Library/Bee/artifacts/*/Game.Core.rsp")).read_text()
    game.write("Packages/manifest.json", {"dependencies": {NEWTONSOFT: "3.2.1"}})
    editor.do("focus")
    assert editor.settle()["setup_errors"]
    assert game.console()[0].startswith("Multiple precompiled assemblies with the same name Newtonsoft.Json.dll")
