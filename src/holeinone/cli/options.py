"""The arguments that commands share, and the deal that they name."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Annotated, BinaryIO, NamedTuple

from holeinone.cli.output import complain
from holeinone.cli.parameters import Argument, Option
from holeinone.coach.players import STRATEGIES
from holeinone.rules.boards.reading import MAX_BOARD_SIZE, read_board
from holeinone.rules.deals import PYSOL_GAME, deal, pysol_deal
from holeinone.rules.errors import MalformedInput
from holeinone.rules.games import DEFAULT_GAME, GAMES
from holeinone.rules.position import Deal

File = Annotated[str | None, Argument(metavar="FILE", help="A board; - is standard input.")]
Number = Annotated[int | None, Option("--deal", metavar="N", help="A numbered deal.")]
Pysol = Annotated[
    str | None,
    Option(
        "--pysol",
        metavar="SEED",
        help=f"PySolFC's game number, such as ms123 or one of 20 digits. Plays {PYSOL_GAME}.",
    ),
]
GameName = Annotated[
    str | None,
    Option(
        "--game",
        metavar="G",
        help=f"One of {', '.join(GAMES)}. Default: a board's shape, or {DEFAULT_GAME}.",
    ),
]
Strict = Annotated[bool, Option("--strict", help="Forbid drawing while a card can be played.")]
BottomFirst = Annotated[bool, Option(help="The board's rows come from the bottom.")]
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
Winnable = Annotated[
    bool, Option("--winnable", help="The deal was picked as one that can be won: allow for that.")
]
Json = Annotated[bool, Option("--json", help="Print one JSON object a line.")]


class OneDeal(NamedTuple):
    file: File = None
    number: Number = None
    pysol: Pysol = None
    game: GameName = None
    strict: Strict = False
    bottom_first: BottomFirst = False

    def deal(self) -> Deal:
        file, number, pysol, game, strict, bottom_first = self
        if [file, number, pysol].count(None) != 2:
            raise MalformedInput("name one deal: a FILE, --deal N or --pysol SEED")
        require_a_board(file, bottom_first)
        if number is not None:
            return deal(number, DEFAULT_GAME if game is None else game, strict=strict)
        if file is None:
            return pysol_deal(str(pysol), game, strict)
        with naming(file), opened(file) as board:
            data = board.read(MAX_BOARD_SIZE + 2)
            dealt = read_board(data, game, strict=strict, bottom_first=bottom_first)
        tell_notes(file, dealt.notes)
        return dealt


def require_a_board(files: object, bottom_first: bool) -> None:
    if bottom_first and not files:
        raise MalformedInput("--bottom-first is for a board in a file, not for a numbered deal")


def opened(path: str) -> AbstractContextManager[BinaryIO]:
    if path != "-":
        return Path(path).open("rb")
    if sys.stdin is None:
        raise MalformedInput("it is closed")
    return nullcontext(sys.stdin.buffer)


def file_name(path: str) -> str:
    return "standard input" if path == "-" else path


@contextmanager
def naming(path: str) -> Iterator[None]:
    """Makes what goes wrong in reading a file an error that names it."""
    try:
        yield
    except OSError as error:
        raise MalformedInput(f"{file_name(path)}: {error.strerror or error}") from None
    except MalformedInput as error:
        raise MalformedInput(f"{file_name(path)}: {error}") from None


def tell_notes(path: str, notes: Iterable[str]) -> None:
    for note in notes:
        complain(f"{file_name(path)}: {note}")
