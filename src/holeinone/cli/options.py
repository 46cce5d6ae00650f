"""The arguments that commands share, and the deal that they name."""

import sys
from pathlib import Path
from typing import Annotated

from holeinone.cli.parameters import Argument, Option
from holeinone.coach.players import STRATEGIES
from holeinone.rules.boards import MAX_BOARD_SIZE, read_partial_board
from holeinone.rules.deals import deal
from holeinone.rules.errors import MalformedInput
from holeinone.rules.games import DEFAULT_GAME, GAMES
from holeinone.rules.position import Deal

File = Annotated[
    str | None, Argument(metavar="[FILE]", help="A board; - is standard input.", show_default=False)
]
Number = Annotated[int | None, Option("--deal", metavar="N", help="A numbered deal.")]
GameName = Annotated[
    str | None,
    Option(
        "--game",
        metavar="G",
        help=f"One of {', '.join(GAMES)}. Default: a board's shape, or {DEFAULT_GAME}.",
    ),
]
Strict = Annotated[bool, Option("--strict", help="Forbid drawing while a card can be played.")]
Moves = Annotated[str, Option("--moves", metavar="LINE", help='Moves so far: "AS draw 6H".')]
NamingMoves = Annotated[
    str,
    Option("--moves", metavar="LINE", help="Moves so far. With ?? on the board: draw=7S, 5C=JD."),
]
Seed = Annotated[int, Option("--seed", metavar="S", help="Picks among moves that tie.")]
Language = Annotated[str, Option("--language", metavar="L", help="en, or nb for Norwegian.")]
Without = Annotated[
    list[str] | None,
    Option(
        "--without",
        metavar="STRATEGY",
        help=f"For the strategies player, one to leave out: {', '.join(STRATEGIES)}. Repeatable.",
    ),
]
Json = Annotated[bool, Option("--json", help="Print one JSON object a line.")]


def chosen_deal(
    file: str | None,
    number: int | None,
    game: str | None,
    strict: bool,
    allow_unseen: bool = False,
) -> Deal:
    if file is not None and number is None:
        return read_file(file, game, strict, allow_unseen)
    if file is None and number is not None:
        return deal(number, DEFAULT_GAME if game is None else game, strict=strict)
    raise MalformedInput("name one deal: either a FILE or --deal N")


def read_file(path: str, game: str | None, strict: bool, allow_unseen: bool = False) -> Deal:
    name = "standard input" if path == "-" else path
    try:
        return read_partial_board(_head(path), game, strict=strict, allow_unseen=allow_unseen)
    except OSError as error:
        raise MalformedInput(f"{name}: {error.strerror}") from None
    except MalformedInput as error:
        raise MalformedInput(f"{name}: {error}") from None


def _head(path: str) -> bytes:
    """Enough of the file to tell whether it is too large."""
    if path == "-":
        return sys.stdin.buffer.read(MAX_BOARD_SIZE + 1)
    with Path(path).open("rb") as file:
        return file.read(MAX_BOARD_SIZE + 1)
