"""One command of the catalog as click parses it, with the options that all commands take."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Any

import click

from ..catalog import Spec
from ..catalog.local import AS_JSON, GLOBAL
from .invocation import Invocation
from .params import mark_negative_numbers, to_click
from .perform import perform


def answering(flags: list[str], help: str, answer: Callable[[click.Context], str]) -> click.Option:
    """An option that prints something in place of the command."""

    def show(ctx: click.Context, param: click.Parameter, asked: bool) -> None:
        if asked and not ctx.resilient_parsing:
            click.echo(answer(ctx))
            ctx.exit()

    return click.Option(flags, is_flag=True, is_eager=True, expose_value=False, callback=show, help=help)


def global_options(call: Invocation, taken: set[str], from_environment: bool) -> list[click.Parameter]:
    def remember(ctx: click.Context, param: click.Parameter, value: Any) -> None:
        if value is not None:
            call.options[str(param.name)] = value

    def add_projects(ctx: click.Context, param: click.Parameter, named: tuple[str, ...]) -> None:
        call.projects += named
        # Not left to click, which would split the variable at its spaces.
        if call.projects or os.environ.get("UNITY_BRIDGE_PROJECT"):
            call.options["project"] = call.projects[0] if call.projects else os.environ["UNITY_BRIDGE_PROJECT"]

    # The environment is read before the command only, so a flag in either place beats it.
    options = [
        to_click(spec | {"multiple": True}, expose_value=False, callback=add_projects, is_eager=True)
        if spec["name"] == "project"
        else to_click(
            spec,
            expose_value=False,
            callback=remember,
            is_eager=True,
            envvar=f"UNITY_BRIDGE_{spec['name'].upper()}" if from_environment else None,
        )
        for spec in GLOBAL
        if spec["name"] not in taken
    ]
    # Click's own --help looks for a translation of its text, which costs every call 2 ms.
    return [*options, answering(["-h", "--help"], "Show this message and exit.", click.Context.get_help)]


class Subcommand(click.Command):
    def __init__(self, spec: Spec, call: Invocation, as_step: bool = False) -> None:
        """A step of a batch takes neither the global options nor --help."""
        self._own = [to_click(param) for param in spec["params"]]
        taken = {param["name"] for param in spec["params"]}
        shared = [] if as_step else global_options(call, taken, from_environment=False)
        params = [*self._own, *map(to_click, AS_JSON), *shared]
        super().__init__(spec["name"], params=params, help=spec["help"], add_help_option=False)
        self._spec = spec
        self._call = call

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if any(param.get("positional") for param in self._spec["params"]):
            args = mark_negative_numbers(args, self._spec["params"] + AS_JSON + GLOBAL)
        # A required parameter may be in the JSON, which `values` then checks.
        has_json = any(arg.partition("=")[0] in ("--params", "--params-file") for arg in args)
        for param, spec in zip(self._own, self._spec["params"], strict=True):
            param.required = spec.get("required", False) and not has_json
        return super().parse_args(ctx, args)

    def values(self, ctx: click.Context) -> dict[str, Any]:
        """The parameters that were given, as flags or as JSON."""
        typed = click.core.ParameterSource.COMMANDLINE
        given = {k: v for k, v in ctx.params.items() if ctx.get_parameter_source(k) is typed and v != ()}
        if "params" in given or "params_file" in given:
            from .json_params import merged

            return merged(self._spec, given)
        return {name: value for name, value in given.items() if value is not None}

    def invoke(self, ctx: click.Context) -> int:
        return perform(self._call, self._spec, self.values(ctx))

    def format_arguments(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Written by format_options, from the catalog."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from .help import write_command

        write_command(ctx, formatter, self._spec, self._own)
