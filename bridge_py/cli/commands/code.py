from __future__ import annotations

from itertools import chain
from typing import Any

from ...errors import UsageError
from ...results import Response
from ..invocation import Invocation
from ..program import groups


def describe_type(call: Invocation, **params: Any) -> int:
    from ...docs.pitfalls import with_pitfalls

    return call.show(with_pitfalls(call.send("describe-type", params)))


def docs(call: Invocation, name: str, unity: str | None = None) -> int:
    return call.show(call.bridge.docs(name, unity=unity))


def list_commands(call: Invocation, command: str | None = None, names: bool = False) -> int:
    from ...catalog.project import commands_of

    try:
        project = call.bridge.project
    except UsageError:
        if call.options.get("project"):
            raise
        project = None
    commands, problems = commands_of(project)
    result: dict[str, Any]
    if command is None and names:
        result = {"problems": problems, "names": sorted(commands)}
    elif command is None:
        # The project's own come first, so that a limit on output never cuts them.
        specs = sorted(chain(*groups(commands).values()), key=lambda spec: "class" not in spec)
        brief = [
            {"name": spec["name"], "group": spec["group"], "help": spec["help"].partition(". ")[0].rstrip(".")}
            for spec in specs
        ]
        result = {"problems": problems, "commands": brief}
    elif command in commands:
        result = commands[command]
    else:
        from ...catalog.validate import nearest

        hint = nearest(command, commands, "The commands are:")
        return call.show(Response.failure("list", "no_such_command", f"There is no command '{command}'. {hint}"))
    return call.show(Response.success("list", result))
