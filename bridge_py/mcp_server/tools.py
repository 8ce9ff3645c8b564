"""The catalog as a short list of tools, and a tool call as a command again."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import Any

from ..catalog import Spec, as_typed, members
from ..catalog.local import FAMILIES
from ..catalog.validate import loose, nearest
from ..errors import UsageError

Tool = dict[str, Any]

# Each has a tool with its whole schema. A family has one terse tool, and all else goes through `query` and `run`.
CORE = (
    "status",
    "check",
    "compile",
    "console",
    "test",
    "exec",
    "screenshot",
    "hierarchy",
    "play",
    "stop",
    "wait",
    "list",
)
# These own stdin, or never end.
NOT_SERVED = ("mcp", "hook")
ENDLESS = ("watch", "follow")
# A host may run a read-only tool unasked, so it lacks the parameters with which these commands change something.
WRITES = {"console": ("clear",), "screenshot": ("path",), "wait": ("junit",)}
# Accepted all the same, but not worth their tokens.
RARE = {"exec": ("csc", "dotnet", "no_cache", "strict"), "test": ("cases", "junit", "allow_empty")}
# Of compact JSON, which keeps the list under 4,000 tokens.
MAX_CHARACTERS = 13_200
MAX_NAMES = 1200
NO_TOOL = "no_tool"
QUERY = "Run a command that only reads, also a family's, such as `profiler status`. Others: {}"
RUN = (
    "Run any command. Any tool's parameters may include timeout (seconds), detach, full (no 8 KB limit), "
    "json and project. Commands: {}"
)


class Toolbox:
    """`tools` is the richest list that fits."""

    def __init__(self, commands: Mapping[str, Spec]) -> None:
        self.commands = {name: spec for name, spec in commands.items() if name not in NOT_SERVED}
        self._families = {name: specs for name in FAMILIES if (specs := members(name, self.commands))}
        self._direct = [name for name in CORE if name in commands]
        self._signatures = True
        if not self._fits():
            self._signatures = False
        for name, spec in self.commands.items():
            if "class" in spec and as_typed(name) == name and name not in ("query", "run") and len(name) <= 64:
                self._direct.append(name)
                if not self._fits():
                    self._direct.pop()
                    break
        self.tools = self._list()

    def resolve(self, tool: str, arguments: Mapping[str, Any]) -> tuple[Spec, dict[str, Any]]:
        """The command that a call means, and its parameters as they came."""
        if tool in self._families or tool in ("query", "run"):
            spec, params = self._named(tool, dict(arguments))
        elif tool in self.commands:
            spec, params = self.commands[tool], dict(arguments)
        else:
            hint = nearest(tool, [each["name"] for each in self.tools], "The tools are")
            raise UsageError(NO_TOOL, f"There is no tool '{tool[:60]}'. {hint}")
        given = {loose(name) for name, value in params.items() if value not in (None, False)}
        typed = as_typed(spec["name"])
        for name in given.intersection(_endless(spec)):
            raise UsageError("usage", f"'{name}' never ends, so a tool cannot take it. Call {typed} again instead.")
        if tool == "query" and not _reads_only(spec):
            raise UsageError("usage", f"{typed} may change things, so `query` does not take it. Use the `run` tool.")
        if tool == "query" or (tool != "run" and _reads_only(spec)):
            for name in given.intersection(WRITES.get(spec["name"], ())):
                raise UsageError("usage", f"With '{name}', {typed} does more than read. Use the `run` tool.")
        return spec, params

    def _named(self, tool: str, arguments: dict[str, Any]) -> tuple[Spec, dict[str, Any]]:
        offered = self._families.get(tool) or {as_typed(name): spec for name, spec in self.commands.items()}
        name, params = arguments.pop("command", None), arguments.pop("params", None)
        if not isinstance(name, str) or not isinstance(params, dict | None):
            raise UsageError("usage", f'{tool} needs "command", a name, and "params" must be an object.')
        wanted = name.strip().replace(" ", "-")
        spec = offered.get(wanted) or offered.get(as_typed(wanted)) or offered.get(wanted.removeprefix(f"{tool}-"))
        if spec is None:
            hint = nearest(name, offered, "It has")
            raise UsageError("usage", f"{tool} has no command '{name[:60]}'. {hint}")
        # Models also put parameters beside "command".
        return spec, arguments | (params or {})

    def _fits(self) -> bool:
        return len(json.dumps(self._list(), separators=(",", ":"))) <= MAX_CHARACTERS

    def _list(self) -> list[Tool]:
        tools = [_whole(self.commands[name]) for name in self._direct]
        for family, specs in self._families.items():
            about = f"{FAMILIES[family]} {self._index(specs.items())}"
            tools.append(_terse(family, about, all(map(_reads_only, specs.values()))))
        rest = {
            name: spec
            for name, spec in sorted(self.commands.items(), key=lambda item: ("class" in item[1], item[0]))
            if name not in self._direct and as_typed(name) == name and spec["group"] != "Version 1"
        }
        reads = self._index((name, spec) for name, spec in rest.items() if _reads_only(spec))
        writes = self._index((name, spec) for name, spec in rest.items() if not _reads_only(spec))
        return [
            *tools,
            _terse("query", QUERY.format(reads), True),
            _terse("run", RUN.format(writes)),
        ]

    def _index(self, specs: Iterable[tuple[str, Spec]]) -> str:
        text = " ".join(name + (_signature(spec) if self._signatures else "") for name, spec in specs)
        return text if len(text) <= MAX_NAMES else f"{text[:MAX_NAMES].rpartition(' ')[0]} and more: see `list`."


def _reads_only(spec: Spec) -> bool:
    return bool(spec["read_only"]) or spec["name"] in WRITES


def _endless(spec: Spec) -> tuple[str, ...]:
    """An Editor's command may use those names for something else."""
    return ENDLESS if "handler" in spec else ()


def _signature(spec: Spec) -> str:
    names = ",".join(param["name"] for param in spec["params"] if param.get("required") or param.get("positional"))
    return f"({names})" if names else ""


def _whole(spec: Spec) -> Tool:
    hidden = (*_endless(spec), *WRITES.get(spec["name"], ()), *RARE.get(spec["name"], ()))
    params = [param for param in spec["params"] if param["name"] not in hidden]
    required = [param["name"] for param in params if param.get("required")]
    properties = {param["name"]: _schema(param) for param in params}
    return _tool(spec["name"], spec["help"], properties, required, _reads_only(spec))


def _terse(name: str, about: str, reads_only: bool = False) -> Tool:
    return _tool(name, about, {"command": {"type": "string"}, "params": {"type": "object"}}, ["command"], reads_only)


def _tool(name: str, about: str, properties: dict[str, Any], required: list[str], reads_only: bool) -> Tool:
    schema = {"type": "object", "properties": properties} | ({"required": required} if required else {})
    hints = {"annotations": {"readOnlyHint": True}} if reads_only else {}
    return {"name": name, "description": about, "inputSchema": schema, **hints}


def _schema(param: Spec) -> dict[str, Any]:
    kind = param["type"]
    one: dict[str, Any] = {} if kind == "json" else {"type": kind}
    if kind == "choice":
        one = {"type": "string", "enum": param["choices"]}
    limits = {word: param[key] for word, key in (("minimum", "min"), ("maximum", "max")) if key in param}
    one |= {word: int(limit) if limit == int(limit) else limit for word, limit in limits.items()}
    schema = {"type": "array", "items": one} if param.get("multiple") else one
    return schema | {"description": param["help"]} | ({"default": param["default"]} if param.get("default") else {})
