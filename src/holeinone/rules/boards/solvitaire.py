"""Solvitaire's JSON for Golf, whose stock has the next card last."""

import json

from holeinone.rules.boards.groups import STOCK, WASTE
from holeinone.rules.boards.spelling import GONE
from holeinone.rules.errors import MalformedInput

_COLUMNS = "tableau piles"


def as_text(text: str) -> str:
    """The same board in our own form."""
    try:
        board = json.loads(text)
    except RecursionError:
        raise MalformedInput("the JSON is nested too deeply to be a board") from None
    except ValueError as error:
        raise MalformedInput(f"the board begins as JSON, but is not: {error}") from None
    for key in (_COLUMNS, "stock"):
        if not isinstance(board.get(key), list):
            raise MalformedInput(f'a board in JSON needs a list named "{key}", as in Solvitaire')
    waste = board.get("hole") or board.get("waste") or board.get("foundations") or []
    piles = [f"{STOCK} {_cards(board['stock'][::-1])}", f"{WASTE} {_cards(waste)}"]
    return "\n".join([*piles, *(_cards(column) or GONE for column in board[_COLUMNS])])


def _cards(pile: object) -> str:
    cards = pile if isinstance(pile, list) else [pile]
    if not all(isinstance(card, str) and card.isprintable() for card in cards):
        raise MalformedInput('in a board in JSON, a card is a string such as "10D"')
    return " ".join(map(str, cards))
