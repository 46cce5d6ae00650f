"""One board, from its text."""

import os
import re
from dataclasses import replace
from pathlib import Path

from holeinone.rules.boards import solvitaire
from holeinone.rules.boards.groups import GONE, STOCK, Board, split_board
from holeinone.rules.boards.labelled import deal_on, nearest_game, refuse_other_games
from holeinone.rules.boards.shapes import deck_order
from holeinone.rules.boards.suits import with_suits
from holeinone.rules.cards import DECK, UNSEEN
from holeinone.rules.decoding import decode
from holeinone.rules.errors import MalformedInput, require_type
from holeinone.rules.games import Game, game_named
from holeinone.rules.moves import Line
from holeinone.rules.position import Deal
from holeinone.rules.view import View

MAX_BOARD_SIZE = 64 * 1024
_WHOLE_DECK = frozenset(DECK)
_MOST_OF_A_DECK, _A_TABLEAU = 40, 28

Source = str | bytes | os.PathLike[str]


def read_board(board: Source, game: str | None = None, *, strict: bool = False) -> Deal:
    """The deal on a board, given as text, bytes or a `Path`. Its shape picks a missing `game`."""
    require_type(board, str | bytes | bytearray | os.PathLike, "a board is text, bytes or a Path")
    if isinstance(board, os.PathLike):
        with Path(board).open("rb") as file:
            board = file.read(MAX_BOARD_SIZE + 1)
    text = board if isinstance(board, str) else decode(bytes(board), len(board) > MAX_BOARD_SIZE)
    if is_batch(text):
        raise MalformedInput("this is a file of decks, one a line: give one board here")
    if len(board) > MAX_BOARD_SIZE:
        raise MalformedInput(f"a board is at most {MAX_BOARD_SIZE // 1024} KiB; this is larger")
    text = text.lstrip("\ufeff")
    if not text.lstrip().startswith("{"):
        return replace(read_lines(text, 1, game, strict), is_unshaped=_is_unshaped(text))
    ours = solvitaire.as_text(text)
    try:
        return read_lines(ours, 1, game, strict)
    except MalformedInput as error:  # its lines are not those of the file
        raise MalformedInput(re.sub(r"line \d+: | \(first on line \d+\)", "", str(error))) from None


def _is_unshaped(text: str) -> bool:
    """Whether the tableau is on one line, where nothing shows if its order is another."""
    return any(len(group.cards) >= _A_TABLEAU for group in split_board(text).rows)


def read_view(
    board: Source, moves: Line = (), game: str | None = None, *, strict: bool = False
) -> View:
    """The view of a board that may hold `??`, after moves such as `draw=7S` and `5C=JD`."""
    return read_board(board, game, strict=strict).start().replay(moves).view()


def is_batch(head: str) -> bool:
    """Whether two of a file's first lines each hold most of a deck."""
    lines = [line for line in head[:MAX_BOARD_SIZE].splitlines() if len(line) >= _MOST_OF_A_DECK]
    return sum(cards_on(line) >= _MOST_OF_A_DECK for line in lines[:8]) > 1


def cards_on(line: str) -> int:
    try:
        return sum(len(group.cards) for group in split_board(line).rows)
    except MalformedInput as error:  # a deck with a slip in it, unless it is a title or a comment
        return 0 if "empty" in str(error) else len(line.replace(",", " ").split())


def read_lines(text: str, first_line: int, name: str | None, strict: bool) -> Deal:
    game = None if name is None else game_named(name, strict)
    cards = tuple(text.upper().split())
    is_deck = len(cards) == len(DECK) and set(cards) == _WHOLE_DECK
    if game and is_deck and len(text.strip().splitlines()) == 1:  # the usual line of a batch
        return Deal(game, cards)
    board, is_suitless = with_suits(split_board(text, first_line))
    if board.labelled:
        refuse_other_games(board)
        dealt = deal_on(board, game or game_named(nearest_game(board).name, strict))
    else:
        dealt = _deck(board, game, strict)
    _require_shown(dealt)
    return replace(dealt, is_suitless=is_suitless).completed()


def _deck(board: Board, game: Game | None, strict: bool) -> Deal:
    cards = [card for group in board.rows for card in group.cards]
    if GONE in cards:
        raise MalformedInput(f"a game under way needs labels: put its stock on a {STOCK} line")
    if len(cards) != len(DECK):
        missing = [card for card in DECK if card not in cards] * (UNSEEN not in cards)
        where = f"line {board.rows[0].line}" if len(board.rows) == 1 else "the board"
        raise MalformedInput(
            f"{where} has {len(cards)} cards and no labels, but a deck has {len(DECK)}"
            + (f"; missing: {' '.join(missing)}" if 0 < len(missing) <= 4 else "")
            + ". For a game under way, label its Stock: and its Waste:" * (len(board.rows) > 1)
        )
    game, order = deck_order(board.rows, game)
    by_place = dict(zip(order, cards, strict=True))
    return Deal(game_named(game.name, strict), tuple(map(by_place.__getitem__, range(len(DECK)))))


def _require_shown(dealt: Deal) -> None:
    view = dealt.start().view()
    for slot, card in enumerate(view.tableau):
        if card == UNSEEN and not dealt.game.is_hidden(slot, view.occupied):
            raise MalformedInput(
                f"?? stands for a card that is face up in {dealt.game.name}; name that card"
            )
    if UNSEEN in view.waste:
        raise MalformedInput("?? stands for a card on the waste; name that card")
