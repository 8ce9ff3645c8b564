"""The click program. A command is built from the catalog only when it is called for."""

from __future__ import annotations

from typing import Any

import click

from ..catalog import Spec, as_typed, builtin_commands, members
from ..catalog.local import FAMILIES
from ..errors import UsageError
from ..version import __version__
from .invocation import Invocation
from .subcommand import Subcommand, answering, global_options

ABOUT = "Drive an open Unity Editor through files in its project folder, and believe the answer."


class Family(click.Group):
    def __init__(self, name: str, specs: dict[str, Spec], call: Invocation) -> None:
        params = global_options(call, set(), from_environment=False)
        super().__init__(name, params=params, help=FAMILIES[name], add_help_option=False)
        self._specs = specs
        self._call = call

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        self.no_args_is_help, self.invoke_without_command = False, True
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        if (code := super().invoke(ctx)) is None:
            raise UsageError("usage", f"{self.name} needs a subcommand: {', '.join(self._specs)}.")
        return code

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._specs)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._specs:
            from ..catalog.validate import nearest

            hint = nearest(cmd_name, self._specs, "It has")
            raise UsageError("usage", f"{self.name} has no subcommand '{cmd_name}'. {hint}")
        self._call.action = self._specs[cmd_name]["name"]
        return Subcommand(self._specs[cmd_name], self._call)

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write_usage(ctx.command_path, "COMMAND [ARGS]...")
        self.format_help_text(ctx, formatter)
        with formatter.section("Commands"):
            formatter.write_dl([(name, spec["help"]) for name, spec in self._specs.items()])


class Program(click.Group):
    def __init__(self, call: Invocation) -> None:
        version = answering(["--version"], "Show the version.", lambda ctx: f"unity-bridge {__version__}")
        params = [*global_options(call, set(), from_environment=True), version]
        super().__init__("unity-bridge", params=params, help=ABOUT, add_help_option=False)
        self._call = call
        self._builtin = builtin_commands()

    def _all(self) -> dict[str, Spec]:
        return self._call.project_commands() | self._builtin

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [as_typed(name) for name in self._all()]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in FAMILIES and (specs := members(cmd_name, self._all())):
            self._call.action = cmd_name
            return Family(cmd_name, specs, self._call)
        spec = self._builtin.get(cmd_name) or self._all().get(cmd_name)
        if spec is None and not ctx.resilient_parsing:
            from ..catalog.validate import nearest

            hint = nearest(cmd_name, self.list_commands(ctx), "The commands are:")
            raise UsageError("usage", f"There is no command '{cmd_name}'. {hint}")
        self._call.action = cmd_name
        return Subcommand(spec, self._call) if spec else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from .help import write_commands

        write_commands(formatter, self._all())
