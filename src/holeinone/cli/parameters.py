"""A command is a function, and its signature says what argparse is to read for it."""

import inspect
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Callable
from enum import StrEnum
from types import UnionType
from typing import Any, get_args, get_origin

from holeinone.rules.errors import quoted


class Option:
    """With no flag, it is named after its parameter. `help=None` hides it."""

    def __init__(
        self, *flags: str, help: str | None, metavar: str | None = None, within: range | None = None
    ) -> None:
        self.flags, self.help, self.metavar, self.within = flags, help, metavar, within


class Argument(Option):
    """It is known by its place."""


def add_parameters(parser: ArgumentParser, function: Callable[..., object]) -> None:
    """A parameter whose type is a class of options, such as `OneDeal`, stands for them all."""
    for parameter in inspect.signature(function).parameters.values():
        if inspect.isclass(parameter.annotation):
            add_parameters(parser, parameter.annotation)
        else:
            _add(parser, parameter)


def called(function: Callable[..., object], given: Namespace) -> object:
    kinds = {p.name: p.annotation for p in inspect.signature(function).parameters.values()}
    return function(
        **{
            name: called(kind, given) if inspect.isclass(kind) else getattr(given, name)
            for name, kind in kinds.items()
        }
    )


def _add(parser: ArgumentParser, parameter: inspect.Parameter) -> None:
    kind, declared = get_args(parameter.annotation)
    is_required, may_be_none = parameter.default is parameter.empty, isinstance(kind, UnionType)
    kind = get_args(kind)[0] if may_be_none else kind
    is_list = get_origin(kind) is list
    settings: dict[str, Any] = {"help": declared.help or SUPPRESS}
    settings["default"] = None if is_required else parameter.default
    if kind is bool:
        settings["action"] = BooleanOptionalAction if may_be_none else "store_true"
    else:
        kind = get_args(kind)[0] if is_list else kind
        settings["type"] = _reader(kind, declared.within)
        settings["metavar"] = "|".join(kind) if issubclass(kind, StrEnum) else declared.metavar
    if isinstance(declared, Argument):
        count = "*" if is_list else None if is_required else "?"
        parser.add_argument(parameter.name, nargs=count, **settings)
    else:
        flags = declared.flags or [f"--{parameter.name.replace('_', '-')}"]
        settings |= {"action": "append"} if is_list else {}
        parser.add_argument(*flags, dest=parameter.name, required=is_required, **settings)


def _reader(kind: Any, within: range | None) -> Callable[[str], object]:
    wanted = f"one of {', '.join(kind)}" if issubclass(kind, StrEnum) else "a number"
    if kind is int:
        wanted = f"a whole number{f' from {within[0]} to {within[-1]}' if within else ''}"

    def read(word: str) -> object:
        try:
            if (value := kind(word)) in (within or [value]):
                return value
        except ValueError:
            pass
        raise ArgumentTypeError(f"{quoted(word)} is not {wanted}")

    return read
