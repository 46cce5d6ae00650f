"""The `holeinone` command. Each command is the function of its name in the module of its name."""

import atexit
import gc
import os
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Callable
from contextlib import suppress
from glob import glob
from importlib import import_module
from typing import NoReturn

from holeinone.cli.output import BAD_INPUT, complain, drop_output, prepare_streams
from holeinone.cli.parameters import add_parameters, called
from holeinone.club.errors import StoreError
from holeinone.rules.errors import HoleInOneError, quoted

COMMANDS = (
    *("serve", "site", "deal", "replay", "solve", "hint", "perfect", "plan", "simulate", "review"),
    *("daily", "aces", "puzzles", "census", "backup", "restore"),
)
_INTERRUPTED = 130


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise HoleInOneError(f"{message}. Try {self.prog} --help")


def command_named(name: str) -> Callable[..., None]:
    """Only its own module is loaded, which keeps the start quick."""
    command: Callable[..., None] = getattr(import_module(f"holeinone.cli.{name}"), name)
    return command


def parser_of(name: str) -> ArgumentParser:
    command = command_named(name)
    parser = _Parser(f"holeinone {name}", description=command.__doc__, allow_abbrev=False)
    add_parameters(parser, command)
    return parser


def main() -> None:
    prepare_streams()
    name, *words = sys.argv[1:] or ["serve"]
    if os.name == "nt":  # whose shells leave this to the program
        words = [found for word in words for found in sorted(glob(word)) or [word]]  # noqa: PTH207
    if name != "serve":
        _spare_needless_work()
    try:
        sys.exit(_run(name, words))
    except (HoleInOneError, StoreError) as error:
        complain(error)
        sys.exit(BAD_INPUT)


def _run(name: str, words: list[str]) -> int:
    try:
        if name in COMMANDS:
            called(command_named(name), parser_of(name).parse_intermixed_args(words))
        else:
            _run_without_a_command(name)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        drop_output()
        return 1
    finally:
        with suppress(BrokenPipeError):
            sys.stdout.flush()  # here a full disk can still be reported
    return 0


def _run_without_a_command(word: str) -> None:
    from importlib.metadata import version

    summaries = (
        str(command_named(name).__doc__).partition(". ")[0].rstrip(".") for name in COMMANDS
    )
    parser = _Parser(
        "holeinone",
        "%(prog)s [COMMAND] [--help]",
        "Hole in One, Golf and TriPeaks solitaire. With no command, serves the game and opens it.",
        "commands:\n" + "\n".join(map("  {:<9} {}.".format, COMMANDS, summaries)),
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"holeinone {version('holeinone')}")
    parser.parse_known_args([word])
    parser.error(f"there is no command {quoted(word)}")


def _spare_needless_work() -> None:
    if "numpy" not in sys.modules:  # else this is some other program's process
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its threads would only spin
        gc.set_threshold(50_000)  # imports and batches make many objects, and no garbage
        atexit.register(gc.freeze)  # nor is there a need to look for any at the end
