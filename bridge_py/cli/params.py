"""Catalog parameters as click options and arguments."""

from __future__ import annotations

import math
from typing import Any

import click

from ..catalog import Spec
from ..errors import UsageError

# Put before a negative number, which click would take for an option. No real argument can hold it.
NOT_AN_OPTION = "\0"


class Positional(click.Argument):
    def type_cast_value(self, ctx: click.Context, value: Any) -> Any:
        if isinstance(value, tuple):
            value = tuple(item.removeprefix(NOT_AN_OPTION) for item in value)
        return super().type_cast_value(ctx, value.removeprefix(NOT_AN_OPTION) if isinstance(value, str) else value)


class Json(click.types.StringParamType):
    name = "json"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        from .inputs import parse_json

        try:
            return parse_json(value, "it")
        except UsageError as error:
            self.fail(f"{error} If the shell ate its quotes, use --params-file.", param, ctx)


class Number(click.FloatRange):
    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if not math.isfinite(number):
            self.fail(f"{value} is not a finite number.", param, ctx)
        return number


def flag_of(spec: Spec) -> str:
    return "--" + str(spec["name"]).replace("_", "-")


def to_click(spec: Spec, **more: Any) -> click.Parameter:
    """A parameter that is not given is None, so that its default is applied in one place: where it runs."""
    name, required = spec["name"], spec.get("required", False)
    multiple = spec.get("multiple", False)
    if spec.get("positional"):
        return Positional([name], type=_type(spec), required=required, nargs=-1 if multiple else 1)
    flag, help = flag_of(spec), spec["help"]
    if spec["type"] == "boolean" and not multiple:
        flags = f"{flag}/--no-{flag[2:]}" if spec.get("default") or required else flag
        more |= {"is_flag": True} if required else {"is_flag": True, "default": None}
        return click.Option([flags, name], help=help, required=required, hidden=spec.get("hidden", False), **more)
    if (default := spec.get("default", [])) not in ([], ""):
        help += f" Default: {', '.join(map(str, default)) if multiple else default}."
    return click.Option([flag, name], type=_type(spec), help=help, required=required, multiple=multiple, **more)


def mark_negative_numbers(args: list[str], specs: list[Spec]) -> list[str]:
    takes_value = {flag_of(spec) for spec in specs if spec["type"] != "boolean"}
    return [
        NOT_AN_OPTION + arg
        if arg[:1] == "-" and arg[1:].lstrip(".")[:1].isdigit() and before not in takes_value
        else arg
        for before, arg in zip(["", *args], args, strict=False)
    ]


def _type(spec: Spec) -> click.ParamType[Any]:
    kind, low, high = spec["type"], spec.get("min"), spec.get("max")
    if kind == "choice":
        return click.Choice(spec["choices"], case_sensitive=False)
    if kind == "json":
        return Json()
    if kind == "number":
        return Number(low, high)
    if kind == "integer":
        if low is None and high is None:
            return click.INT
        return click.IntRange(None if low is None else math.ceil(low), None if high is None else math.floor(high))
    return click.BOOL if kind == "boolean" else click.STRING
