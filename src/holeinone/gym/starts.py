"""Where an episode begins."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from holeinone.rules.boards.reading import read_board
from holeinone.rules.cards import DECK, UNSEEN
from holeinone.rules.deals import deal
from holeinone.rules.errors import IllegalMove, MalformedInput, quoted, require_type
from holeinone.rules.games import Game
from holeinone.rules.position import Deal, Position

_OPTIONS = ("deal", "position", "board")


def asked_for(game: Game, options: dict[str, Any] | None) -> Position:
    """With no option, every card is `??`."""
    options = options or {}
    if len(options) > 1 or not {*options} <= {*_OPTIONS}:
        wrong = quoted(", ".join(options))
        raise MalformedInput(f"there is no option {wrong}: give one of deal, position and board")
    if "deal" in options:
        return deal(options["deal"], game.name, strict=game.strict).start()
    if "board" in options:
        position = read_board(options["board"], game.name, strict=game.strict).start()
    elif "position" in options:
        position = options["position"]
        require_type(position, Position, "a position is such as deal(1).start()")
    else:
        return Deal(game, (UNSEEN,) * len(DECK)).start()
    if position.deal.game != game:
        raise MalformedInput(f"the position is of {position.deal.game.label}, not of {game.label}")
    if position.status != "playing":
        raise IllegalMove("the game is over, so no episode can begin there", "over")
    return position


def filled_in(position: Position, order: Sequence[int]) -> Position:
    """Its `??` take the cards that are left, as they come in this order of a new deck."""
    cards = position.deal.cards
    if UNSEEN not in cards:
        return position
    spare = (DECK[at] for at in order if DECK[at] not in cards)
    whole = tuple(next(spare) if card == UNSEEN else card for card in cards)
    return replace(position.deal, cards=whole).start().replay(position.moves)
