"""The commands. Each is the function of its name in the module of its name."""

from collections.abc import Callable
from importlib import import_module
from typing import TypeAlias

Command: TypeAlias = Callable[..., None]

COMMANDS = (
    "serve",
    "site",
    "deal",
    "replay",
    "solve",
    "hint",
    "perfect",
    "simulate",
    "review",
    "daily",
    "aces",
    "census",
    "backup",
    "restore",
)


def command_named(name: str) -> Command:
    command: Command = getattr(import_module(f"holeinone.cli.{name}"), name)
    return command
