"""The `holeinone` command."""

import atexit
import gc
import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from holeinone.cli.commands import COMMANDS, Command, command_named
from holeinone.cli.output import BAD_INPUT, complain, drop_output, prepare_streams
from holeinone.cli.plain_calls import plain_arguments
from holeinone.club.errors import StoreError
from holeinone.rules.errors import HoleInOneError

if TYPE_CHECKING:
    from typer import Typer

_INTERRUPTED = 130


def main() -> None:
    prepare_streams()
    name, *words = sys.argv[1:] or [""]
    if name not in ("", "serve"):
        _spare_needless_work()
    try:
        _dispatch(name, words)
    except (HoleInOneError, StoreError) as error:
        complain(error)
        sys.exit(BAD_INPUT)


def _dispatch(name: str, words: list[str]) -> None:
    try:
        command = command_named(name) if name in COMMANDS else None
        if command and (arguments := plain_arguments(command, words)) is not None:
            sys.exit(_run(command, arguments))
        _typer_app()(prog_name="holeinone")
    finally:
        with suppress(BrokenPipeError):
            sys.stdout.flush()  # here a full disk can still be reported


def _spare_needless_work() -> None:
    if "numpy" not in sys.modules:  # else this is some other program's process
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its threads would only spin
        gc.set_threshold(50_000)  # imports and batches make many objects, and no garbage
        atexit.register(gc.freeze)  # nor is there a need to look for any at the end


def _run(command: Command, arguments: dict[str, object]) -> int:
    """The exit status, as Typer gives it."""
    try:
        command(**arguments)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        drop_output()
        return 1
    return 0


def _typer_app() -> "Typer":
    from holeinone.cli.app import app

    return app


def __getattr__(name: str) -> "Typer":
    if name == "app":
        return _typer_app()
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
