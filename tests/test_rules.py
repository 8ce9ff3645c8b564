"""The block for agents' rules files."""

import json

import pytest
from projects import add_dependency, tree

from bridge_py.install import show_rules, uninstall, write_rules

URP, HDRP = (f"com.unity.render-pipelines.{name}" for name in ("universal", "high-definition"))
ASSET, NONE = "{fileID: 11400000, guid: 0123456789abcdef0123456789abcdef,\n    type: 2}", "{fileID: 0}"


def stated(game):
    return "\n".join(show_rules(game.path, "codex")["lines"])


def test_without_write_it_prints_a_short_block_and_changes_nothing(bare):
    before = tree(bare.path)
    out = bare.run("rules").out
    assert out.startswith("<!-- unity-bridge:begin -->\n") and out.endswith("<!-- unity-bridge:end -->\n")
    assert "6000.0.78f1" in out and "unity-bridge verify" in out and len(out) < 1500
    assert json.loads(bare.run("rules", "--format", "claude", "--json").out)["result"]["lines"] == out.splitlines()
    assert tree(bare.path) == before


@pytest.mark.parametrize(
    ("format", "path", "start"),
    [
        ("agents", "AGENTS.md", "<!--"),
        ("claude", "CLAUDE.md", "<!--"),
        ("cursor", ".cursor/rules/unity-bridge.mdc", "---\ndescription: "),
        ("copilot", ".github/copilot-instructions.md", "<!--"),
        ("gemini", "GEMINI.md", "<!--"),
        ("windsurf", ".windsurf/rules/unity-bridge.md", "---\ntrigger: always_on\n---\n"),
        ("continue", ".continue/rules/unity-bridge.md", "---\nname: "),
    ],
)
def test_each_format_has_its_file_and_front_matter(bare, format, path, start):
    before = tree(bare.path)
    assert path in bare.run("rules", "--format", format, "--write").out
    assert (bare.path / path).read_text().startswith(start)
    uninstall(bare.path)
    assert tree(bare.path) == before


def test_write_serves_the_projects_agents_once_each(bare):
    for name, text in {"AGENTS.md": "", "CLAUDE.md": "@AGENTS.md\n", "GEMINI.md": ""}.items():
        bare.write(name, text)
    assert [part["path"] for part in bare.run("rules", "--write", "--json").result["parts"]] == [
        "AGENTS.md",
        "GEMINI.md",
    ]


def test_the_users_text_keeps_its_bytes_however_it_was_saved(bare):
    path = bare.path / "AGENTS.md"
    for text in ("", "\n", "Café", "Café\n", "A\n\nCafé\n\n\n", "Keep `<!-- unity-bridge:end -->` here\n"):
        for eol in ("\n", "\r\n", "\r"):
            for mark, codec in (
                ("", "utf-8"),
                ("", "cp1252"),
                *(("\ufeff", f"utf-{n}") for n in ("8", "16-le", "16-be")),
            ):
                path.write_bytes(original := (mark + text.replace("\n", eol)).encode(codec))
                write_rules(bare.path, "codex")
                written = path.read_bytes().decode(codec)
                assert written.startswith(mark + text.replace("\n", eol))
                assert f"Render pipeline: Built-in.{eol if chr(10) in text else chr(10)}- Input" in written
                assert write_rules(bare.path, "codex")["parts"][0]["updated"] == 0
                uninstall(bare.path)
                assert path.read_bytes() == original


def test_the_block_is_replaced_where_the_user_moved_it(bare):
    bare.write("AGENTS.md", "Above\n\n<!-- unity-bridge:begin -->\nold\n<!-- unity-bridge:end -->\nBelow\n")
    bare.run("rules", "--write")
    assert (bare.path / "AGENTS.md").read_text() == f"Above\n\n{stated(bare)}\nBelow\n"
    bare.run("uninstall")
    assert (bare.path / "AGENTS.md").read_text() == "Above\nBelow\n"


def test_a_lost_marker_costs_no_text(bare):
    bare.write("AGENTS.md", text := "<!-- unity-bridge:begin -->\nold\nMine\n")
    for args in (["rules", "--write"], ["uninstall"]):
        run = bare.run(*args)
        assert run.code == 2 and "AGENTS.md" in run.err and (bare.path / "AGENTS.md").read_text() == text


@pytest.mark.parametrize(
    ("package", "graphics", "quality", "expected"),
    [
        (URP, ASSET, NONE, "URP"),
        (HDRP, NONE, ASSET, "HDRP"),
        (URP, NONE, NONE, "Built-in"),
        (None, ASSET, NONE, "a custom Scriptable Render Pipeline"),
    ],
)
def test_the_pipeline_is_the_one_that_the_settings_use(bare, package, graphics, quality, expected):
    if package:
        add_dependency(bare, package, "17.0.3")
    bare.write("ProjectSettings/GraphicsSettings.asset", f"GraphicsSettings:\n  m_CustomRenderPipeline: {graphics}\n")
    bare.write("ProjectSettings/QualitySettings.asset", f"  - name: PC\n    customRenderPipeline: {quality}\n")
    assert f"Render pipeline: {expected}." in stated(bare)


def test_input_follows_the_setting_and_the_package(bare):
    assert "package is not installed" in stated(bare)
    add_dependency(bare, "com.unity.inputsystem", "1.14.0")
    for before, after, expected in ((2, 2, "both"), (2, 1, "`UnityEngine.Input` throws"), (1, 0, "switched off")):
        bare.edit("ProjectSettings/ProjectSettings.asset", f"Handler: {before}", f"Handler: {after}")
        assert expected in stated(bare)


def test_assets_are_detected_and_each_can_be_switched(bare):
    add_dependency(bare, "com.cysharp.unitask", "https://example.com/UniTask.git")
    for name in ("Demigiant/DOTween.dll", "Sirenix/Sirenix.OdinInspector.Attributes.dll", "Old~/UniRx.asmdef"):
        bare.write(f"Assets/Plugins/{name}", "")
    assert bare.run("rules", "--json").result["assets"] == ["Odin", "DOTween", "UniTask"]
    bare.write("unity-bridge-rules.json", '{"assets": {"odin": false, "FMOD": true}}')
    out = bare.run("rules").out
    assert "Uses DOTween" in out and "Uses FMOD" in out and "Odin" not in out
    for text, hint in (('{"assets": {"DoTwen": false}}', "DOTween"), ('{"Odin": false}', '{"assets": ')):
        bare.write("unity-bridge-rules.json", text)
        run = bare.run("rules")
        assert run.code == 2 and hint in run.err


@pytest.mark.parametrize(("text", "cause"), [('{"dependencies": {},}', "trailing comma"), ("", "is empty")])
def test_a_manifest_that_cannot_be_read_does_not_pass_for_one_without_packages(bare, text, cause):
    bare.write("Packages/manifest.json", text)
    run = bare.run("rules")
    assert run.code == 2 and "manifest.json" in run.err and cause in run.err
