"""Envelopes as text. Rendering sees only results."""

from __future__ import annotations

import importlib
import json
from typing import Any

from ..wording import count as count
from ..wording import plain as plain

Envelope = dict[str, Any]

# By action, as `module:function`. A function takes the envelope and gives the lines that follow any diagnostics.
RENDERERS = {
    "compile": "gate:verdict",
    "refresh": "gate:verdict",
    "test": "tests:summary",
    "run-tests": "tests:summary",
    "verify": "tests:verified",
    "check": "check:verdict",
    "status": "state:status",
    "ping": "state:ping",
    "jobs": "state:jobs",
    "cancel": "state:cancel",
    "projects": "projects:listing",
    "console": "console:entries",
    "exec": "exec:outcome",
    **dict.fromkeys(("play", "stop", "pause", "resume", "step"), "play:reached"),
    **{f"input-{kind}": "play:sent" for kind in ("key", "move", "click", "scroll", "sequence")},
    "wait-for": "play:waited",
    "behaviours": "play:behaviours",
    "scenario": "scenario:report",
    **{action: f"init:{action}" for action in ("init", "update", "uninstall", "rules")},
    "install-skill": "init:changes",
    "uninstall-skill": "init:uninstall",
    "doctor": "doctor:findings",
    "selftest": "selftest:outcome",
    "launch": "launch:outcome",
    "assemblies": "code:assemblies",
    "find-method": "code:methods",
    "describe-type": "code:described",
    "menu": "code:menu",
    "docs": "code:docs",
    "hierarchy": "objects:listing",
    "object-find": "objects:listing",
    "object-get": "objects:described",
    **{f"object-{verb}": "objects:edited" for verb in ("create", "duplicate", "destroy", "move", "parent", "rename")},
    **dict.fromkeys(("object-activate", "object-deactivate"), "objects:edited"),
    **{f"component-{verb}": "objects:edited" for verb in ("set", "add", "remove")},
    "component-list": "objects:components",
    "component-get": "objects:properties",
    "component-listen": "objects:listened",
    "scene-list": "objects:project_scenes",
    **{f"scene-{verb}": "objects:open_scenes" for verb in ("info", "open", "new", "save", "close")},
    "prefab-create": "prefabs:created",
    "prefab-instantiate": "prefabs:instantiated",
    "prefab-info": "prefabs:info",
    "prefab-hierarchy": "objects:listing",
    **dict.fromkeys(("prefab-apply", "prefab-revert"), "prefabs:changed"),
    **dict.fromkeys(("asset-dependencies", "get-dependencies"), "assets:dependencies"),
    **dict.fromkeys(("asset-references", "find-references"), "assets:references"),
    **dict.fromkeys(("asset-unused", "find-unused-assets"), "assets:unused"),
    **dict.fromkeys(("asset-trace", "trace-path"), "assets:trace"),
    **dict.fromkeys(("asset-search", "search-assets"), "assets:search"),
    **dict.fromkeys(("asset-info", "get-asset-info"), "assets:info"),
    **dict.fromkeys(("asset-dump", "dump-asset"), "assets:dump"),
    **{f"asset-{verb}": "assets:properties" for verb in ("create", "get", "set", "import-settings")},
    **{f"material-{verb}": "assets:properties" for verb in ("create", "get", "set", "shader")},
    **dict.fromkeys(("asset-copy", "asset-move"), "assets:transferred"),
    "asset-delete": "assets:deleted",
    "asset-reserialize": "assets:reserialized",
    "asset-validate": "assets:validated",
    "shader-list": "assets:shaders",
    "shader-describe": "assets:shader",
    "shader-check": "assets:checked",
    "list": "catalog:commands",
    "screenshot": "pictures:screenshot",
    "record": "pictures:recording",
    "ui-create": "ui:created",
    **dict.fromkeys(("ui-rect", "ui-anchor"), "ui:rect"),
    **dict.fromkeys(("view-select", "view-deselect"), "view:selection"),
    **dict.fromkeys(("view-focus", "view-camera"), "view:camera"),
    **{f"view-{verb}": f"view:{verb}" for verb in ("tool", "window", "layout")},
    "view-repaint": "view:repainted",
    "build": "build:outcome",
    "package-list": "packages:listing",
    **{f"package-{verb}": "packages:changed" for verb in ("add", "remove", "embed")},
    "profiler-hierarchy": "profiler:hierarchy",
    **{f"profiler-{verb}": "profiler:status" for verb in ("enable", "disable", "status", "clear")},
}
SHORTENED = "Shortened to fit; --full shows all."
JSON_CONTROLS = {code: f"\\u{code:04x}" for code in range(127, 160)}


def as_json(value: Any, **options: Any) -> str:
    """JSON that stays text as `plain` does, by escapes that leave its value the same."""
    return json.dumps(value, **options).translate(JSON_CONTROLS).replace("##[", "##\\u005b")


def shortened(envelope: Envelope) -> list[str]:
    return [SHORTENED] if envelope.get("omitted") else []


def more(envelope: Envelope, key: str, noun: str) -> list[str]:
    """The line that says how much of a list the bound on output has cut, if any."""
    rest = envelope.get("omitted", {}).get(key)
    return [f"... and {count(rest, 'more ' + noun)}; --full lists them."] if rest else []


def warnings_note(result: Envelope, command: str) -> str:
    number, hint = result["warning_count"], "" if "warnings" in result else f"; `{command} --warnings` lists all"
    return f" {count(number, 'warning')}{hint}." if number else ""


def indented(output: str, annotated: bool) -> list[str]:
    """A part's output, which then cannot pass for another part. GitHub reads an annotation only at a line's start."""
    return [line if annotated and line.startswith("::") else "  " + line for line in output.split("\n")]


def has_steps(envelope: Envelope) -> bool:
    """Whether it is a batch's. An error that `wait` collected bears the name of `wait`."""
    return envelope["action"] in ("batch", "wait") and "steps" in (envelope.get("result") or ())


def has_projects(envelope: Envelope) -> bool:
    """Whether it holds the responses of several projects."""
    result = envelope.get("result")
    return envelope.get("id") is None and isinstance(result, dict) and {"projects", "succeeded"} <= result.keys()


def text(envelope: Envelope, project: str, *, github: bool) -> tuple[str, str]:
    """What goes to stdout, and what goes to stderr."""
    result = envelope.get("result")
    lines: list[str] = []
    done = envelope.get("outcome") == "done"
    if has_projects(envelope):
        from . import projects

        return "\n".join(projects.report(envelope, github)), ""
    if has_steps(envelope):
        from .batch import report

        return "\n".join(report(envelope, project, github)), "" if done else plain(envelope["error"])
    renderer = RENDERERS.get(envelope["action"]) if done and envelope.get("code") != "exception" else None
    if (renderer or not done) and isinstance(result, dict) and (result.get("errors") or result.get("warnings")):
        from .diagnostics import listing

        lines += listing(envelope, project, github)
    if envelope["action"] in ("test", "run-tests", "verify", "wait") and "failures" in (result or ()):
        from .tests import failures

        lines += failures(envelope, project, github)
    if not done:
        # A usage message may be the whole help, whose lines are our own.
        parts = envelope["error"].split("\n") if envelope["code"] == "usage" else [envelope["error"]]
        return "\n".join(lines), "\n".join(map(plain, parts))
    if renderer and result is not None:
        module, function = renderer.split(":")
        own = list(map(plain, getattr(importlib.import_module(f"{__name__}.{module}"), function)(envelope)))
        return "\n".join(own + lines if envelope["action"] == "status" else lines + own), ""
    if envelope.get("error"):
        lines.append(plain(envelope["error"]))
    if result is not None:
        lines.append(plain(result) if isinstance(result, str) else as_json(result, ensure_ascii=False))
    return "\n".join(lines + shortened(envelope)) or "Done.", ""


def joined(envelope: Envelope, project: str, *, github: bool) -> str:
    """Both streams as one text."""
    return "\n".join(filter(None, text(envelope, project, github=github)))


def report(envelope: Envelope, project: str) -> str:
    """All of the text, within its bound, for a reader who has no streams."""
    from .bounds import bounded, bounded_text

    return bounded_text(joined(bounded(envelope), project, github=False))
