"""The stand-in Editor shows each of Unity's behaviours to an ordinary Editor script, with no bridge."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from standin import VERSIONS, Editor, EditorError, create_project, switches
from standin.toolchain import toolchain

PLAYER = "Assets/Scripts/Player.cs"
HEALTH = "Assets/Core/Health.cs"
MAIN = "Assets/Scenes/Main.unity"
NEWTONSOFT = "com.unity.nuget.newtonsoft-json"
ASSEMBLIES = ["Game.Core", "Game.Combat", "Assembly-CSharp", "Assembly-CSharp-Editor"]
RELOAD = ["before", "load", "did reload", "after"]
SHOW_ALL = 0b111 << 7
PROBE = Path(__file__).parent / "standin/Probe/Probe.cs"


class Game:
    """The sample game with the probe in it, and the Editors launched on it."""

    def __init__(self, folder, editors):
        self.home = folder / "home"
        self.path = create_project(folder / "my game", bridge=False).resolve()
        self.editors = editors
        # These tests count assemblies, so the Test Framework's stay out.
        shutil.rmtree(self.path / "Assets/Tests")
        self.replace("Packages/manifest.json", '"com.unity.test-framework": "1.1.33",', "")
        self.write("Assets/Editor/Probe.cs", PROBE.read_text())

    def prepare(self, unity="6000.0", **options):
        home = str(self.home)
        env = {"HOME": home, "LOCALAPPDATA": home, "XDG_CONFIG_HOME": home}
        self.editor = Editor(self.path, unity, env, **options)
        self.editors.callback(self.editor.kill)
        return self.editor

    def launch(self, unity="6000.0", **options):
        editor = self.prepare(unity, **options).start()
        if "Assembly-CSharp-Editor" in editor.stats()["loaded"]:
            self.events()
        return editor

    def write(self, name, content):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")

    def replace(self, name, old, new):
        text = (self.path / name).read_text()
        assert old in text
        self.write(name, text.replace(old, new))

    def edit(self):
        self.replace(PLAYER, '"Ready"', '"Edited"')

    def break_player(self):
        self.replace(PLAYER, '"Ready"', "missing")

    def package(self, folder, name, **fields):
        self.write(f"{folder}/package.json", {"name": name, "version": "1.2.0", **fields})
        self.write(f"{folder}/Tool.asmdef", {"name": name})
        self.write(f"{folder}/Tool.cs", "class Tool { }")

    def probe(self, method, *args):
        return self.editor.do("call", method=f"Probe.{method}", args=args)

    def events(self):
        return self.probe("Take").split("|")[:-1]

    def refresh(self):
        self.editor.do("refresh")
        return self.editor.settle()

    def greeting(self):
        return self.editor.do("call", method="Player.Greeting")

    def console(self):
        return [row["message"] for row in self.editor.stats()["console"]]

    def log(self):
        return Path(self.editor.stats()["log_path"]).read_text(encoding="utf-8")

    def ticks(self, count):
        for _ in range(count):
            self.editor.do("tick")


@pytest.fixture
def game(tmp_path):
    with contextlib.ExitStack() as editors:
        yield Game(tmp_path, editors)


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


# Compiling and reloading


@pytest.mark.parametrize("unity", VERSIONS)
def test_each_version_has_its_own_events_layout_and_log(game, unity):
    editor = game.launch(unity)
    assert game.console() == []
    game.edit()
    assert game.refresh()["loaded"] == ASSEMBLIES
    assert game.greeting() == "Edited"
    burst = [
        "skipped Game.Core",
        "skipped Game.Combat",
        "built Assembly-CSharp 0",
        "skipped Assembly-CSharp-Editor",
    ]
    assert game.events() == ["started", *(burst[2:3] if unity == "2021.3" else burst), "finished", *RELOAD]
    assert game.probe("Session", "inside") == ("compiling" if unity < "6000" else "")

    [inputs] = game.path.glob("Library/Bee/*E-inputdata.json")
    data = json.loads(inputs.read_text())["ScriptCompilationBuildProgram.Data.ScriptCompilationData"]
    assert Path(data["DotnetRuntimePath"]).name == ("DotNetSdk" if unity == "6000.5" else "NetCoreRuntime")
    assert Path(data["DotnetRoslynPath"], "csc.dll").is_file()
    assert bool(list(game.path.glob("Library/Bee/artifacts/*/*.rsp2"))) == (unity != "2021.3")
    assert Path(editor.stats()["log_path"]).is_relative_to(game.path if unity == "6000.5" else game.home)
    assert f"-projectpath\n{game.path}\n" in game.log()
    assert f"WorkingDir: {game.path.as_posix()}\n" in game.log()


def test_instance_ids_are_an_error_in_the_newest_version(game):
    game.write("Assets/Id.cs", "class Id { int Of(Player player) => player.GetInstanceID(); }")
    game.launch("6000.5")
    assert "error CS0619" in game.console()[0]


def test_internals_can_be_removed(game):
    tracker = "UnityEditor.Scripting.ScriptCompilation.CompilationSetupErrorsTracker"
    game.launch(missing=["UnityEditor.LogEntries::Clear", tracker])
    assert game.probe("Has", "UnityEditor.LogEntries", "Clear") == "False"
    assert game.probe("Has", "UnityEditor.LogEntries", "GetEntryInternal") == "True"
    assert game.probe("Find", tracker) == ""


@pytest.mark.parametrize(
    ("stage", "flags", "last_event"),
    [
        ("requested", "compiling", []),
        ("started", "compiling", ["started"]),
        ("finished", "reload", ["finished"]),
    ],
)
def test_refresh_returns_at_any_stage_but_never_reloads(game, stage, flags, last_event):
    game.launch(refresh_returns=stage, tick_ms=None)
    game.edit()
    assert game.probe("Refresh") == flags
    assert game.events()[-1:] == last_event
    assert game.greeting() == "Ready"


def test_idle_looking_ticks_can_precede_the_reload(game):
    game.launch(refresh_returns="finished", ticks_before_reload=2, tick_ms=None)
    game.edit()
    game.probe("Refresh")
    game.ticks(2)
    assert (game.probe("Flags"), game.probe("Updates"), game.greeting()) == ("reload", "2", "Ready")
    game.ticks(1)
    assert (game.probe("Flags"), game.probe("Updates"), game.greeting()) == ("", "1", "Edited")
    assert Path(game.probe("Location")) == game.path / "Library/ScriptAssemblies/Assembly-CSharp-Editor.dll"


@pytest.mark.parametrize("eager", [False, True])
def test_a_failure_keeps_the_old_code_and_sticks(game, eager):
    editor = game.launch(failure_flag_before_events=eager, compiler_messages_reach_callbacks=eager)
    game.break_player()
    assert game.refresh()["reloads"] == 0
    assert (game.greeting(), game.probe("Flags")) == ("Ready", "failed")
    assert "built Assembly-CSharp 1" in game.events()
    assert game.probe("Session", "inside") == ("failed" if eager else "")
    assert game.probe("Heard") == ("1 1" if eager else "0 0")

    editor.do("clear_console")
    [error] = game.console()
    assert error.replace("\\", "/").startswith(f"{PLAYER}(16,16): error CS0103")
    assert game.probe("Messages") == error
    assert game.log().count(error) == 3
    assert game.refresh()["failed"]
    assert game.events() == []

    game.replace(PLAYER, "missing", '"Edited"')
    assert not game.refresh()["failed"]
    assert (game.greeting(), game.console()) == ("Edited", [])


def test_refresh_goes_by_stamp_and_then_by_content(game):
    editor = game.launch(build_trusts_stamps=True)
    player = game.path / PLAYER
    was = player.stat()
    os.utime(game.path / HEALTH, (1, 1))
    game.replace(PLAYER, "Ready", "Sneak")
    os.utime(player, ns=(was.st_atime_ns, was.st_mtime_ns))
    game.refresh()
    assert game.events() == []
    for trusting, greeting in [(True, "Ready"), (False, "Sneak")]:
        editor.set(build_trusts_stamps=trusting)
        editor.do("request_compile")
        editor.settle()
        assert game.greeting() == greeting


def test_only_a_changed_signature_recompiles_dependents(game):
    editor = game.launch()
    game.replace(HEALTH, "Current - amount", "Current - 2 * amount")
    assert game.refresh()["compiles"] == 4 + 1
    game.replace(HEALTH, "public bool IsDead", "public int Armour;\npublic bool IsDead")
    assert game.refresh()["compiles"] == 5 + 4
    editor.do("request_compile", clean=True)
    assert editor.settle()["compiles"] == 9 + 4


@pytest.mark.parametrize("again", [False, True])
def test_a_build_that_changes_nothing_may_reload_and_repeat_warnings(game, again):
    game.replace(PLAYER, 'return "Ready"', 'int unused; return "Ready"')
    editor = game.launch(reload_when_unchanged=again, replay_warnings=again)
    assert "warning CS0168" in game.console()[0]
    editor.do("request_compile")
    assert editor.settle()["reloads"] == len(game.console()) == int(again)
    assert not [event for event in game.events() if event.startswith("built")]


@pytest.mark.parametrize("copied", [False, True])
def test_undoing_an_error_may_replace_no_assembly(game, copied):
    game.launch(copy_identical_assemblies=copied)
    game.break_player()
    game.refresh()
    game.replace(PLAYER, "missing", '"Ready"')
    assert not game.refresh()["failed"]
    assert ("built Assembly-CSharp 0" in game.events()) == copied


@pytest.mark.parametrize(
    ("asmdef", "message", "flag"),
    [
        ("{ broken", "JSON parse error", True),
        ({"name": "Game.Combat"}, "already exists", False),
        ({"name": "Game.Core", "references": ["Game.Combat"]}, "cyclic dependencies", True),
    ],
)
def test_a_broken_asmdef_raises_no_events(game, asmdef, message, flag):
    editor = game.launch(setup_errors_set_failure_flag=flag)
    game.write("Assets/Core/Game.Core.asmdef", asmdef)
    game.refresh()
    editor.do("clear_console")
    assert (game.events(), game.probe("Flags")) == ([], "failed setup" if flag else "setup")
    assert message in game.console()[0]
    game.write("Assets/Core/Game.Core.asmdef", {"name": "Game.Core"})
    game.refresh()
    assert (game.probe("Flags"), game.console()) == ("", [])


@pytest.mark.parametrize(("unity", "finishes"), [("2021.3", 2), ("6000.0", 1)])
def test_a_second_request_cancels_the_build(game, unity, finishes):
    editor = game.launch(unity, extra_reloads=1)
    editor.do("hold", at="compile")
    editor.do("request_compile")
    ticks = editor.wait_for(holding="compile")["ticks"]
    editor.wait_for(lambda stats: stats["ticks"] > ticks + 2)
    game.edit()
    editor.do("refresh")
    editor.wait_for(builds_started=3)
    editor.do("release")
    assert editor.settle()["reloads"] == 2
    events = game.events()
    assert (events.count("started"), events.count("finished"), game.greeting()) == (2, finishes, "Edited")


def test_an_edit_during_a_build_waits_for_the_next_one(game):
    editor = game.launch()
    editor.do("hold", at="compile_end")
    editor.do("hold", at="reload")
    editor.do("request_compile")
    editor.wait_for(holding="compile_end")
    game.edit()
    editor.do("release", at="compile_end")
    assert editor.wait_for(holding="reload")["reloads"] == 0
    editor.do("release")
    editor.settle()
    assert game.greeting() == "Ready"
    game.refresh()
    assert game.greeting() == "Edited"


def test_a_player_build_raises_the_same_events(game):
    game.write("Assets/Tool.cs", "class Tool { UnityEditor.MenuItem item; }")
    editor = game.launch()
    assert editor.do("player_build") is False
    events = game.events()
    assert (events[0], events[-2:]) == ("player started", ["built Assembly-CSharp 1", "finished"])
    assert game.probe("Flags") == ""


def test_a_build_can_fail_outside_any_assembly(game):
    editor = game.launch()
    editor.set(build_error="The disk is full")
    editor.do("request_compile")
    assert editor.settle()["failed"]
    assert game.probe("Messages") == "The disk is full"
    assert not [event for event in game.events() if event.startswith("built")]
    editor.set(build_crashes=True)
    editor.do("request_compile")
    editor.settle()
    assert game.events() == ["started"]
    assert game.console()[-1].startswith("Internal BuildSystem Error")


def test_an_assembly_can_compile_and_not_load(game):
    stats = game.launch(refuse_to_load=["Game.Combat"]).stats()
    assert (stats["failed"], stats["loaded"]) == (False, ["Game.Core"])
    assert "Game.Combat.dll' will not be loaded due to errors" in game.console()[0]


@pytest.mark.parametrize(("holds", "flags"), [("compile", "compiling"), ("reload", "reload")])
def test_the_reload_lock_holds_scripts_back(game, holds, flags):
    editor = game.launch(lock_holds=holds, refresh_returns="finished")
    editor.do("lock_reload")
    game.edit()
    editor.do("refresh")
    game.ticks(3)
    assert (game.probe("Flags"), game.greeting()) == (flags, "Ready")
    editor.do("unlock_reload")
    editor.settle()
    assert game.greeting() == "Edited"


def test_the_cache_serves_another_project_unless_it_is_off(game, tmp_path):
    game.launch().quit()
    for cache, hits in [(True, 4), (False, 0)]:
        game.path = shutil.copytree(game.path, tmp_path / str(cache), ignore=shutil.ignore_patterns("Library"))
        editor = game.launch(compiler_cache=cache, debug_code=not cache)
        editor.do("call", method="Player.Start")
        stats = editor.stats()
        assert stats["cache_hits"] == hits
        assert stats["console"][0]["stack"] == f"UnityEngine.Debug:Log (object)\nPlayer:Start () (at {PLAYER}:21)\n"
    assert "/optimize-" in next(game.path.glob("Library/Bee/artifacts/*EDbg.dag/Game.Core.rsp")).read_text()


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


# Launching and dying


def test_safe_mode_runs_no_scripts_until_they_compile(game):
    game.break_player()
    editor = game.launch()
    assert editor.stats()["safe_mode"]
    with pytest.raises(EditorError, match="No loaded script"):
        game.greeting()
    game.replace(PLAYER, "missing", '"Edited"')
    editor.do("focus")
    assert not editor.settle()["safe_mode"]
    assert game.greeting() == "Edited"


@pytest.mark.parametrize("loads", [False, True])
def test_installing_amid_errors(game, loads):
    game.break_player()
    editor = game.launch(startup_errors="ignore", reload_after_failure=loads)
    assert editor.stats()["loaded"] == ["Game.Core", "Game.Combat"]
    game.package("Packages/new", "com.test.new")
    editor.do("focus")
    assert ("com.test.new" in editor.settle()["loaded"]) == loads


def test_batch_mode_exits_on_startup_errors(game):
    game.break_player()
    with pytest.raises(EditorError, match=r"(?s)code 1.*Scripts have compiler errors"):
        game.launch(batchmode=True, log_file="-")


def test_workers_and_clones_run_scripts_too(game):
    main = game.launch(clone=True, secondary_process=True)
    assert game.probe("Role") == "False False True Secondary"
    assert game.launch(import_worker=True).stats()["builds_started"] == 0
    assert game.probe("Role") == "True True False Main"
    assert json.loads((game.path / "Library/EditorInstance.json").read_text())["process_id"] == main.pid
    with pytest.raises(EditorError, match="another Unity instance"):
        game.launch()


def test_a_kill_leaves_files_and_a_launch_wipes_the_session(game):
    editor = game.launch()
    game.probe("Note", "remembered")
    game.probe("Setting", "kept")
    game.write("Temp/scratch", "")
    traces = [game.path / "Temp/UnityLockfile", game.path / "Library/EditorInstance.json"]
    editor.kill()
    assert all(path.exists() for path in traces)

    stats = editor.start().stats()
    assert (stats["builds_finished"], stats["compiles"]) == (1, 0)
    assert (game.events(), game.probe("Setting", "")) == (RELOAD[1:], "kept")
    assert not (game.path / "Temp/scratch").exists()
    editor.quit()
    assert editor.exit_code == 0
    assert not any(path.exists() for path in traces)
    assert "Probe saw quitting" in Path(stats["log_path"]).read_text()


def test_an_editor_dies_with_its_driver(game):
    script = "import os, sys, standin; standin.Editor(sys.argv[1], log_file='log').start(); os._exit(0)"
    subprocess.run([sys.executable, "-c", script, game.path], cwd=Path(__file__).parent, check=True)

    def project_is_free():
        with contextlib.suppress(EditorError):
            return game.launch()

    eventually(project_is_free)
    assert game.greeting() == "Ready"


# Ticks, dialogs and threads


def test_ticks_keep_their_pace_and_allocate_nothing(game):
    editor = game.launch()
    before = editor.wait_for(lambda stats: stats["ticks"] > 2)
    after = editor.wait_for(lambda stats: stats["ticks"] > before["ticks"] + 10)
    assert after["update_bytes"] == before["update_bytes"]
    game.probe("Allocate")
    editor.set(tick_ms=100)
    began, first = time.monotonic(), editor.stats()["ticks"]
    slow = editor.wait_for(lambda stats: stats["ticks"] >= first + 4)
    assert time.monotonic() - began > 0.19
    assert slow["update_bytes"] > after["update_bytes"] + 3000


@pytest.mark.parametrize(("mode", "woken"), [("other_thread", [0, 1]), ("any_thread", [1, 2]), ("never", [0, 0])])
def test_signal_tick_wakes_a_stopped_editor(game, mode, woken):
    editor = game.launch(tick_ms=None, signal_tick=mode)
    for thread, ticks in zip([False, True], woken, strict=True):
        game.probe("Signal", thread)
        editor.wait_for(ticks=ticks)
        time.sleep(0.03)
        assert game.probe("Updates") == str(ticks)


def test_delay_call_can_starve_while_awaits_resume(game):
    editor = game.launch(delay_call_starved=True)
    game.probe("Delay")
    game.probe("Await")
    eventually(lambda: game.probe("Session", "notes"))
    game.ticks(1)
    assert game.events() == ["awaited"]
    editor.set(delay_call_starved=False)
    game.ticks(1)
    assert game.events() == ["delayed"]


@pytest.mark.parametrize("during", [None, "refresh", "compile"])
def test_a_dialog_stops_the_main_thread(game, during):
    editor = game.launch()
    game.edit()
    editor.do("open_dialog", title="API Update Required", during=during)
    editor.do("refresh", wait=False)
    ticks = editor.wait_for(dialog="API Update Required")["ticks"]
    time.sleep(0.05)
    assert editor.stats()["ticks"] == ticks
    editor.do("close_dialog")
    editor.wait_for(reloads=1)


def test_a_blocked_editor_still_answers_and_quits(game):
    editor = game.launch()
    editor.do("block")
    with pytest.raises(EditorError, match="took more than"):
        editor.do("tick", timeout=0.05)
    editor.quit()
    assert editor.exit_code == 0


def test_a_throwing_subscriber_skips_the_later_ones(game):
    editor = game.launch(throwing_subscribers=["update", "beforeAssemblyReload"], tick_ms=None)
    editor.do("request_reload")
    game.ticks(2)
    assert (game.events(), game.probe("Updates")) == (RELOAD[1:], "0")
    assert set(game.console()) == {"InvalidOperationException: An earlier subscriber failed."}
    editor.set(throwing_subscribers=[])
    game.ticks(1)
    assert game.probe("Updates") == "1"


def test_other_threads_may_not_use_the_api_and_may_throw(game):
    editor = game.launch()
    assert game.probe("OffThread") == "get_isCompiling can only be called from the main thread."
    game.probe("Spawn", "throw")
    editor.wait_for(console_count=1)
    assert (game.console(), game.greeting()) == (["FormatException: on a thread"], "Ready")


@pytest.mark.parametrize("survives", [False, True])
def test_a_reload_ends_threads_or_leaves_them(game, survives):
    game.launch(reload_leaves_threads=survives)
    game.probe("Spawn", "loop")
    game.edit()
    game.refresh()
    assert game.greeting() == "Edited"
    alive = game.path / "alive"
    alive.unlink()
    if survives:
        eventually(alive.exists)
    time.sleep(0.05)
    assert alive.exists() == survives


def test_a_stuck_thread_hangs_the_reload(game):
    editor = game.launch()
    game.probe("Spawn", "stuck")
    editor.do("request_reload")
    with pytest.raises(EditorError, match="did not reach"):
        editor.wait_for(reloads=1, timeout=0.6)
    game.write("go", "")
    editor.wait_for(reloads=1)


def test_the_culture_reaches_every_thread(game):
    editor = game.launch(culture="tr-TR")
    assert game.probe("Culture") == "1,5 İ 1,5"
    editor.set(culture="ko-KR")
    editor.do("request_reload")
    editor.settle()
    assert game.probe("Culture") == "1.5 I 1.5"


def test_menu_items_are_validated(game):
    editor = game.launch()
    assert editor.do("menu", path="Probe/Toggle") == {"enabled": True, "checked": True}
    assert editor.do("menu", path="Probe/Toggle")["enabled"] is False
    editor.do("menu", path="Game/Balance Report")
    assert game.console() == ["An enemy falls after 3 strikes"]


# Play Mode and scenes


@pytest.mark.parametrize("reloads", [True, False])
def test_play_mode_events(game, reloads):
    editor = game.launch(play_reloads=reloads, play_drops_log_callback=reloads)
    editor.do("enter_play")
    editor.settle()
    editor.do("pause")
    assert editor.wait_for(playing=True)["paused"]
    editor.do("exit_play")
    assert not editor.settle()["paused"]
    entering = ["ExitingEditMode", *(RELOAD if reloads else []), "EnteredPlayMode"]
    assert game.events() == [*entering, "ExitingPlayMode", "EnteredEditMode"]
    editor.do("log", message="after play")
    assert game.probe("Heard") == ("0 0" if reloads else "1 1")
    game.break_player()
    game.refresh()
    editor.do("enter_play")
    assert not editor.settle()["playing"]


@pytest.mark.parametrize("preference", [0, 1, 2])
def test_script_changes_while_playing(game, preference):
    editor = game.launch(compile_during_play=preference, play_reloads=False)
    editor.do("enter_play")
    editor.settle()
    game.edit()
    editor.do("refresh")
    if preference == 1:
        game.ticks(3)
        assert (game.probe("Flags"), editor.stats()["builds_started"]) == ("compiling", 1)
        editor.do("exit_play")
    assert editor.settle()["playing"] == (preference == 0)
    assert game.greeting() == "Edited"


@pytest.mark.parametrize("reload", [True, False])
def test_a_scene_changed_on_disk_raises_a_dialog(game, reload):
    editor = game.launch()
    editor.do("dirty_scene", content="mine")
    game.write(MAIN, "theirs")
    editor.do("refresh", wait=False)
    editor.wait_for(dialogs=1)
    editor.do("close_dialog", ok=reload)
    [scene] = editor.settle()["scenes"]
    assert (scene["content"], scene["dirty"]) == (("theirs", False) if reload else ("mine", True))


@pytest.mark.parametrize(
    ("when", "forget", "dialogs"), [("refresh", False, 0), ("later", False, 1), ("later", True, 0)]
)
def test_reloading_a_scene_first_may_avoid_the_dialog(game, when, forget, dialogs):
    editor = game.launch(scene_dialog=when, tick_ms=None)
    game.write(MAIN, "theirs")
    game.probe("ReloadScene")
    game.probe("Refresh")
    if forget:
        game.probe("ForgetScenes")
    editor.do("tick", wait=False)
    stats = editor.wait_for(lambda stats: stats["ticks"] or stats["dialog"])
    assert (stats["dialogs"], stats["scenes"][0]["content"]) == (dialogs, "theirs")


def test_the_editors_own_save_raises_no_dialog(game):
    editor = game.launch(scene_dialog="later")
    editor.do("open_scene", path="Assets/Scenes/Menu.unity", additive=True)
    editor.do("dirty_scene", path=MAIN, content="mine")
    editor.do("save_scene", path=MAIN)
    game.refresh()
    game.ticks(1)
    assert ((game.path / MAIN).read_text(), game.events()) == ("mine", ["opened Menu", "saved Main"])


# The Console


def test_console_filters_change_what_a_reader_sees(game):
    editor = game.launch()
    editor.do("log", message="한글", count=2)
    editor.do("log", message="careful", type="warning", thread=True)
    assert game.probe("Heard") == "2 3"
    assert game.probe("Rows") == "한글 x1 7|한글 x1 7|careful x1 8"
    editor.do("set_console", flags=SHOW_ALL | 1)
    assert game.probe("Rows") == "한글 x2 7|careful x1 8"
    editor.do("set_console", search="CARE")
    assert game.probe("Rows") == "careful x1 8"
    editor.do("set_console", flags=1 << 7)
    assert (game.probe("Rows"), game.probe("Counts")) == ("", "0 1 2")
    editor.do("clear_console")
    assert (game.console(), game.probe("Counts")) == ([], "0 0 0")


def test_a_dropped_log_callback_returns_on_subscribing(game):
    editor = game.launch()
    editor.do("drop_log_callback")
    editor.do("log", message="unheard")
    game.probe("Listen")
    editor.do("log", message="heard")
    assert (game.probe("Heard"), game.console()) == ("1 1", ["unheard", "heard"])


def test_exceptions_are_logged_innermost_first(game):
    editor = game.launch()
    with pytest.raises(EditorError, match="InvalidOperationException: outer"):
        game.probe("Throw")
    [row] = editor.stats()["console"]
    assert (row["message"], row["type"]) == ("FormatException: inner", "exception")
    assert row["stack"].startswith("Rethrow as InvalidOperationException: outer\nProbe.Throw () (at Assets/Editor/")


# The driver


def test_time_in_scripts_is_reported_apart(game):
    slow = "[UnityEditor.InitializeOnLoadMethod] static void Load() => System.Threading.Thread.Sleep(200);"
    game.write("Assets/Editor/Slow.cs", f"class Slow {{ {slow} }}")
    stats = game.launch().stats()
    assert stats["reload_script_ms"] >= stats["initialize_ms"] >= 195
    assert stats["reload_ms"] > 0


def test_mistakes_are_refused(game):
    with pytest.raises(ValueError, match="not a switch"):
        game.prepare(tick=4)
    editor = game.launch()
    with pytest.raises(ValueError, match="only at launch"):
        editor.set(batchmode=True)
    with pytest.raises(EditorError, match="no action"):
        editor.do("dance")


def test_every_switch_is_documented_with_its_default():
    readme = Path(switches.__file__).with_name("README.md").read_text(encoding="utf-8")
    rows = [f"| `{name}={value!r}`".replace("'", '"') for name, value in switches.DEFAULTS.items()]
    assert [row for row in rows if row not in readme] == []
