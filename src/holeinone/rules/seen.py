"""A view from what someone says that they see, once it is checked that a game could show it."""

from collections import Counter
from collections.abc import Sequence

from holeinone.rules.cards import UNSEEN, Card, read_card
from holeinone.rules.errors import MalformedInput
from holeinone.rules.games import Game
from holeinone.rules.view import View


def checked_view(game: Game, tableau: Sequence[str | None], waste: Sequence[str]) -> View:
    """The draws follow from the waste, which holds every card that was played or drawn."""
    if len(tableau) != len(game.slots):
        raise MalformedInput(f"{game.name} has {len(game.slots)} slots, not {len(tableau)}")
    slots = tuple(card if card in (None, UNSEEN) else read_card(str(card)) for card in tableau)
    pile, played = tuple(map(read_card, waste)), slots.count(None)
    view = View(game, slots, pile, len(pile) - played - (not game.waste_starts_empty))
    _require_once([card for card in (*slots, *pile) if card and card != UNSEEN])
    if not 0 <= view.draws <= game.stock_size or (game.waste_starts_empty and pile and not played):
        raise MalformedInput(f"no game has {view.left} cards left and {len(pile)} on the waste")
    for slot, card in enumerate(slots):
        is_covered = game.covers[slot] & view.occupied
        if card is None and is_covered:
            raise MalformedInput(f"slot {slot} is empty, but a card lies on it")
        if card == UNSEEN and not (is_covered and game.slots[slot].face_down):
            raise MalformedInput(f"the card in slot {slot} cannot be face down")
    return view


def _require_once(cards: list[Card]) -> None:
    for card, count in Counter(cards).items():
        if count > 1:
            raise MalformedInput(f"{card} is there {count} times")
