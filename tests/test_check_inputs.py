"""The ways in which replaying Unity's last response files would give a wrong answer."""

import json
import os
import shutil
import time
from pathlib import Path

import pytest
from checking import ANALYZER_META, SCRIPTS, add_library, compiled_once, green, input_data, red, unknown
from harness import HEALTH, until

COMBAT = "Assets/Combat/Game.Combat.asmdef"
SETTINGS = "ProjectSettings/ProjectSettings.asset"
PROFILE = "Assets/Settings/Build Profiles/Demo.asset"
ELSEWHERE = "Assets/Builds/Trial.asset"
LIBRARY = "Assets/Plugins/Other.dll"
MANIFEST = "Packages/manifest.json"
LOCK = "Packages/packages-lock.json"
TUNED = "Assets/Tuned/Tuned.asmdef"
TUNING = {
    "name": "Tuned",
    "allowUnsafeCode": True,
    "defineConstraints": ["NEVER || !NEVER_EITHER", "HAS_TESTS"],
    "versionDefines": [
        {"name": "com.unity.test-framework", "expression": "", "define": "HAS_TESTS"},
        {"name": "Unity", "expression": "[2021.3,7000)", "define": "MODERN"},
        {"name": "com.unity.test-framework", "expression": "99.0", "define": "FUTURE"},
    ],
}
LONG_AGO = 1_700_000_000_123_456_700
NEEDS_EDITOR = "class Menu { object M() => typeof(BalanceReport); }"


@pytest.fixture(scope="module")
def original(shared_game):
    game = shared_game(bridge=False)
    game.write("Assets/Plugins/Early.cs", "public class Early { }")
    game.write("Assets/Core/csc.rsp", "-define:CORE")
    game.write("Assets/Phone/Phone.asmdef", '{"name": "Phone", "includePlatforms": ["Android"]}')
    game.write("Assets/Gated/Gated.asmdef", '{"name": "Gated", "defineConstraints": ["NEVER"]}')
    game.write("Assets/Gated/Gated.cs", "not C#")
    game.write("Assets/Empty/Empty.asmdef", '{"name": "Empty", "defineConstraints": ["UNITY_EDITOR"]}')
    guid = (game.path / "Assets/Core/Game.Core.asmdef.meta").read_text().split("guid: ")[1].split()[0]
    game.write("Assets/Joined/Joined.asmref", json.dumps({"reference": f"GUID:{guid}"}))
    game.write("Assets/Optional/Optional.asmref", '{"reference": "Not.Installed"}')
    game.write("Assets/Optional/Glue.cs", "class Glue { }")
    game.write(TUNED, json.dumps(TUNING))
    game.write("Assets/Tuned/Tuned.cs", "class Tuned { }")
    game.edit(SETTINGS, "Symbols: {}", "Symbols:\n    Android: PHONE\n    Standalone: GAME;FULL")
    add_library(game, LIBRARY)
    compiled_once(game)
    shutil.copytree(game.path, game.path.parent / "copy")
    return game


@pytest.fixture
def game(original):
    """The project as Unity left it, file times included. One service serves all of these tests."""
    for name in ("Assets", "Library", "Packages", "ProjectSettings"):
        shutil.rmtree(original.path / name)
        shutil.copytree(original.path.parent / "copy" / name, original.path / name)
    green(original)
    return original


def profile(*symbols, player=""):
    head = "%YAML 1.1\nMonoBehaviour:\n  m_Script: {fileID: 15003, guid: 0000000000000000e000000000000000, type: 0}\n"
    listed = "".join(f"\n  - {symbol}" for symbol in symbols) or " []"
    lines = "".join(f"\n    - line: '| {line}'" for line in player.splitlines()) or " []"
    return f"{head}  m_ScriptingDefines:{listed}\n  m_PlayerSettingsYaml:\n    m_Settings:{lines}\n"


def move(game, old, new):
    (game.path / new).parent.mkdir(parents=True, exist_ok=True)
    (game.path / old).rename(game.path / new)


def forget_build(game):
    """The next check is the first of this build."""
    before = input_data(game).stat()
    input_data(game).write_text(input_data(game).read_text() + "\n")
    os.utime(input_data(game), ns=(before.st_atime_ns, before.st_mtime_ns))


def test_added_deleted_and_renamed_scripts_count(game):
    game.write("Assets/Shield.cs", "class Shield { Oops broken; }")
    assert red(game) == ["Shield.cs CS0246"]
    game.write("Assets/Shield.cs", "class Shield { }")
    game.greet("new Shield().ToString()")
    move(game, "Assets/Scripts/Enemy.cs", "Assets/Scripts/Foe.cs")
    green(game)
    (game.path / "Assets/Shield.cs").unlink()
    assert red(game) == ["Player.cs CS0246"]


def test_a_script_belongs_to_the_nearest_definition_and_then_goes_by_its_folder(game):
    game.write("Assets/Editor/Menu.cs", NEEDS_EDITOR)
    green(game)
    owners = {
        "Assets/Editors": "Assembly-CSharp",
        "Assets/Core/Editor": "Game.Core",
        "Assets/Joined/Deep": "Game.Core",
        "Assets/Plugins/Deep": "Assembly-CSharp-firstpass",
        "Assets/Standard Assets": "Assembly-CSharp-firstpass",
        "Assets/Scripts/Plugins": "Assembly-CSharp",
        "Assets/Optional": "Assembly-CSharp",
    }
    for folder, assembly in owners.items():
        move(game, "Assets/Editor/Menu.cs", f"{folder}/Menu.cs")
        assert [error["assembly"] for error in game.run("check", "--json").result["errors"]] == [assembly]
        move(game, f"{folder}/Menu.cs", "Assets/Editor/Menu.cs")


def test_scripts_that_unity_leaves_out_are_left_out(game):
    for folder in (".hidden", "Old~", "CVS", "StreamingAssets", "Native.bundle", "Phone"):
        game.write(f"Assets/{folder}/Junk.cs", "not C#")
    green(game)


def test_an_assembly_that_loses_its_last_script_is_no_longer_referenced(game):
    (game.path / "Assets/Combat/Weapon.cs").unlink()
    assert "Player.cs CS0234" in red(game)


@pytest.mark.parametrize("folder", ["Empty", "Plugins/Editor"])
def test_the_first_script_of_an_assembly_cannot_be_checked(game, folder):
    game.write(f"Assets/{folder}/First.cs", "class First { }")
    assert f"Assets/{folder}/First.cs belongs to " in unknown(game)


def test_dependents_see_the_new_signatures_and_not_unitys_old_ones(game):
    game.edit(HEALTH, "public void Heal", "public static int Spare() => 1;\npublic void Heal")
    game.greet("Health.Spare().ToString()")
    green(game)
    game.edit(HEALTH, "IsDead", "IsGone")
    assert red(game) == ["Enemy.cs CS1061", "WeaponTests.cs CS1061"]


def test_only_what_an_edit_can_reach_is_compiled_again(game):
    assert green(game)["recompiled"] == []
    game.edit(HEALTH, "Mathf.Max(0,", "Mathf.Max(1,")
    assert green(game)["recompiled"] == ["Game.Core"]
    game.edit(HEALTH, "public void Heal", "void Rest() { }\npublic void Heal")
    assert green(game)["recompiled"] == ["Game.Core"]


CHANGES = {
    "Assets/New/New.asmdef": lambda game: game.write("Assets/New/New.asmdef", '{"name": "New"}'),
    "Assets/Scripts/A.asmref": lambda game: game.write("Assets/Scripts/A.asmref", '{"reference": "Game.Core"}'),
    COMBAT: lambda game: game.edit(COMBAT, '["Game.Core"]', "[]"),
    "Assets/Core/csc.rsp": lambda game: (game.path / "Assets/Core/csc.rsp").unlink(),
    "Assets/Combat/csc.rsp": lambda game: shutil.copy2(game.path / "Assets/Core/csc.rsp", game.path / "Assets/Combat"),
    "Assets/Default.ruleset": lambda game: game.write("Assets/Default.ruleset", "<RuleSet/>"),
    "Assets/Plugins/Lib.dll": lambda game: game.write("Assets/Plugins/Lib.dll", "MZ"),
    SETTINGS: lambda game: game.edit(SETTINGS, "FULL", "FULL;CHEATS"),
    PROFILE: lambda game: game.write(PROFILE, profile("DEMO")),
    ELSEWHERE: lambda game: game.write(ELSEWHERE, profile(player="  scriptingDefineSymbols:\n    Standalone: DEMO")),
    "Packages/manifest.json": lambda game: game.write("Packages/manifest.json", '{"dependencies": {}}'),
    "Packages/mine": lambda game: game.write("Packages/mine/package.json", '{"name": "mine"}'),
    "is for Unity 6000.1": lambda game: game.edit("ProjectSettings/ProjectVersion.txt", "6000.0", "6000.1"),
}


@pytest.mark.parametrize("cause", CHANGES)
@pytest.mark.parametrize("seen_before", [True, False], ids=["known", "first check of this build"])
def test_changed_settings_are_named_and_give_no_verdict(game, cause, seen_before):
    if not seen_before:
        forget_build(game)
    CHANGES[cause](game)
    message = unknown(game)
    assert cause in message and "unity-bridge compile" in message


def tune(**fields):
    return TUNED, lambda game: game.write(TUNED, json.dumps(TUNING | fields))


def edit(name, old, new):
    return name, lambda game: game.edit(name, old, new)


def add(name, text):
    return name, lambda game: [game.write(name, text), game.write(f"{name}.meta", "guid: " + "7" * 32)]


def describe_library(text):
    return LIBRARY, lambda game: game.edit(f"{LIBRARY}.meta", "guid:", f"{text}\nguid:")


def delete(name):
    return name, lambda game: [path.unlink() for path in game.path.glob(f"{name}*")]


MISSED = {
    "unsafe code": tune(allowUnsafeCode=False),
    "a new reference": tune(references=["Game.Core"]),
    "no engine": tune(noEngineReferences=True),
    "no plug-ins": tune(overrideReferences=True),
    "not referenced": tune(autoReferenced=False),
    "only the Editor": tune(includePlatforms=["Editor"]),
    "a constraint that fails": tune(defineConstraints=["!MODERN"]),
    "a constraint that holds": edit("Assets/Gated/Gated.asmdef", "NEVER", "UNITY_EDITOR"),
    "a version symbol goes": tune(versionDefines=TUNING["versionDefines"][:1]),
    "a range ends": edit(TUNED, "7000", "6000"),
    "a range begins": edit(TUNED, "99.0", "0.1"),
    "a symbol comes": edit(SETTINGS, "FULL", "FULL;PHONE"),
    "a symbol goes": edit(SETTINGS, ";FULL", ""),
    "unsafe scripts": edit(SETTINGS, "allowUnsafeCode: 0", "allowUnsafeCode: 1"),
    "the API level": edit(SETTINGS, "Level: 6", "Level: 3"),
    "the input system": edit(SETTINGS, "Handler: 2", "Handler: 1"),
    "an argument": edit(
        SETTINGS, "  allow", "  additionalCompilerArguments:\n    Standalone:\n    - -checked\n  allow"
    ),
    "a profile": add(ELSEWHERE, profile("DEMO")),
    "a ruleset": add("Assets/Default.ruleset", "<RuleSet/>"),
    "a package": edit(MANIFEST, '"dependencies": {', '"dependencies": {"com.vendor.new": "1.0.0",'),
    "an analyzer's label": describe_library("labels:\n- RoslynAnalyzer"),
    "a plug-in's reach": describe_library("PluginImporter:\n  isExplicitlyReferenced: 1"),
    "a plug-in's platforms": describe_library("    Editor:\n      enabled: 0"),
    "an option": edit("Assets/Core/csc.rsp", "CORE", "COR"),
    "a response file goes": delete("Assets/Core/csc.rsp"),
}


@pytest.mark.parametrize("change", MISSED)
def test_a_change_between_unitys_refresh_and_its_build_is_not_taken_as_built(game, change):
    name, make = MISSED[change]
    make(game)
    # The build begins afterwards, with what Unity read before.
    input_data(game).write_text(input_data(game).read_text() + "\n")
    for path in game.path.glob("Library/Bee/artifacts/*/*.rsp"):
        path.touch()
    assert name in unknown(game)


def build_now(game, analyzers=()):
    """Unity's record of a build that has seen every file."""
    data = json.loads(input_data(game).read_bytes())
    for assembly in data[SCRIPTS]["Assemblies"]:
        assembly["Analyzers"] = analyzers
    input_data(game).write_text(json.dumps(data) + "\n")


@pytest.mark.parametrize("asked", ["0.1.0", "99.0.0"])
def test_unity_may_install_a_later_version_than_the_manifest_asks_for(game, asked):
    packages = json.loads(input_data(game).read_bytes())["BeeBuildProgramCommon.Data.ConfigurationData"]["Packages"]
    locked = {package["Name"]: {"depth": 1, "source": "builtin"} for package in packages}
    name = "com.unity.test-framework"
    folder = next(package["ResolvedPath"] for package in packages if package["Name"] == name)
    installed = json.loads((game.path / folder / "package.json").read_bytes())["version"]
    locked[name] = {"depth": 0, "source": "registry", "version": installed}
    locked["com.vendor.tools"] = {"depth": 1, "source": "registry", "dependencies": {name: installed}}
    game.write(LOCK, json.dumps({"dependencies": locked}))
    os.utime(game.path / LOCK, ns=(LONG_AGO, LONG_AGO))
    game.edit(MANIFEST, "1.1.33", asked)
    build_now(game)
    assert green(game) if asked == "0.1.0" else MANIFEST in unknown(game)


def test_analyzers_that_unity_has_no_use_for_do_not_pass_for_missed_changes(game):
    """NuGet brings one for each version of Roslyn, and labels only one of them."""
    used, twin, gated = "Assets/Json/roslyn4.0/Gen.dll", "Assets/Json/roslyn4.4/Gen.dll", "Assets/Gated/Rules.dll"
    for name in (used, twin, gated):
        game.write(name, "MZ")
        game.write(f"{name}.meta", "fileFormatVersion: 2\n" if name == twin else ANALYZER_META)
    build_now(game, [used])
    green(game)
    build_now(game, [used, twin])
    assert twin in unknown(game)


def test_a_definition_whose_folder_holds_only_anothers_scripts_is_rightly_not_built(game):
    game.write("Assets/Empty/Inner/Inner.asmdef", '{"name": "Inner", "includePlatforms": ["Android"]}')
    game.write("Assets/Empty/Inner/Inner.cs", "class Inner { }")
    build_now(game)
    green(game)


def test_a_response_file_that_was_deleted_with_its_meta_shows_by_its_options(game):
    forget_build(game)
    for path in game.path.glob("Assets/Core/csc.rsp*"):
        path.unlink()
    assert "Assets/Core/csc.rsp has changed" in unknown(game)


def test_new_scripts_and_unitys_own_libraries_do_not_pass_for_a_deleted_response_file(game, tmp_path):
    forget_build(game)
    (pack := tmp_path / "BCLExtensions/TargetingPacks/netstandard2.1/ref").mkdir(parents=True)
    library = shutil.copy(game.path / LIBRARY, pack / "System.IO.Hashing.dll")
    for response in game.path.glob("Library/Bee/artifacts/*/*.rsp"):
        response.write_text(f'{response.read_text()}\n-r:"{library}"')
    for folder in ("Assets", "Assets/Core", "Assets/Combat"):
        game.write(f"{folder}/Extra.cs", "")
    green(game)


def test_settings_that_do_not_reach_the_compiler_or_are_changed_back_do_not_matter(game):
    game.edit(SETTINGS, "0.1.0", "0.2.0")
    game.write(PROFILE, profile(player="  productName: Demo"))
    game.write("Assets/Data/Level.asset", "%YAML 1.1\nMonoBehaviour:\n  allowUnsafeCode: 1\n")
    game.edit(COMBAT, "Game.Core", "Game.Other")
    unknown(game)
    game.edit(COMBAT, "Game.Other", "Game.Core")
    green(game)
    game.edit(SETTINGS, "apiCompatibilityLevel: 6", "apiCompatibilityLevel: 3")
    assert SETTINGS in unknown(game)


def test_the_active_editor_build_is_chosen_among_old_ones(game):
    bee, active = input_data(game).parent, input_data(game).name.partition("-")[0]
    for dag in ("2000b0aE", active[:-1] + "P", active + "SkipCompile"):
        (bee / f"{dag}-inputdata.json").write_text("{}")
    green(game)
    log = bee / "tundra.log.json"
    log.write_text(log.read_text().replace(active, active[:-1] + "P"))
    green(game)
    log.unlink()
    assert "does not say which is active" in unknown(game)


def test_a_reference_that_has_gone_gives_no_verdict(game):
    response = next(game.path.glob("Library/Bee/artifacts/*/Game.Combat.rsp"))
    response.write_text(response.read_text() + '\n-r:"/moved/away/Plugin.dll"')
    assert "Plugin.dll, which Unity last compiled against, cannot be read" in unknown(game)


def test_a_cached_package_is_compiled_only_if_unitys_own_compile_of_it_failed(new_game):
    game = new_game(bridge=False)
    game.write("Packages/lib/package.json", '{"name": "com.vendor.lib", "version": "1.0.0"}')
    game.write("Packages/lib/Lib.asmdef", '{"name": "Lib"}')
    game.write("Packages/lib/Lib.cs", "public class Lib { }")
    game.greet("new Lib().ToString()")
    compiled_once(game)
    # The stand-in's registry has no package with scripts, so this one is moved to where Unity would have put it.
    cached = "Library/PackageCache/com.vendor.lib@1.0.0"
    move(game, "Packages/lib", cached)
    for path in [input_data(game), *game.path.glob("Library/Bee/artifacts/*/Lib.rsp")]:
        before = path.stat()
        path.write_text(path.read_text().replace("Packages/lib", cached))
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    game.write(f"{cached}/Lib.cs", "public class Lib : Oops { }")
    assert "Lib" not in green(game)["assemblies"]
    with open(game.path / "Library/Bee/tundra.log.json", "a") as log:
        log.write('{"annotation":"Csc Library/Bee/artifacts/x.dag/Lib.dll (+2 others)","exitcode":1}\n')
    assert red(game) == ["Lib.cs CS0246"]


def test_the_bridge_shows_a_settings_file_that_was_deleted_with_its_meta_before_any_check(closed):
    closed.write("Assets/csc.rsp", "-define:LOUD")
    game = closed.launch()
    for path in game.path.glob("Assets/csc.rsp*"):
        path.unlink()
    assert "Assets/csc.rsp has changed" in unknown(game)
    game.green()
    green(game)


def test_without_the_bridge_a_settings_file_that_was_saved_during_a_build_is_not_taken_as_built(bare):
    bare.write("Assets/csc.rsp", "-define:QUIET")
    bare.write("Assets/Loud.cs", "#if LOUD\n#error too loud\n#endif")
    editor = bare.launch(ready=False).editor
    editor.settle()
    bare.hold("compile")
    editor.do("request_compile")
    editor.wait_for(holding="compile")
    bare.write("Assets/csc.rsp", "-define:LOUD")
    editor.do("release")
    editor.settle()
    assert "Assets/csc.rsp has changed" in unknown(bare)
    editor.do("refresh")
    editor.settle()
    assert red(bare) == ["Loud.cs CS1029"]


def test_an_edit_that_keeps_the_size_and_the_time_counts(game):
    def in_disguise(name, old, new):
        before = (game.path / name).stat()
        game.edit(name, old, new)
        os.utime(game.path / name, ns=(before.st_atime_ns, before.st_mtime_ns))

    for name in (HEALTH, COMBAT):
        os.utime(game.path / name, ns=(LONG_AGO, LONG_AGO))
    # Only a file that has been at rest for a while is not read again.
    until(lambda: time.time() - (game.path / COMBAT).stat().st_ctime > 2.1)
    green(game)
    in_disguise(HEALTH, "Mathf.Max", "Mathf.Mox")
    assert red(game) == ["Health.cs CS0117"]
    in_disguise(COMBAT, "Game.Core", "Game.Cure")
    assert f"{COMBAT} has changed" in unknown(game)


def test_a_profile_that_has_lost_its_symbols_or_is_deleted_gives_no_verdict(game):
    forget_build(game)
    game.write(ELSEWHERE, profile())
    assert ELSEWHERE in unknown(game)
    game.write(ELSEWHERE, profile("DEMO"))
    os.utime(game.path / ELSEWHERE, ns=(LONG_AGO, LONG_AGO))
    forget_build(game)
    green(game)
    forget_build(game)
    (game.path / ELSEWHERE).unlink()
    assert ELSEWHERE in unknown(game)


def test_a_library_that_was_patched_and_kept_its_module_id_is_read_again(game, tmp_path):
    """As Mono.Cecil leaves it."""
    response = next(game.path.glob("Library/Bee/artifacts/*/Game.Combat.rsp"))
    library = Path(shutil.copy(game.path / LIBRARY, tmp_path))
    response.write_text(response.read_text().replace(LIBRARY, str(library)))
    game.write("Assets/Combat/User.cs", "class User { object M() => typeof(Vendor); }")
    green(game)
    library.write_bytes(library.read_bytes().replace(b"Vendor\0", b"Vender\0"))
    assert red(game) == ["User.cs CS0246"]


def test_links_within_links_are_followed_and_a_loop_is_named(game, tmp_path):
    folder = game.path / "Assets"
    for depth in range(6):
        (tmp_path / str(depth)).mkdir()
        (folder := folder / "Linked").symlink_to(tmp_path / str(depth), target_is_directory=True)
    (folder / "Deep.cs").write_text("class Deep : Oops { }")
    assert red(game) == ["Deep.cs CS0246"]
    (folder / "Back").symlink_to(tmp_path / "0", target_is_directory=True)
    assert "seem to loop" in unknown(game)
