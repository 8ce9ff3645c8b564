"""Materials by their shader's properties, and shaders with their errors."""

import json

import pytest
from asset_work import CHECKER, GOBLIN, HEADER, good, put, refused, workshop

from bridge_py import Bridge

WATER = """Shader "Game/Water"
{
    Properties
    {
        [HDR] _Tint ("Color", Color) = (0, 0.4, 1, 1)
        _Depth ("Wave Depth", Range(0.5, 4)) = 1.5
        _Flow ("Flow", Vector) = (1, 0, 0, 0)
        _Steps ("Steps", Integer) = 3
        [Toggle(FOAM)] _Foam ("Foam", Float) = 0
        [NoScaleOffset] _Sky ("Sky", Cube) = "" {}
        [HideInInspector] _Color ("Old", Color) = (1, 1, 1, 1)
    }
    SubShader { Pass {
        #pragma shader_feature _ FOAM RAIN
        #include "Waves.hlsl"
    } }
}
"""
CLEAN = "No errors in 1 shader. Not tried: keywords in combination, other platforms."
WAVES = "Assets/Shaders/Waves.hlsl"


@pytest.fixture(scope="module")
def game(shared_game):
    game = workshop(shared_game)
    put(game, "Assets/Shaders/Water.shader", WATER)
    put(game, WAVES)
    put(game, "Assets/Shaders/Lit.shader", 'Shader "Universal Render Pipeline/Lit" { }')
    put(game, "Assets/Shaders/Blur.compute")
    missing = "{fileID: 4800000, guid: 12345678901234567890123456789012, type: 3}"
    put(game, "Assets/Pink.mat", f"{HEADER}--- !u!21 &2100000\nMaterial:\n  m_Name: Pink\n  m_Shader: {missing}\n")
    return game.launch(culture="de-DE")


@pytest.fixture
def new(game, request):
    def make(shader="Standard"):
        path = f"Assets/Made/{request.node.name}.mat"
        assert Bridge(game.path).call("material-create", path=path, shader=shader)
        return path

    return make


def test_a_shader_lists_its_properties_types_and_ranges(game):
    assert good(game, "shader", "describe", "Assets/Shaders/Water.shader") == [
        "Game/Water (Assets/Shaders/Water.shader)",
        '_Tint "Color" Color = #0066ff [HDR]',
        '_Depth "Wave Depth" Range(0.5, 4) = 1.5',
        '_Flow "Flow" Vector = 1,0,0,0',
        '_Steps "Steps" Int = 3',
        '_Foam "Foam" Float = 0 [Toggle(FOAM)]',
        '_Sky "Sky" Cube = "" [NoScaleOffset]',
        "Keywords: FOAM RAIN",
        "1 hidden; --hidden lists them.",
    ]
    assert "Game/Water" in refused(game, "no_such_shader", "shader", "describe", "Water")
    assert good(game, "shader", "list", "unlit") == ["Unlit/Color", "Unlit/Texture"]
    assert good(game, "shader", "list", "error")[-1] == "1 under Hidden/; --hidden lists them."


def test_values_go_by_either_name_and_reach_the_file(game, new):
    path = new("Game/Water")
    values = {"color": "2,0.5,0", "Wave Depth": "2.5", "flow": "0,1", "_Steps": 7, "Foam": True, "renderQueue": 3000}
    good(game, "material", "set", path, "--values", json.dumps(values), "--enable", "rain")
    assert good(game, "material", "get", path) == [
        f"{path} (Game/Water)",
        "_Tint = 2,0.5,0,1",
        "_Depth = 2.5",
        "_Flow = 0,1,0,0",
        "_Steps = 7",
        "_Foam = 1",
        "_Sky = null",
        "renderQueue = 3000",
        "Keywords: FOAM RAIN",
    ]
    assert "_Depth: 2.5" in (game.path / path).read_text()


def test_a_wrong_name_or_value_changes_nothing(game, new):
    path = new("Game/Water")
    before = good(game, "material", "get", path)
    setting = ("material", "set", path)
    assert "0.5 to 4" in refused(game, "bad_value", *setting, "--values", '{"Steps": 9, "Depth": 5}')
    assert "_Depth" in refused(game, "no_such_property", *setting, "_Dept", "1")
    assert "Cube" in refused(game, "wrong_type", *setting, "Sky", CHECKER)
    assert "RAIN" in refused(game, "bad_value", *setting, "--enable", "SNOW")
    assert "FOAM" in refused(game, "derived_property", *setting, "--enable", "FOAM")
    refused(game, "wrong_type", "material", "get", CHECKER)
    assert game.run(*setting, "Steps").code in (2, 3)
    assert good(game, "material", "get", path) == before


def test_the_shaders_editor_derives_its_keywords(game, new):
    path = new()
    assert good(game, "material", "set", path, "Normal Map", CHECKER)[-1] == "Keywords: _NORMALMAP"
    glowing = good(game, "material", "set", path, "EmissionColor", "red", "--enable", "_EMISSION")
    assert glowing[-1] == "Keywords: _EMISSION _NORMALMAP"
    good(
        game,
        "material",
        "set",
        path,
        "--values",
        '{"_BumpMap": null, "Albedo.tiling": "2,3"}',
        "--disable",
        "_EMISSION",
    )
    lines = good(game, "material", "get", path)
    assert "_MainTex.tiling = 2,3" in lines and not any("Keywords" in line or "offset" in line for line in lines)


def test_a_new_shader_keeps_shared_values_and_names_the_rest(game):
    lines = good(game, "material", "shader", GOBLIN, "Unlit/Color")
    assert lines[0] == f"Saved {GOBLIN} (Unlit/Color)" and "_MainTex" in lines[-1]
    assert game.editor.do("undo_stack")[-1] == "unity-bridge material shader"
    assert good(game, "material", "get", GOBLIN, "Main Color")[1] == "_Color = #33cc66"


def test_a_missing_shader_is_named_and_can_be_replaced(game):
    assert "its shader is missing" in good(game, "material", "get", "Assets/Pink.mat")[0]
    assert "material shader" in refused(game, "no_such_shader", "material", "set", "Assets/Pink.mat", "Color", "red")
    assert good(game, "material", "shader", "Assets/Pink.mat", "Standard") == ["Saved Assets/Pink.mat (Standard)"]


def test_the_default_shader_is_the_render_pipelines(game):
    game.editor.set(render_pipeline=True)
    assert good(game, "material", "create", "Assets/Piped") == [
        "Created Assets/Piped.mat (Universal Render Pipeline/Lit)"
    ]
    game.editor.set(render_pipeline=False)


@pytest.mark.parametrize("at_import", [True, False])
def test_check_sees_an_include_file_that_was_just_saved(game, at_import):
    game.editor.set(shader_errors_at_import=at_import)
    game.write(WAVES, "\n#error too deep\n#warning shallow\n")
    run = game.run("shader", "check")
    assert (run.code, run.out.splitlines()) == (
        1,
        [f"{WAVES}(2): error shader: too deep", "1 error in 3 shaders. --warnings lists 1 warning."],
    )
    assert good(game, "shader", "list", "water") == ["Game/Water  (errors)"]
    assert good(game, "shader", "check", "Assets/Shaders/Blur.compute") == [CLEAN]
    game.write(WAVES, "#warning shallow\n")
    assert good(game, "shader", "check", "Game/Water", "--warnings") == [
        f"{WAVES}(1): warning shader: shallow",
        CLEAN,
    ]


def test_another_shader_says_that_it_reset_the_render_queue(game, new):
    path = new()
    good(game, "material", "set", path, "renderQueue", "3000")
    assert "renderQueue = 2000" in good(game, "material", "shader", path, "Unlit/Color")


def test_a_value_that_a_variants_parent_has_locked_is_refused(game, new):
    path = new()
    parent, variant = (f'AssetDatabase.LoadAssetAtPath<Material>("{each}")' for each in (GOBLIN, path))
    good(game, "exec", f'{variant}.parent = {parent}; {parent}.SetPropertyLock("_Metallic", true);')
    assert "_Metallic" in refused(game, "locked_property", "material", "set", path, "Metallic", "1")
    good(game, "material", "set", path, "Smoothness", "1")


def test_check_compiles_each_keyword_and_says_when_it_can_compile_nothing(game):
    game.write(WAVES, "#ifdef RAIN\n#error too wet\n#endif\n")
    game.editor.set(no_graphics=True)
    blind = game.run("shader", "check", "Game/Water")
    game.editor.set(no_graphics=False)
    assert blind.code == 5 and "-nographics" in blind.err and "No errors" not in blind.out
    run = game.run("shader", "check", "Game/Water")
    assert run.code == 1 and "too wet" in run.out
    game.write(WAVES, "")


def test_check_goes_on_after_scripts_have_reloaded(game):
    game.greet('"Changed"')
    put(game, "Assets/Shaders/Blur.compute", "#error no kernel")
    run = game.run("shader", "check", "Assets/Shaders", "--json")
    assert [error["message"] for error in run.result["errors"]] == ["no kernel"]
    assert game.greeting() == "Changed"
