"""Paths as other systems have them."""

import ntpath
import threading
from types import SimpleNamespace

import pytest

from bridge_py import project
from bridge_py.cli.saves import each_save


@pytest.mark.parametrize(
    ("path", "relative", "for_editor"),
    [
        (r"C:\Work\Game\Assets\A.png", "Assets/A.png", "Assets/A.png"),
        (r"c:\work\game\Assets\A.png", "Assets/A.png", "Assets/A.png"),
        (r"C:\Work\Game2\A.png", "../Game2/A.png", "C:/Work/Game2/A.png"),
        (r"D:\Shared\A.png", "D:/Shared/A.png", "D:/Shared/A.png"),
        (r"\\server\share\A.png", "//server/share/A.png", "//server/share/A.png"),
    ],
)
def test_windows_paths_in_another_case_or_on_another_drive(monkeypatch, path, relative, for_editor):
    monkeypatch.setattr(project, "os", SimpleNamespace(path=ntpath, sep=ntpath.sep))
    assert project.relative(path, r"C:\Work\Game") == relative
    assert project.for_editor(path, r"C:\Work\Game") == for_editor


def test_watching_starts_among_links_that_lead_in_circles(tmp_path):
    (tmp_path / "Assets").mkdir()
    for name in "ab":
        (tmp_path / "Assets" / name).symlink_to(tmp_path / "Assets")
    saves = each_save(str(tmp_path))
    assert list(zip(range(1), saves, strict=False)) == [(0, None)]
    saves.close()


def test_watching_sees_a_package_that_was_added_meanwhile_and_a_ruleset(tmp_path, monkeypatch):
    monkeypatch.setattr("bridge_py.cli.saves.POLL_EVERY", 0.01)
    for name in ("Assets", "Packages", "Shared"):
        (tmp_path / name).mkdir()
    saves = each_save(str(tmp_path))
    next(saves)
    manifest = '{"dependencies": {"shared": "file:../Shared"}}'
    for name, text in {"Packages/manifest.json": manifest, "Shared/A.cs": "", "Assets/Default.ruleset": ""}.items():
        (tmp_path / name).write_text(text)
        (waiter := threading.Thread(target=next, args=(saves,), daemon=True)).start()
        waiter.join(10)
        assert not waiter.is_alive(), name
    saves.close()
