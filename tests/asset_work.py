"""Assets for tests, written as Unity or a person would leave them."""

import hashlib

from harness import SCENE
from standin.project import add_input

HEADER = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n"
GOBLIN = "Assets/Materials/Goblin.mat"
CHECKER = "Assets/Textures/Checker.png"
LOOT = """using System.Collections.Generic;
using UnityEngine;

public enum Rarity { Common, Rare }

public class Loot : ScriptableObject
{
    [Range(0, 10)] public float dropRate = 1;
    public Rarity rarity;
    public Material look;
    public Loot next;
    public string note = "";
    public List<int> prices = new List<int>();
}

public class Homeless : ScriptableObject { }
"""
# What a person does in the Inspector, and what Unity then holds.
PERSON = """using UnityEditor;
using UnityEngine;

public static class Person
{
    public static void Tint(string path)
    {
        var material = AssetDatabase.LoadAssetAtPath<Material>(path);
        material.SetFloat("_Metallic", 0.75f);
        EditorUtility.SetDirty(material);
    }

    public static void Inspect(string path)
    {
        Undo.RecordObject(AssetDatabase.LoadAssetAtPath<Material>(path), "Tint");
        Tint(path);
    }

    public static void Wear(string path, string material)
    {
        var loot = AssetDatabase.LoadAssetAtPath<Loot>(path);
        loot.look = AssetDatabase.LoadAssetAtPath<Material>(material);
        EditorUtility.SetDirty(loot);
    }

    public static void TouchImporter(string path) => EditorUtility.SetDirty(AssetImporter.GetAtPath(path));
    public static void VerifySaving(string on) => EditorPrefs.SetBool("VerifySavingAssets", on == "on");
    public static bool VerifiesSaving() => EditorPrefs.GetBool("VerifySavingAssets", false);

    public static void Assign(string name, string path)
    {
        var renderer = GameObject.Find(name).GetComponent<Renderer>();
        renderer.sharedMaterial = AssetDatabase.LoadAssetAtPath<Material>(path);
        EditorUtility.SetDirty(renderer);
    }

    public static string Look(string name) =>
        AssetDatabase.GetAssetPath(GameObject.Find(name).GetComponent<Renderer>().sharedMaterial);

}
"""


def guid(path):
    return hashlib.md5(path.encode()).hexdigest()


def put(game, path, text="", meta=""):
    """Writes an asset whose GUID follows from its path."""
    game.write(path, text)
    game.write(path + ".meta", f"fileFormatVersion: 2\nguid: {guid(path)}\n{meta}")
    return path


def pointer(path, id=11400000):
    return f"{{fileID: {id}, guid: {guid(path)}, type: 2}}"


def loot(game, path, next=None, more="", meta=""):
    fields = f"  m_Script: {pointer('Assets/Loot.cs', 11500000)}\n  next: {pointer(next) if next else '{fileID: 0}'}\n"
    return put(game, path, f"{HEADER}--- !u!114 &11400000\nMonoBehaviour:\n{fields}{more}", meta)


def workshop(new_game, **options):
    """The sample game with a ScriptableObject and a person at its Inspector, not yet launched."""
    game = new_game(**options)
    # Without these packages the main scene has missing scripts.
    add_input(game.path)
    put(game, "Assets/Loot.cs", LOOT)
    put(game, "Assets/Editor/Person.cs", PERSON)
    return game


def files(game):
    roots = (game.path / name for name in ("Assets", "ProjectSettings", "Packages"))
    paths = (path for root in roots for path in root.rglob("*"))
    return {path.relative_to(game.path).as_posix(): path.is_file() and path.read_bytes() for path in paths}


def changed(before, game):
    after = files(game)
    return {path for path in before.keys() | after.keys() if before.get(path) != after.get(path)}


def good(game, *args):
    run = game.run(*args)
    assert run.code == 0, run
    return run.out.splitlines()


def refused(game, code, *args):
    """The message of a call that must change no file."""
    before = files(game)
    run = game.run(*args, "--json")
    assert run.code in (1, 3) and run.json["code"] == code, run
    assert not changed(before, game)
    assert not game.editor.stats()["dialogs"]
    return run.json["error"]


def person(game, method, *args):
    return game.editor.do("call", method=f"Person.{method}", args=list(args))


def reopen(game):
    game.editor.do("open_scene", path=SCENE)
