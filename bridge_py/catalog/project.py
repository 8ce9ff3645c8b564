"""The commands that one project has: the built-in ones, and its own as its Editor last published them."""

from __future__ import annotations

from ..files import read_object
from ..mailbox.folder import Folder
from . import Spec, builtin_commands


def commands_of(project: str | None) -> tuple[dict[str, Spec], list[str]]:
    """The commands, and a sentence for each class that is not offered."""
    published = (read_object(Folder(project).at("catalog.json")) if project else None) or {}
    builtin = builtin_commands()
    own = {spec["name"]: spec for spec in published.get("commands", []) if "class" in spec}
    # A package that is older than this program does not know all of our names.
    hidden = [
        f"Unity Bridge cannot offer the command {spec['class']}: a built-in command already has the name '{name}'."
        for name, spec in own.items()
        if name in builtin
    ]
    commands = {name: {k: v for k, v in spec.items() if k != "handler"} for name, spec in (own | builtin).items()}
    return commands, [*published.get("problems", []), *hidden]
