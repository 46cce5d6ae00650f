"""Following a game played with real cards, where the player names each card as it turns up."""

from collections.abc import Sequence

from holeinone.rules.cards import DECK, RANKS, UNSEEN, Card, read_card, spell
from holeinone.rules.errors import MalformedInput
from holeinone.rules.moves import DRAW, Move, read_move
from holeinone.rules.view import View


def move_by_rank(view: View, word: str) -> Move:
    """On a board with no suits, a rank is enough where only one such card is free."""
    spelt = spell(word)
    move = spelt if spelt in list(RANKS) else read_move(word)
    if move == DRAW or move in view.free:
        return move
    alike = [card for card in view.free if card[0] == move[0]]
    if len(alike) > 1:
        raise MalformedInput(f"{move} could be {' or '.join(alike)}, from the left: name one")
    if not alike:
        raise MalformedInput(f"no free card has the rank {move[0]}")
    return alike[0]


def with_named_cards(
    cards: Sequence[Card], view: View, move: Move, names: list[str], is_suitless: bool
) -> tuple[Card, ...]:
    """A deal's cards, with those filled in that a legal move is said to turn up."""
    cards, places = list(cards), view.places_turned_by(move)
    if len(names) != len(places):
        count = {0: "no card", 1: "one card", 2: "two cards"}.get(len(places), "several cards")
        raise MalformedInput(f"{move} turns up {count}: write {move}{'=CARD' * len(places)}")
    for place, name in zip(places, names, strict=True):
        card = _of_rank(cards, place, name) if is_suitless else read_card(name)
        if card not in view.unseen:
            raise MalformedInput(f"{card} cannot turn up: it has been seen already")
        if cards[place] not in (card, UNSEEN):
            raise MalformedInput(f"{card} cannot turn up: the board has {cards[place]} there")
        if cards[place] == UNSEEN and card in cards:
            raise MalformedInput(f"{card} cannot turn up: the board has it elsewhere")
        cards[place] = card
    return tuple(cards)


def _of_rank(cards: list[Card], place: int, name: str) -> Card:
    rank = spell(name) if spell(name) in list(RANKS) else read_card(name)[0]
    if cards[place][0] == rank:
        return cards[place]
    if unused := [card for card in DECK if card[0] == rank and card not in cards]:
        return spell(name) if spell(name) in unused else unused[0]
    raise MalformedInput(f"the rank {rank} cannot turn up: it has come four times already")
