"""How this Unity imports, compiles and reloads. A value is one that the bridge copes with; a failure is not."""

from __future__ import annotations

import json
import os
import time
from typing import NamedTuple

from ...files import read_bytes
from ..case import Skipped, case, expect
from ..lab import Lab
from ..scratch import FOLDER, OPTIONS, SUBJECT, assembly, subject
from .gate import broken_definition, broken_player, broken_script

DLL = f"{assembly('Subject')}.dll"
HAS_WARNING = """UnityAgentBridge.UnityConsole.Last(1000)
    .Any(row => row.Message.Contains("SelftestSubject.cs") && row.Message.Contains("CS0168"))"""
REQUEST = "UnityEditor.Compilation.CompilationPipeline.RequestScriptCompilation();"


class Edit(NamedTuple):
    events: list[str]
    noticed: bool
    thread_lives: bool


def plain_edit(lab: Lab) -> Edit:
    """The snippet writes the file itself, so that Unity has no time to notice it before the refresh."""
    events, text = lab.watch(), json.dumps(subject("return 123;"))
    compiling = lab.value(f"""
        SelftestTrials.LeaveThread();
        File.WriteAllText("{SUBJECT}", {text});
        AssetDatabase.Refresh();
        SelftestWatch.Note("returned");
        return EditorApplication.isCompiling;""")
    noticed = compiling or "started" in events()
    if noticed:
        lab.settle()
    else:
        lab.do("compile")
    # Unity's flags are all that the gate has for knowing that the reload is over.
    expect(lab.value("SelftestSubject.Value()"), 123)
    (lab.scratch.work / "call").touch()
    return Edit(events(), noticed, lab.within(1, lambda: "thread-alive" in events()))


class Idle(NamedTuple):
    events: list[str]
    warned: bool


def idle_build(lab: Lab) -> Idle:
    """A build with nothing to compile, after one that gave a warning."""
    lab.scratch.write(SUBJECT, subject("int unused; return 0;"))
    lab.do("compile")
    expect(lab.value(HAS_WARNING), True)
    events = lab.watch()
    lab.value("SelftestTrials.CompileUnderLock();")
    # Both wait inside Unity, which may not tick unless a command is under way.
    lab.do("wait-for", condition="EditorApplication.CanReloadAssemblies()", timeout=lab.bridge.timeout)
    lab.settle()
    return Idle(events(), lab.value(HAS_WARNING))


def _before(events: list[str], first: str, second: str) -> bool:
    return first in events[: events.index(second)]


@case("unity")
def compile_event_order(lab: Lab) -> None:
    order = ["started", DLL, "finished", "before-reload", "load", "after-reload"]
    expect([event for event in dict.fromkeys(lab.once(plain_edit).events) if event in order], order)


@case("unity")
def refresh_misses_edits(lab: Lab) -> bool:
    return not lab.once(plain_edit).noticed


@case("unity")
def refresh_returns(lab: Lab) -> str:
    if not (edit := lab.once(plain_edit)).noticed:
        raise Skipped("the refresh missed the edit")
    return next((step for step in ("finished", "started") if _before(edit.events, step, "returned")), "requested")


@case("unity")
def did_reload_scripts_first(lab: Lab) -> bool:
    return _before(lab.once(plain_edit).events, "did-reload", "after-reload")


@case("unity")
def extra_reloads(lab: Lab) -> int:
    return lab.once(plain_edit).events.count("load") - 1


@case("unity")
def reload_leaves_threads(lab: Lab) -> bool:
    return lab.once(plain_edit).thread_lives


@case("unity")
def lock_holds(lab: Lab) -> str:
    return "reload" if _before(lab.once(idle_build).events, "started", "unlocking") else "compile"


@case("unity")
def reload_when_unchanged(lab: Lab) -> bool:
    return "load" in lab.once(idle_build).events


@case("unity")
def replay_warnings(lab: Lab) -> bool:
    return lab.once(idle_build).warned


@case("unity")
def copy_identical_assemblies(lab: Lab) -> bool:
    path = os.path.join(lab.bridge.project, "Library", "ScriptAssemblies", DLL)
    old, events = read_bytes(path), lab.watch()
    # An option that makes the compiler run, and changes nothing in its output.
    lab.scratch.write(f"{FOLDER}/Subject/csc.rsp", OPTIONS + "-nowarn:1591\n")
    lab.do("compile")
    if not old or read_bytes(path) != old:
        raise Skipped("the same source did not give the same assembly")
    return DLL in events()


@case("unity")
def build_trusts_stamps(lab: Lab) -> bool:
    # The bridge distrusts a time that is recent or in whole seconds, and would give the file a new one.
    path, stamp = lab.scratch.project / SUBJECT, int(time.time()) - 3600.5

    def write(number: int) -> float:
        lab.scratch.write(SUBJECT, subject(f"return {number};"))
        os.utime(path, (stamp, stamp))
        return path.stat().st_mtime

    try:
        write(7001)
        lab.do("compile")
        written = write(7002)
        lab.value(REQUEST)
        lab.settle()
        if path.stat().st_mtime != written:
            raise Skipped("the bridge saw the edit and gave the file a new time, as it can on Linux and macOS")
        return bool(lab.value("SelftestSubject.Value()") == 7001)
    finally:
        lab.scratch.write(SUBJECT, subject("return 0;"))
        lab.scripts_changed = True


@case("unity")
def failure_flag_before_events(lab: Lab) -> bool:
    events = lab.once(broken_script)
    return events[events.index("finished") + 1 :][:1] == ["flag-in-event"]


@case("unity")
def compiler_messages_reach_callbacks(lab: Lab) -> bool:
    return "error-logged" in lab.once(broken_script)


@case("unity")
def reload_after_failure(lab: Lab) -> bool:
    return "load" in lab.once(broken_script)


@case("unity")
def setup_errors_set_failure_flag(lab: Lab) -> bool:
    return lab.once(broken_definition)


@case("unity")
def player_scripts_count_as_build(lab: Lab) -> bool:
    return "as-build" in lab.once(broken_player)


@case("unity")
def player_errors_set_failure_flag(lab: Lab) -> bool:
    return "flag-afterwards" in lab.once(broken_player)


def _refresh_finds(lab: Lab, name: str, before: str = "", after: str = "") -> bool:
    path = f"{FOLDER}/{name}.txt"
    found = lab.value(f"""
        File.WriteAllText("{path}", "new");
        {before}
        try {{ AssetDatabase.Refresh(); }} finally {{ {after} }}
        return AssetDatabase.LoadMainAssetAtPath("{path}") != null;""")
    return bool(found)


@case("unity")
def refresh_misses_new_files(lab: Lab) -> bool:
    return not _refresh_finds(lab, "New")


@case("unity")
def ban_stops_refresh(lab: Lab) -> bool:
    if not _refresh_finds(lab, "Control"):
        raise Skipped("a refresh misses new files even without a ban")
    return not _refresh_finds(
        lab, "Banned", "AssetDatabase.DisallowAutoRefresh();", "AssetDatabase.AllowAutoRefresh();"
    )


@case("unity")
def physical_source_paths(lab: Lab) -> bool:
    roots = lab.value("""UnityEditor.Compilation.CompilationPipeline.GetAssemblies()
        .SelectMany(each => each.sourceFiles).Where(path => !path.StartsWith("Assets/"))
        .Select(path => path.StartsWith("Packages/") ? path.Split('/')[1] : "").Distinct().ToArray()""")
    if "" not in roots and all((lab.scratch.project / "Packages" / root).is_dir() for root in roots):
        raise Skipped("no package with scripts lies outside Packages/")
    return "" in roots
