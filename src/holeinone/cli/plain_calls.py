"""Reading a command line that is plainly right, since Typer takes longer to start than a solve.

Anything else, such as `--help` or a mistake, is left to Typer. Both read the same signatures.
"""

import inspect
import os
from collections.abc import Iterator, Sequence
from enum import StrEnum
from types import UnionType
from typing import Any, get_args, get_origin

from holeinone.cli.commands import Command
from holeinone.cli.parameters import Option, Parameter

_EXPANDED = "*?[~%$" if os.name == "nt" else ""  # there Typer does the shell's work


class _NotPlain(Exception):
    pass


class _Field:
    def __init__(self, parameter: inspect.Parameter) -> None:
        kind = getattr(parameter.annotation, "__origin__", str)
        declared = getattr(parameter.annotation, "__metadata__", (None,))[0]
        if not isinstance(declared, Parameter):
            raise _NotPlain
        self.name, self.settings = parameter.name, declared.settings
        self.is_required = parameter.default is parameter.empty
        flags = declared.flags or (f"--{self.name.replace('_', '-')}",)
        self.flags = flags if isinstance(declared, Option) else ()
        kind = get_args(kind)[0] if isinstance(kind, UnionType) else kind  # without the `| None`
        self.is_list = get_origin(kind) is list
        self.kind: Any = get_args(kind)[0] if self.is_list else kind
        if not issubclass(self.kind, str | int):  # Typer checks a path, even a default one
            raise _NotPlain

    def read(self, word: str) -> object:
        if self.kind is int and word.isascii() and word.isdigit() and len(word) < 19:
            number = int(word)
            if self.settings.get("min", number) <= number <= self.settings.get("max", number):
                return number
        elif self.kind is str or (issubclass(self.kind, StrEnum) and word in list(self.kind)):
            return self.kind(word)
        raise _NotPlain


def plain_arguments(command: Command, words: Sequence[str]) -> dict[str, object] | None:
    """What Typer would call the command with, less the defaults. None: ask Typer."""
    if not all(word.isprintable() and set(word).isdisjoint(_EXPANDED) for word in words):
        return None
    arguments: dict[str, Any] = {}
    try:
        fields = list(map(_Field, inspect.signature(command).parameters.values()))
        for field, value in _values(fields, iter(words)):
            arguments[field.name] = (
                [*arguments.get(field.name, ()), value] if field.is_list else value
            )
    except _NotPlain:
        return None
    return None if any(f.is_required and f.name not in arguments for f in fields) else arguments


def _values(fields: list[_Field], words: Iterator[str]) -> Iterator[tuple[_Field, object]]:
    options = {flag: field for field in fields for flag in field.flags}
    positions = [field for field in fields if not field.flags]
    for word in words:
        flag, is_joined, value = word.partition("=")
        if word == "-" or not word.startswith("-"):
            if not positions:
                raise _NotPlain
            field = positions[0] if positions[0].is_list else positions.pop(0)
            yield field, field.read(word)
        elif flag not in options:
            raise _NotPlain
        elif options[flag].kind is bool and not is_joined:
            yield options[flag], True
        elif (given := value if is_joined else next(words, "-")).startswith("-"):
            raise _NotPlain
        else:
            yield options[flag], options[flag].read(given)
