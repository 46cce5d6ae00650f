"""Typer's `Argument` and `Option`, without importing Typer. `app` hands it the real ones."""

from typing import TypedDict, Unpack


class Settings(TypedDict, total=False):
    """Those of Typer's settings that `plain_calls` honours, or that only change the help."""

    metavar: str
    help: str
    hidden: bool
    show_default: bool
    min: int
    max: int


class Parameter:
    def __init__(self, *flags: str, **settings: Unpack[Settings]) -> None:
        self.flags, self.settings = flags, settings


class Argument(Parameter):
    pass


class Option(Parameter):
    pass
