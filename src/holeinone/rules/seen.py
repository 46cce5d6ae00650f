"""A view or a deal from what someone says of it, once it is checked that a game could have it."""

from collections import Counter
from collections.abc import Sequence

from holeinone.rules.cards import UNSEEN, Card, read_card
from holeinone.rules.errors import MalformedInput
from holeinone.rules.games import Game
from holeinone.rules.position import Deal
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
        if card is None and game.covers[slot] & view.occupied:
            raise MalformedInput(f"slot {slot} is empty, but a card lies on it")
        if card == UNSEEN and not game.is_hidden(slot, view.occupied):
            raise MalformedInput(f"the card in slot {slot} cannot be face down")
    return view


def checked_deal(game: Game, cards: Sequence[str | None], pile: Sequence[int]) -> Deal:
    """From each place's card, if it is known, and the places that are on the waste already."""
    named = tuple(UNSEEN if card is None else read_card(card) for card in cards)
    _require_once([card for card in named if card != UNSEEN])
    gone = sorted(place for place in pile if place >= len(game.slots))
    in_order = list(range(len(game.slots), len(game.slots) + len(gone)))
    if gone != in_order or any(named[place] == UNSEEN for place in pile):
        raise MalformedInput("the waste must hold named cards, drawn from the stock in order")
    dealt = Deal(game, named, pile=tuple(named[place] for place in pile)).completed()
    view = dealt.start().view()
    if checked_view(game, view.tableau, view.waste) != view:
        raise MalformedInput("the waste must begin with the card that was dealt to it")
    return dealt


def _require_once(cards: list[Card]) -> None:
    for card, count in Counter(cards).items():
        if count > 1:
            raise MalformedInput(f"{card} is there {count} times")
