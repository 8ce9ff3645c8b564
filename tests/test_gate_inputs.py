"""Assembly definitions, left-out scripts, response files and packages."""

import json
import os
import shutil
import time

import pytest
from harness import PLAYER, until
from standin.toolchain import toolchain

CORE = "Assets/Core/Game.Core.asmdef"
SETUP_CHECK = "UnityEditor.Scripting.ScriptCompilation.CompilationSetupErrorsTracker::HaveCompilationSetupErrorsNative"


@pytest.mark.parametrize(
    "switches",
    [
        {},
        {"setup_errors_set_failure_flag": False},
        {"setup_errors_set_failure_flag": False, "missing": [SETUP_CHECK]},
    ],
    ids=["flag", "no flag", "no flag or internal"],
)
def test_a_bad_definition_is_red_names_the_file_and_is_green_once_repaired(closed, switches):
    game = closed.launch(**switches)
    game.write("Assets/Extra/Extra.cs", "class Extra { }")
    for name, text in [
        ("Assets/Extra/Extra.asmdef", '{"name": "Extra",, }'),
        ("Assets/Extra/Extra.asmdef", '{"name": "Game.Core"}'),
        ("Assets/Extra/Extra.asmref", '{"reference": '),
        ("Assets/Extra/Extra.asmref", '{"reference": "Nowhere"}'),
    ]:
        game.write(name, text)
        errors = game.red("--timeout", "20")
        assert name in json.dumps(errors)
        assert game.red() == errors
        (game.path / name).unlink()
        game.green()


def test_a_definition_that_only_unity_rejects_is_red_in_unitys_words(game):
    game.write("Assets/Core/Second.asmdef", '{"name": "Second"}')
    errors = game.red()
    assert "Assets/Core/Second.asmdef" in [error["file"] for error in errors]
    assert "multiple assembly definition files" in errors[0]["message"]


def test_definitions_saved_with_a_byte_order_mark_and_crlf_are_fine(game):
    game.write("Assets/Extra/Extra.cs", "class Extra { }")
    (game.path / "Assets/Extra/Extra.asmref").write_bytes(b'\xef\xbb\xbf{\r\n "reference": "Game.Core"\r\n}\r\n')
    game.green()


def test_a_new_script_that_refresh_misses_is_imported_and_compiled(closed):
    game = closed.launch(refresh_misses_new_files=True)
    game.write("Assets/Scripts/New.cs", "class New { int x = nope; }")
    assert game.red()[0]["file"] == "Assets/Scripts/New.cs"


@pytest.mark.parametrize("script", ["Assets/Scripts/Lost.cs", "Assets/Own/Lost.cs", "Assets/Plugins/Lost.cs"])
def test_a_script_that_unity_leaves_out_is_named_and_never_green(closed, script):
    game = closed.launch(unlisted_scripts=[script])
    game.write("Assets/Own/Own.asmdef", '{"name": "Own"}')
    game.write(script, "class Lost { }")
    for _ in range(2):
        [error] = game.red()
        assert (error["file"], error["code"]) == (script, "not_compiled")


def test_the_missed_first_script_of_an_assembly_counts_if_its_constraints_are_met(closed):
    game = closed.launch(refresh_misses_new_files=True)
    for name, constraint in (("On", "UNITY_EDITOR"), ("Off", "!UNITY_EDITOR")):
        game.write(f"Assets/{name}/{name}.asmdef", json.dumps({"name": name, "defineConstraints": [constraint]}))
    game.green()
    for name in ("On", "Off"):
        game.write(f"Assets/{name}/First.cs", "class First { int x = nope; }")
    assert [error["file"] for error in game.red()] == ["Assets/On/First.cs"]


def test_an_edit_whose_author_puts_the_exact_old_time_back_is_compiled(closed):
    def edit(expression):
        closed.greet(expression)
        os.utime(closed.path / PLAYER, ns=(499162500_123456700, 499162500_123456700))

    edit('"ok"')
    game = closed.launch(build_trusts_stamps=True)
    # A file that has just changed is read again in any case.
    until(lambda: time.time() - (game.path / PLAYER).stat().st_ctime > 2.1)
    game.green()
    edit("Oops")
    assert game.red()[0]["file"] == PLAYER


def test_a_script_from_an_archive_counts_although_its_size_and_time_are_the_same(closed):
    def unpack(expression):
        closed.greet(expression)
        os.utime(closed.path / PLAYER, (499162500, 499162500))

    unpack('"ok"')
    game = closed.launch(build_trusts_stamps=True)
    game.green()
    assert game.run("check").code == 0
    unpack("Oops")
    assert game.run("check").code == 1
    assert game.red()[0]["file"] == PLAYER


def test_scripts_that_unity_ignores_by_design_do_not_matter(game):
    game.write("Assets/Phone/Phone.asmdef", '{"name": "Phone", "includePlatforms": ["Android"]}')
    game.write("Assets/Maybe/Maybe.asmdef", '{"name": "Maybe", "defineConstraints": ["NOT_DEFINED"]}')
    folders = ["Samples~", ".hidden", "StreamingAssets", "Phone", "Maybe"]
    game.green()
    for folder in folders:
        game.write(f"Assets/{folder}/Broken.cs", "this is not C#")
    game.green()
    assert game.green()["result"]["compiled"] is False


def test_a_changed_response_file_takes_effect(game):
    game.write("Assets/Scripts/Flagged.cs", "#if STRICT\n#error strict\n#endif\n")
    game.green()
    game.write("Assets/csc.rsp", "-define:STRICT\n")
    assert game.red()[0]["code"] == "CS1029"


def add_package(game, folder, name="com.example.tools"):
    game.write(f"{folder}/package.json", json.dumps({"name": name, "version": "1.0.0"}))
    game.write(f"{folder}/Tools.asmdef", '{"name": "Tools"}')
    game.write(f"{folder}/Tool.cs", 'public class Tool { public static string Name() => "Hammer"; }')
    game.greet("Tool.Name()")


def depend_on(game, name, version):
    manifest = json.loads((game.path / "Packages/manifest.json").read_text())
    manifest["dependencies"][name] = version
    game.write("Packages/manifest.json", json.dumps(manifest))


@pytest.mark.parametrize(
    "switches",
    [{}, {"refresh_resolves": True}, {"registered_after_reload": False}, {"resolve_ms": 600}],
    ids=str,
)
def test_a_package_added_to_the_manifest_is_resolved_before_the_verdict(closed, switches):
    game = closed.launch(**switches)
    add_package(game, "../Shared Tools")
    depend_on(game, "com.example.tools", "file:../../Shared Tools")
    game.green()
    assert game.greeting() == "Hammer"
    game.edit("../Shared Tools/Tool.cs", '"Hammer"', "Oops")
    assert game.red()[0]["file"] == "../Shared Tools/Tool.cs"


def test_a_new_embedded_package_is_compiled_and_its_errors_point_at_its_real_folder(game):
    add_package(game, "Packages/MyTools")
    game.green()
    game.edit("Packages/MyTools/Tool.cs", '"Hammer"', "Oops")
    assert game.red()[0]["file"] == "Packages/MyTools/Tool.cs"


def test_removing_a_package_that_is_in_use_is_red(closed):
    manifest = (closed.path / "Packages/manifest.json").read_text()
    add_package(closed, "../Tools")
    depend_on(closed, "com.example.tools", "file:../../Tools")
    closed.launch().write("Packages/manifest.json", manifest)
    assert closed.red()[0]["code"] == "CS0103"


def test_a_manifest_that_cannot_be_resolved_is_red_until_repaired(game):
    manifest = (game.path / "Packages/manifest.json").read_text()
    depend_on(game, "com.example.missing", "9.9.9")
    for _ in range(2):
        assert "com.example.missing" in game.red()[0]["message"]
    game.write("Packages/manifest.json", manifest.replace('"dependencies":', '"dependencies"'))
    [error] = game.red()
    assert (error["file"], error["line"]) == ("Packages/manifest.json", 2)
    game.write("Packages/manifest.json", manifest + "\n")
    game.green()
    until(lambda: game.state()["errors"] == 0)


def test_a_manifest_that_only_a_lenient_reader_accepts_is_red_and_says_why(game):
    manifest = (game.path / "Packages/manifest.json").read_text()
    for text, cause in [
        (manifest.replace('"\n  }', '",\n  }'), "a trailing comma"),
        ("// mine\n" + manifest, "a comment"),
        ("\ufeff" + manifest, "a byte order mark"),
    ]:
        game.write("Packages/manifest.json", text)
        assert cause in game.red()[0]["message"]
    game.write("Packages/manifest.json", manifest.replace("\n", "\r\n"))
    game.green()


def test_an_edit_to_an_embedded_packages_own_manifest_is_resolved(closed):
    add_package(closed, "Packages/MyTools")
    game = closed.launch()
    described = {"name": "com.example.tools", "version": "1.0.0"}
    game.write("Packages/MyTools/package.json", json.dumps(described | {"dependencies": {"com.example.none": "1.0.0"}}))
    assert "com.example.none" in game.red()[0]["message"]
    game.write("Packages/MyTools/package.json", "{")
    assert game.red()[0]["file"] == "Packages/MyTools/package.json"
    game.write("Packages/MyTools/package.json", json.dumps(described | {"version": "2.0.0"}))
    game.edit(CORE, "{", '{"versionDefines": [{"name": "com.example.tools", "expression": "2.0.0", "define": "NEW"}],')
    game.write("Assets/Core/Needs.cs", "#if !NEW\n#error old\n#endif\n")
    game.green()


def test_a_packages_script_without_an_assembly_definition_is_named_in_a_warning(game):
    game.write("Packages/Loose/package.json", '{"name": "com.example.loose", "version": "1.0.0"}')
    game.write("Packages/Loose/Loose.cs", "never compiled")
    assert "1 warning" in game.run("compile").out
    assert "Packages/Loose/Loose.cs: warning no_assembly" in game.run("compile", "--warnings").out


def test_a_packages_script_that_loses_its_assembly_is_named_by_the_first_gate(game):
    game.write("Packages/Loose/package.json", '{"name": "com.example.loose", "version": "1.0.0"}')
    game.write("Packages/Loose/Loose.cs", "class Loose { }")
    game.write("Packages/Loose/Loose.asmref", '{"reference": "Game.Core"}')
    assert game.green()["result"]["warning_count"] == 0
    game.edit("Packages/Loose/Loose.asmref", "Game.Core", "Gone")
    assert [error["file"] for error in game.red()] == ["Packages/Loose/Loose.asmref"]
    game.edit("Packages/Loose/Loose.asmref", "Gone", "Game.Core")
    game.green()
    (game.path / "Packages/Loose/Loose.asmref").unlink()
    assert game.green()["result"]["warning_count"] == 1


def test_two_plug_ins_of_one_name_are_red_where_unity_cannot_even_list_its_assemblies(new_game):
    game = new_game(unity="2021.3").launch()
    shutil.copy(toolchain().newtonsoft, game.path / "Assets")
    assert "Multiple precompiled assemblies" in game.red()[0]["message"]
    (game.path / "Assets/Newtonsoft.Json.dll").unlink()
    game.green()


def test_the_projects_own_compiler_options_do_not_break_the_package(closed):
    closed.write("Assets/csc.rsp", "-nullable:enable\n-warnaserror\n-checked+\n")
    closed.edit("Assets/Scripts/EnemyKind.cs", "Material look", "Material? look")
    game = closed.launch()
    game.greet('"New"')
    game.green("--warnings-as-errors")
