"""`screenshot`: what the picture shows, where it goes, and what it warns of."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from harness import ROOT, until
from PIL import Image
from standin.project import add_input
from standin.switches import AT_ANY_TIME

from bridge_py import Bridge, CannotTell, UsageError

SKY, PLAYER, GOBLIN, BAR = (51, 76, 128), (255, 153, 51), (51, 204, 102), (255, 0, 0)


def with_probe(game):
    shutil.copy(ROOT / "tests/probes/PictureProbe.cs", game.path / "Assets")
    return game


@pytest.fixture(scope="module")
def shared(shared_game):
    return with_probe(shared_game()).launch(play_reloads=False)


@pytest.fixture
def game(shared):
    yield shared
    shared.editor.set(**AT_ANY_TIME | {"play_reloads": False})
    assert Bridge(shared.path).call("stop")
    probe(shared, "MovePlayer", 0)
    assert probe(shared, "Traces") == "1 0 True True True"
    assert not list(shared.folder.glob("pixels-*.rgb"))
    assert not any(scene["dirty"] for scene in shared.editor.stats()["scenes"])


def probe(game, method, *args):
    return game.editor.do("call", method=f"PictureProbe.{method}", args=list(args))


def play(game):
    assert Bridge(game.path).call("play")
    probe(game, "Begin")
    # Before the player can walk in front of the goblin.
    probe(game, "StopPlayer")


def shoot(game, *args, **options):
    run = game.run("screenshot", *args, "--json", **options)
    assert run.code == 0, run
    return run.result


def load(path):
    with Image.open(path) as image:
        return image.convert("RGB")


def box(path, colour):
    """Where the picture has this colour, give or take rounding."""
    bands = zip(load(path).split(), colour, strict=True)
    masks = [band.point([255 * (abs(step - level) <= 1) for step in range(256)]) for band, level in bands]
    return Image.merge("RGB", masks).convert("L").point([0] * 255 + [255]).getbbox()


@pytest.mark.parametrize(
    "switches",
    [
        {},
        {"uv_starts_at_top": False},
        {"linear_colour": True},
        {"linear_colour": True, "hdr_game_view": True, "render_pipeline": True},
        {"repaint_immediately_draws": False},
    ],
    ids=str,
)
def test_the_game_view_is_upright_in_true_colours_with_its_overlay(game, switches):
    game.editor.set(**switches)
    play(game)
    result = shoot(game)
    assert (result["width"], result["height"], result["overlay_ui"], result["cautions"]) == (640, 360, True, [])
    assert box(result["path"], BAR) == (10, 10, 210, 30) and box(result["path"], SKY) and box(result["path"], GOBLIN)
    assert result["frame"] > 0


@pytest.mark.parametrize(
    "switches", [{}, {"linear_colour": True, "render_pipeline": True, "pipeline_render_is_blank": True}], ids=str
)
def test_a_camera_is_rendered_at_any_size_and_says_that_it_has_no_overlay(game, switches):
    play(game)
    view = shoot(game)["path"]
    game.editor.set(minimised=True, **switches)
    path, about = game.run("screenshot", "--camera", "Main Camera").out.splitlines()
    assert "camera Main Camera, without overlay UI" in about
    assert not box(path, BAR) and box(path, GOBLIN) == box(view, GOBLIN)
    assert load(shoot(game, "--camera", "Main Camera", "--width", 90, "--height", 200)["path"]).size == (90, 200)


def test_a_comparison_finds_the_player_that_moved(game, tmp_path):
    before = shoot(game, "before.png", cwd=tmp_path, env={"UNITY_BRIDGE_PROJECT": str(game.path)})["path"]
    assert Path(before) == tmp_path / "before.png"
    assert "No pixel changed" in game.run("screenshot", "--compare", before).out
    probe(game, "MovePlayer", 4)
    old = box(before, PLAYER)
    (tmp_path / "before-diff.png").write_text("mine")
    picture = Bridge(game.path).screenshot(before, compare=before)
    compared, new = picture.result["compare"], box(before, PLAYER)
    assert new[0] > old[2] and compared["box"][0] == old[0] and compared["box"][2] >= new[2]
    marked = dict(map(reversed, load(compared["difference"]).getcolors()))[255, 0, 255]
    assert picture.changed_share == marked / (640 * 360) and 0 < picture.changed_share < 0.05
    assert (tmp_path / "before-diff.png").read_text() == "mine"
    smaller = game.run("screenshot", "--width", 320, "--compare", before).out
    assert "320x180" in smaller and "Give --width 640 --height 360" in smaller


def test_another_shape_gets_bars_and_is_not_stretched(game):
    result = shoot(game, "Shots/square.jpg", "--width", 200, "--height", 200)
    assert load(result["path"]).size == (200, 200) and "black bars" in result["cautions"][0]
    assert load(result["path"]).getpixel((100, 10)) == (0, 0, 0)


def test_an_object_is_framed_alone(game):
    probe(game, "MovePlayer", 11.6)
    path = shoot(game, "--object", "Goblin")["path"]
    left, top, right, bottom = box(path, GOBLIN)
    assert 0 < left < 384 < right < 768 and 0 < top < 384 < bottom < 768 and right - left > 250
    assert not box(path, PLAYER)


def test_a_missing_or_ambiguous_object_gets_the_candidates(game):
    play(game)
    for parent in ("Left", "Right"):
        probe(game, "Nest", parent, "Wheel")
    for args, hint in [
        (["--object", "Gobin"], "Did you mean Goblin?"),
        (["--object", "Wheel"], "Left/Wheel (id "),
        (["--object", "Left/Wheel"], "no active Renderer"),
        (["--camera", "Player"], "There is Main Camera."),
    ]:
        run = game.run("screenshot", *args)
        assert run.code == 1 and hint in run.out, run


@pytest.mark.parametrize(("view", "front"), [("game", "scene"), ("scene", "game")])
def test_a_hidden_tab_is_shown_and_put_back(game, view, front):
    game.editor.set(front_tab=front)
    probe(game, "MovePlayer", 2)
    result = shoot(game, "--view", view)
    assert (result["source"], result["cautions"], game.editor.stats()["front_tab"]) == (view, [], front)
    assert box(result["path"], PLAYER) and bool(box(result["path"], SKY)) == (view == "game")


def test_a_minimised_editor_gives_its_last_frame_with_a_warning(game):
    before = shoot(game)["path"]
    game.editor.set(minimised=True)
    probe(game, "MovePlayer", 4)
    out = game.run("screenshot", "--compare", before).out
    assert "No pixel changed" in out and "Warning: The frame may be stale" in out


def test_without_a_view_or_a_graphics_device_it_says_what_is_missing(game):
    game.editor.set(closed_views=["game", "scene"])
    result = shoot(game)
    assert not result["overlay_ui"] and "without overlay UI" in result["cautions"][0] and box(result["path"], PLAYER)
    run = game.run("screenshot", "--view", "scene")
    assert run.code == 3 and "No Scene view" in run.err
    game.editor.set(no_graphics=True)
    run = game.run("screenshot")
    assert run.code == 3 and "-nographics" in run.err


def test_a_single_colour_and_gizmos_carry_warnings(game):
    game.editor.set(game_view_gizmos=True)
    probe(game, "SwitchCamera", False)
    out = game.run("screenshot").out
    probe(game, "SwitchCamera", True)
    assert "Warning: Every pixel is #000000" in out and "Gizmos" in out


@pytest.mark.parametrize(("ticks", "args"), [(40, []), (41, ["--object", "Player"])])
def test_it_waits_for_the_shaders_that_its_own_drawing_starts(game, ticks, args):
    game.editor.set(shader_compile_ticks=ticks)
    result = shoot(game, *args)
    assert box(result["path"], PLAYER) and not result["cautions"]


def test_a_cancelled_picture_puts_the_tab_back_even_after_a_reload(game):
    game.editor.set(front_tab="scene", shader_compile_ticks=10**6)
    id = game.detach("screenshot")
    game.editor.wait_for(front_tab="game")
    game.editor.do("request_reload")
    game.editor.settle()
    assert game.run("cancel", id).code == 0 and game.editor.stats()["front_tab"] == "scene"


def test_default_names_are_new_and_ignored_by_git(game):
    bridge = Bridge(game.path)
    paths = {bridge.screenshot(width=16).path for _ in range(4)}
    assert len(paths) == 4 and all(load(path).size == (16, 9) for path in paths)
    subprocess.run(["git", "init", "-q"], cwd=game.path, check=True)
    subprocess.run(["git", "check-ignore", "-q", paths.pop()], cwd=game.path, check=True)


def test_wait_and_batch_write_the_files_too(game):
    id = game.detach("screenshot", "Shots/later.png")
    assert game.run("wait", id).out == game.run("wait", id).out and box(game.path / "Shots/later.png", PLAYER)
    game.write("Shots/steps.txt", "screenshot a.png\nscreenshot b.png --compare a.png\n")
    assert "No pixel changed" in game.run("batch", "steps.txt", cwd=game.path / "Shots").out
    assert box(game.path / "Shots/b.png", PLAYER)


def test_a_picture_that_cannot_be_saved_is_kept_for_another_try(game):
    id = game.detach("screenshot", "Blocked/shot.png")
    game.write("Blocked", "a file, where the folder should be")
    run = game.run("wait", id)
    assert run.code == 5 and f"unity-bridge wait {id}" in run.err
    (game.path / "Blocked").unlink()
    assert game.run("wait", id).code == 0 and box(game.path / "Blocked/shot.png", PLAYER)


def test_pixels_that_nobody_collects_are_bounded_and_swept(game):
    id = game.detach("screenshot")
    until(lambda: game.response(id)["status"] == "success")
    (raw,) = game.folder.glob("pixels-*.rgb")
    os.truncate(raw, 120 << 20)
    shoot(game)
    run = game.run("wait", id)
    assert not raw.exists() and run.code == 5 and "Take it again" in run.err


def test_bad_input_is_refused_before_a_picture_is_taken(game):
    for args, hint in [
        ("shot.gif", ".png or .jpg"),
        ("Assets/PictureProbe.cs/shot.png", "not a folder"),
        ("--compare Assets/PictureProbe.cs", "cannot be read as a picture"),
        ("--object Player --view scene", "only one of"),
        ("--width 0", "4096"),
    ]:
        run = game.run("screenshot", *args.split())
        assert run.code == 2 and hint in run.err, run
    with pytest.raises(UsageError):
        Bridge(game.path).screenshot(compare="missing.png")
    with pytest.raises(CannotTell, match="does not end in"):
        Bridge(game.path).call("screenshot", path="Assets/PictureProbe.cs")


def test_an_overlay_canvas_shows_in_edit_mode_but_not_through_a_camera(closed):
    add_input(closed.path)
    game, button = closed.launch(), (230, 230, 230)
    assert box(shoot(game)["path"], button) == (20, 315, 120, 345)
    assert not box(shoot(game, "--camera", "Main Camera")["path"], button)


def test_the_oldest_unity_without_its_internals_still_gives_a_camera(new_game):
    game = new_game(unity="2021.3").launch(missing=["UnityEditor.PlayModeView::m_TargetTexture"])
    result = shoot(game)
    assert not result["overlay_ui"] and box(result["path"], PLAYER)
    assert "m_TargetTexture" in game.run("status").out
    game.editor.set(render_pipeline=True, pipeline_render_is_blank=True)
    assert "Every pixel is #ffffff" in game.run("screenshot", "--camera", "Main Camera").out
