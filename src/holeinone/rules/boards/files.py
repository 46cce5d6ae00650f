"""A file of one board or of many decks, read as it is needed."""

import codecs
import os
from collections.abc import Iterator
from functools import partial
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import BinaryIO, NamedTuple

from holeinone.rules.boards.reading import (
    MAX_BOARD_SIZE,
    Reading,
    Source,
    cards_on,
    decoded,
    is_batch,
    read_board,
    read_lines,
)
from holeinone.rules.cards import words
from holeinone.rules.errors import MalformedInput, require_type
from holeinone.rules.position import Deal


class Unread(NamedTuple):
    """A board's text, which any process can go on to read."""

    text: str | bytes
    line: int | None = None  # in a file of decks

    def read(self, how: Reading) -> Deal:
        if self.line is None:
            return read_board(self.text, **how._asdict())
        try:
            return read_lines(str(self.text), self.line, how)
        except MalformedInput as error:
            is_placed = str(error).startswith("line ")
            raise MalformedInput(
                str(error) if is_placed else f"line {self.line}: {error}"
            ) from None


def read_boards(
    boards: Source, game: str | None = None, *, strict: bool = False, bottom_first: bool = False
) -> Iterator[Deal]:
    """Each deal in a file of decks, one a line, as it is read. Any other board gives one deal."""
    require_type(boards, str | bytes | os.PathLike, "boards are text, bytes or a Path")
    how = Reading(game, strict, bottom_first)
    if isinstance(boards, os.PathLike):
        with Path(boards).open("rb") as file:
            yield from (board.read(how) for board in boards_in(file))
    else:
        data = boards.encode(errors="replace") if isinstance(boards, str) else boards
        yield from (board.read(how) for board in boards_in(BytesIO(data)))


def boards_in(file: BinaryIO) -> Iterator[Unread]:
    head = file.read(MAX_BOARD_SIZE + 2)
    whole_letters = head
    while len(head) > MAX_BOARD_SIZE and whole_letters[-1:] > b"\x7f":
        whole_letters = whole_letters[:-2]
    text = decoded(whole_letters)
    if not is_batch(str(text)):
        yield Unread(head)
        return
    blocks = chain([head], iter(partial(file.read, MAX_BOARD_SIZE), b""))
    has_begun = False
    for number, line in enumerate(_lines(codecs.iterdecode(blocks, text.encoding, "replace")), 1):
        has_begun = has_begun or cards_on(line) > 0  # what comes before is a title
        if has_begun and (line[:1].isalnum() or words(line.partition("#")[0].strip("\x1a"))):
            yield Unread(line, number)


def _lines(blocks: Iterator[str]) -> Iterator[str]:
    rest = ""
    for block in blocks:
        *lines, rest = (rest + block).splitlines(keepends=True)
        yield from lines
        if len(rest) > MAX_BOARD_SIZE:
            raise MalformedInput(f"a line is at most {MAX_BOARD_SIZE // 1024} KiB; one is larger")
    yield rest
