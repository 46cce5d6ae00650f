"""A move is a card's name, or `draw`."""

import re
from collections.abc import Iterable
from typing import TypeAlias

from holeinone.rules.cards import RANK_OF, spell, words
from holeinone.rules.errors import MalformedInput, quoted, require_type

Move: TypeAlias = str
Line: TypeAlias = str | Iterable[str]

DRAW: Move = "draw"
MAX_LINE_LENGTH = 4096


def read_move(word: str) -> Move:
    if word in RANK_OF or word == DRAW:
        return str(word)  # NumPy has a kind of string of its own
    spelt = spell(word)
    if spelt == DRAW.upper():
        return DRAW
    if spelt not in RANK_OF:
        raise MalformedInput(f"{quoted(word)} is not a move: write a card, such as TH, or draw")
    return spelt


def split_line(line: Line) -> list[str]:
    """The words of a line of play, given as text or one by one."""
    require_type(line, Iterable, 'a line of play is text, such as "AS draw", or a list of moves')
    if not isinstance(line, str):
        return list(line)
    if len(line) > MAX_LINE_LENGTH:
        raise MalformedInput(f"a line of play is at most {MAX_LINE_LENGTH} characters long")
    return words(re.sub(r"\s*=\s*", "=", line) if "=" in line else line)
