"""Printing for people and for programs."""

import errno
import io
import json
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING

from holeinone.rules.errors import HoleInOneError, counted
from holeinone.rules.games import Game
from holeinone.solver.solving import Solution

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

BAD_INPUT = 2


class _Output(io.FileIO):
    """Tells a failure of standard output from that of any other file."""

    def write(self, content: "ReadableBuffer", /) -> int:
        try:
            return super().write(content)
        except OSError as error:
            drop_output()
            # That is how Windows reports a closed pipe.
            if error.errno in (errno.EPIPE, errno.EINVAL):
                raise BrokenPipeError(errno.EPIPE, error.strerror) from None
            raise HoleInOneError(f"cannot write the output: {error.strerror}") from None


def prepare_streams() -> None:
    """A stream that was closed at the start is None, and a path may not fit the terminal."""
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: PTH123, SIM115
    sys.stdout = out = sys.stdout or open(os.devnull, "w")  # noqa: PTH123, SIM115
    if not isinstance(out, io.TextIOWrapper):
        return
    out.reconfigure(errors="backslashreplace")
    if out is sys.__stdout__ and not out.isatty():
        raw = _Output(out.fileno(), "w", closefd=False)
        sys.stdout = io.TextIOWrapper(
            io.BufferedWriter(raw), out.encoding, out.errors, line_buffering=out.write_through
        )


@contextmanager
def flushing_by_hand() -> Iterator[None]:
    """A terminal, or `python -u`, would else cost a system call for each line."""
    out = sys.stdout
    if not (isinstance(out, io.TextIOWrapper) and out.line_buffering):
        yield
        return
    out.reconfigure(line_buffering=False)
    try:
        yield
    finally:
        out.reconfigure(line_buffering=True)


def print_json(values: Mapping[str, object]) -> None:
    print_whole(json.dumps(values))


def print_whole(text: str) -> None:
    """In one piece, so that Ctrl-C leaves whole lines."""
    sys.stdout.write(f"{text}\n")


def drop_output() -> None:
    """Once its reader has left, so that the last flush does not fail too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def complain(error: Exception | str) -> None:
    print(f"holeinone: {error}", file=sys.stderr)


def outcome_in_words(outcome: Solution) -> str:
    return (
        f"{counted(outcome.strokes, 'stroke')} ({counted(outcome.draws, 'draw')},"
        f" {counted(outcome.left, 'card')} left)\n  {' '.join(outcome.moves)}"
    ).rstrip()


def rules_as_json(game: Game) -> dict[str, object]:
    return {"game": game.name, "strict": game.strict}


def rules_in_words(game: Game) -> str:
    return f"Rules: {game.described}"
