"""Unity's reference, read from the install's XML files with no Editor."""

import json
import shutil
import sys

import pytest
from standin.install import HERE

from bridge_py import Bridge

VERSION = "6000.0.78f1"
SITE = "https://docs.unity3d.com/6000.0/Documentation/ScriptReference/"
NO_CACHE_HOME = {"XDG_CACHE_HOME": ""}


def install(contents):
    return shutil.copytree(HERE / "Documentation", contents / "Managed/UnityEngine")


@pytest.fixture(scope="module")
def shared(shared_game):
    """A project that Unity has opened and closed, from a place that only its response files name."""
    game = shared_game(bridge=False).launch(ready=False)
    game.editor.quit()
    return game


@pytest.fixture
def fresh(new_game):
    game = new_game(bridge=False)
    (game.path / "Library").mkdir()
    return game


def test_an_entry_has_title_signature_summary_and_url_with_unity_closed(shared):
    assert shared.run("docs", "Rigidbody.mass").out.splitlines() == [
        f"UnityEngine.Rigidbody.mass (property, Unity {VERSION})",
        "Rigidbody.mass",
        "  How heavy the body is, in kilograms.",
        SITE + "Rigidbody-mass.html",
    ]
    assert "Members: mass, AddForce" in shared.run("docs", "rigidbody").out


@pytest.mark.parametrize(
    ("name", "signature", "page"),
    [
        ("UnityEditor.AssetDatabase.Refresh()", "AssetDatabase.Refresh()", "AssetDatabase.Refresh"),
        ("raycast", "Physics.Raycast(Ray ray, ref/out RaycastHit hitInfo, float maxDistance)", "Physics.Raycast"),
        ("Mesh.SetVertices", "Mesh.SetVertices(List<Vector3> inVertices)", "Mesh.SetVertices"),
        ("Vector3-ctor", "new Vector3(float x, float y, float z)", "Vector3-ctor"),
        ("ForceMode.Impulse", "ForceMode.Impulse", "ForceMode.Impulse"),
        ("NativeArray<int>", "Unity.Collections.NativeArray", "Unity.Collections.NativeArray_1"),
        ("transform", "UnityEngine.Transform", "Transform"),
        ("NativeArray.Length", "NativeArray.Length", "Unity.Collections.NativeArray_1.Length"),
        ("ILogger", "UnityEngine.ILogger", "ILogger"),
        ("Component.transform", "Component.transform", "Component-transform"),
    ],
)
def test_names_are_found_as_people_write_them(shared, name, signature, page):
    result = Bridge(shared.path).docs(name).result
    assert (result["signature"], result["url"]) == (signature, f"{SITE}{page}.html")


def test_overloads_that_share_a_list_of_names_show_only_their_types(shared):
    result = shared.run("docs", "Rigidbody.AddForce", "--json").result
    signatures = [overload["signature"] for overload in result["overloads"]]
    assert signatures == ["Rigidbody.AddForce(Vector3)", "Rigidbody.AddForce(Vector3, ForceMode)"]
    assert result["params"] == {"force": "The push, in world space.", "mode": "How it is applied."}


@pytest.mark.parametrize(
    ("typo", "meant"),
    [
        ("Wigidbody", "Rigidbody"),
        ("Rigidbody.mas", "Rigidbody.mass"),
        ("Wigidbody.mass", "Rigidbody.mass"),
        ("UnityEngine.Rigidbdoy.AddFroce", "Rigidbody.AddForce"),
        ("Rigidbody.transform", "Component.transform"),
        ("logMessage", "Application.logMessageReceived"),
    ],
)
def test_a_typo_fails_with_suggestions(shared, typo, meant):
    run = shared.run("docs", typo)
    assert run.code == 1 and f"Did you mean {meant}" in run.out


def test_nonsense_fails_cleanly(shared):
    assert [shared.run("docs", name).code for name in ("zzqqzzqq", "é" * 5000, "a..b", ".")] == [1, 1, 1, 2]


@pytest.mark.parametrize("contents", ["Editor/Data", "Unity.app/Contents", "Unity.app/Contents/Resources/Scripting"])
def test_each_layout_can_be_named_once_and_the_index_outlives_the_install(fresh, tmp_path, contents):
    lost = fresh.run("docs", "Rigidbody")
    assert lost.code == 5 and VERSION in lost.err and "--unity" in lost.err
    install(tmp_path / "unity" / contents)
    assert fresh.run("docs", "Rigidbody", "--unity", tmp_path).code == 2
    assert fresh.run("docs", "Rigidbody", "--unity", tmp_path / "unity").code == 0
    shutil.rmtree(tmp_path / "unity")
    assert fresh.run("docs", "Rigidbody.mass").code == 0


@pytest.mark.skipif(sys.platform != "linux", reason="writes the Hub's settings where Linux has them")
def test_the_hubs_folder_serves_a_checkout_with_no_library_and_only_for_its_version(new_game, tmp_path):
    game = new_game(bridge=False)
    install(tmp_path / "editors" / VERSION / "Editor/Data")
    (settings := tmp_path / "home/.config/UnityHub").mkdir(parents=True)
    (settings / "secondaryInstallPath.json").write_text(json.dumps(str(tmp_path / "editors")))
    assert game.run("docs", "Rigidbody", env=NO_CACHE_HOME).code == 0 and not (game.path / "Library").exists()
    game.edit("ProjectSettings/ProjectVersion.txt", VERSION, "6000.0.79f1")
    assert game.run("docs", "Rigidbody", env=NO_CACHE_HOME).code == 5


def test_another_releases_reference_does_not_pass_for_the_projects(fresh, tmp_path):
    for version, code in (("2021.3.58f1", 2), ("6000.0.12f1", 0)):
        install(tmp_path / version / "Editor/Data")
        assert fresh.run("docs", "Rigidbody", "--unity", tmp_path / version).code == code


def test_the_index_follows_the_files_and_survives_damage(fresh, tmp_path):
    physics = install(tmp_path / "Data") / "UnityEngine.PhysicsModule.xml"
    running = {"version": VERSION, "app_contents_path": str(tmp_path / "Data")}
    fresh.write("Library/EditorInstance.json", json.dumps(running))
    assert "kilograms" in fresh.run("docs", "mass").out
    physics.write_text(physics.read_text().replace("kilograms", "stone"))
    assert "stone" in fresh.run("docs", "mass").out
    (index,) = (fresh.path / "Library/UnityAgentBridge").iterdir()
    index.write_bytes(index.read_bytes()[:-200])
    assert "stone" in fresh.run("docs", "mass").out
    physics.write_text("<doc>")
    broken = fresh.run("docs", "mass")
    assert broken.code == 5 and physics.name in broken.err
    assert fresh.run("docs", "Transform").code == 0
