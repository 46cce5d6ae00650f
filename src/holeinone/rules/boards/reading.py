"""One board, from its text."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, NoReturn

from holeinone.rules.boards import solvitaire
from holeinone.rules.boards.groups import Board, split_board
from holeinone.rules.boards.shapes import counted_out, lines_in_words, whole_deals
from holeinone.rules.boards.spelling import GONE
from holeinone.rules.boards.suits import with_suits
from holeinone.rules.boards.under_way import by_nearness, game_under_way, refuse_other_games
from holeinone.rules.cards import DECK, UNSEEN
from holeinone.rules.errors import MalformedInput, require_type
from holeinone.rules.games import FAMILIES, Game, game_named
from holeinone.rules.moves import Line
from holeinone.rules.position import Deal
from holeinone.rules.view import View

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

MAX_BOARD_SIZE = 64 * 1024
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_WHOLE_DECK = frozenset(DECK)
_MOST_OF_A_DECK = 40
_AS_DEALT = ("a deck is read in the order of dealing, with its rows from the top",)

Source = str | bytes | os.PathLike[str]


class Reading(NamedTuple):
    """How a board is to be read. Its shape picks a missing game."""

    game: str | None = None
    strict: bool = False
    bottom_first: bool = False


def read_board(
    board: Source, game: str | None = None, *, strict: bool = False, bottom_first: bool = False
) -> Deal:
    """The deal on a board, given as text, bytes or a `Path`. Its shape picks a missing `game`.

    `bottom_first` says that its rows come from the bottom, where their lengths do not show that.
    """
    require_type(board, str | bytes | bytearray | os.PathLike, "a board is text, bytes or a Path")
    if isinstance(board, os.PathLike):
        with Path(board).open("rb") as file:
            board = file.read(MAX_BOARD_SIZE + 2)
    text, how = board if isinstance(board, str) else str(decoded(board)), (strict, bottom_first)
    if is_batch(text):
        raise MalformedInput("this is a file of decks, one a line: give one board here")
    if len(board) > MAX_BOARD_SIZE:
        raise MalformedInput(f"a board is at most {MAX_BOARD_SIZE // 1024} KiB; this is larger")
    text = text.lstrip("\ufeff")
    if not text.lstrip().startswith("{"):
        return _with_what_is_free(read_lines(text, 1, Reading(game, *how)))
    ours = solvitaire.as_text(text)
    try:
        return read_lines(ours, 1, Reading(game, *how))
    except MalformedInput as error:  # its lines are not those of the file
        raise MalformedInput(re.sub(r"line \d+: | \(first on line \d+\)", "", str(error))) from None


def decoded(data: bytes) -> "CharsetMatch":
    from charset_normalizer import from_bytes

    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=10).best()
    if found is None:
        raise MalformedInput("the file is not text in UTF-8, UTF-16 or Windows-1252")
    return found


def _with_what_is_free(dealt: Deal) -> Deal:
    """So that whoever has the real table can check what was assumed."""
    if not dealt.assumed:
        return dealt
    view = dealt.start().view()
    waste = f", and {view.top} is on the waste" if view.top else ""
    return replace(
        dealt, assumed=(f"{'; '.join(dealt.assumed)}: {' '.join(view.free)} are free{waste}",)
    )


def read_view(
    board: Source, moves: Line = (), game: str | None = None, *, strict: bool = False
) -> View:
    """The view of a board that may hold `??`, after moves such as `draw=7S` and `5C=JD`."""
    return read_board(board, game, strict=strict).start().replay(moves).view()


def is_batch(head: str) -> bool:
    """Whether two of a file's first lines each hold most of a deck."""
    lines = [line for line in head[:MAX_BOARD_SIZE].splitlines() if len(line) >= _MOST_OF_A_DECK]
    return len(lines) > 1 and sum(cards_on(line) >= _MOST_OF_A_DECK for line in lines[:8]) > 1


def cards_on(line: str) -> int:
    try:
        return sum(len(group.cards) for group in split_board(line).rows)
    except MalformedInput as error:  # a deck with a slip in it, unless it is a title or a comment
        return 0 if "empty" in str(error) else len(re.findall(r"\b\w{1,3}\b", line))


def read_lines(text: str, first_line: int, how: Reading) -> Deal:
    game = None if how.game is None else game_named(how.game, how.strict)
    cards = tuple(text.upper().split())
    is_deck = len(cards) == len(DECK) and set(cards) == _WHOLE_DECK
    if game and is_deck and not how.bottom_first and len(text.strip().splitlines()) == 1:
        return Deal(game, cards, assumed=_AS_DEALT)  # the usual line of a batch
    board, is_suitless = with_suits(split_board(text, first_line))
    board.rows = board.rows if board.labelled else counted_out(board.rows)
    games = [game] if game else [game_named(name, how.strict) for name in FAMILIES]
    dealt = _whole_deal(board, games, how.bottom_first) or _under_way(board, games, how)
    _require_shown(dealt)
    return replace(dealt, is_suitless=is_suitless).completed()


def _whole_deal(board: Board, games: list[Game], bottom_first: bool) -> Deal | None:
    """No order is guessed: the board must fit one, and only one."""
    found = [
        Deal(game, cards, assumed=assumed)
        for game in games
        for cards, assumed in whole_deals(board, game, bottom_first).items()
        if GONE not in cards
    ]
    if len(found) > 1:
        lines = lines_in_words([len(row.cards) for row in board.rows])
        if found[0].game != found[-1].game:
            raise MalformedInput(f"52 cards in {lines} could be any game: name it, as with --game")
        raise MalformedInput(f"the order of {lines} is unclear: label the Stock: and the Waste:")
    return found[0] if found else None


def _under_way(board: Board, games: list[Game], how: Reading) -> Deal:
    if how.bottom_first and _whole_deal(board, games, bottom_first=False):
        raise MalformedInput("the board's own shape shows its order: leave out --bottom-first")
    if not board.labelled:
        _refuse_unlabelled(board, games)
    refuse_other_games(board)
    faults = []
    for game in by_nearness(board, games):
        try:
            return game_under_way(board, game, how.bottom_first)
        except MalformedInput as fault:
            faults.append(fault)
    raise faults[0]


def _refuse_unlabelled(board: Board, games: list[Game]) -> NoReturn:
    cards = [card for group in board.rows for card in group.cards]
    if GONE in cards:
        raise MalformedInput("a game under way needs labels: put its stock on a Stock: line")
    if len(cards) != len(DECK):
        missing = [card for card in DECK if card not in cards] * (UNSEEN not in cards)
        where = f"line {board.rows[0].line}" if len(board.rows) == 1 else "the board"
        raise MalformedInput(
            f"{where} has {len(cards)} cards and no labels, but a deck has {len(DECK)}"
            + (f"; missing: {' '.join(missing)}" if 0 < len(missing) <= 4 else "")
            + (". For a game under way, label its Stock: and its Waste:" if board.rows[1:] else "")
        )
    for name in FAMILIES:
        if whole_deals(board, game_named(name), bottom_first=False):
            raise MalformedInput(f"the board has the shape of {name}, not of {games[0].name}")
    lines = lines_in_words([len(row.cards) for row in board.rows])
    raise MalformedInput(
        f"{lines} are not the shape of {games[0].name if len(games) == 1 else 'any game'}:"
        " write one row or column a line, with the stock and the waste on lines of their own, or"
        " the whole deck on one line"
    )


def _require_shown(dealt: Deal) -> None:
    view = dealt.start().view()
    for slot, card in enumerate(view.tableau):
        if card == UNSEEN and not dealt.game.is_hidden(slot, view.occupied):
            raise MalformedInput(
                f"?? stands for a card that is face up in {dealt.game.name}; name that card"
            )
    if UNSEEN in view.waste:
        raise MalformedInput("?? stands for a card on the waste; name that card")
