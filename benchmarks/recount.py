"""A table that can be counted on, written from the rules alone. It imports nothing of the package,
so that `reason_checker` cannot share a mistake with the coach."""

from dataclasses import dataclass, replace
from functools import cache

RANKS, FACE_DOWN, DRAW = "A23456789TJQK", "??", "draw"
_DECK = [rank + suit for rank in RANKS for suit in "CDHS"]


@cache
def _lying_on(game: str, slot: int) -> tuple[int, ...]:
    if game.startswith("golf"):
        return (slot + 7,) if slot < 28 else ()
    if game.startswith("tripeaks"):
        step = [3, 4, 5, 6, 6, 7, 7, 8, 8, *[9] * 9][slot] if slot < 18 else None
        return (slot + step, slot + step + 1) if step else ()
    if slot == 0:
        return tuple(range(1, 11)) if game.endswith("deep") else (5, 6)
    return (slot + 10,) if slot <= 20 else ()


@cache
def _over(game: str, slot: int) -> frozenset[int]:
    covers = _lying_on(game, slot)
    return frozenset(covers).union(*(_over(game, cover) for cover in covers))


@cache
def goes_on(game: str, rank: str, top: str) -> bool:
    if game == "golf" and top == "K":
        return False
    distance = abs(RANKS.index(rank) - RANKS.index(top))
    return distance == 1 or (distance == 12 and game not in ("golf", "golf-queens"))


@dataclass(frozen=True)
class Table:
    game: str
    slots: tuple[str | None, ...]
    top: str | None  # None before the first card, and after a draw, whose card is not known
    unseen: tuple[str, ...]

    @classmethod
    def of(cls, game: str, slots: tuple[str | None, ...], waste: tuple[str, ...]) -> "Table":
        unseen = tuple(card for card in _DECK if card not in slots and card not in waste)
        return cls(game, slots, waste[-1] if waste else None, unseen)

    @property
    def cards(self) -> list[str]:
        return [card for card in self.slots if card]

    def cards_over(self, slot: int) -> int:
        return sum(self.slots[other] is not None for other in _over(self.game, slot))

    def cards_under(self, card: str) -> int:
        slot = self.slots.index(card)
        return sum(slot in _over(self.game, other) for other in range(len(self.slots)))

    @property
    def free(self) -> list[str]:
        bare = (
            not any(self.slots[c] for c in _lying_on(self.game, s)) for s in range(len(self.slots))
        )
        return [card for card, is_bare in zip(self.slots, bare, strict=True) if card and is_bare]

    @property
    def playable(self) -> list[str]:
        shown = [card for card in self.free if card != FACE_DOWN]
        return [card for card in shown if not self.top or goes_on(self.game, card[0], self.top[0])]

    @property
    def over_face_down(self) -> list[int]:
        return [self.cards_over(slot) for slot, card in enumerate(self.slots) if card == FACE_DOWN]

    def after(self, *moves: str) -> "Table":
        table = self
        for move in moves:
            if move != DRAW and move not in table.playable:
                raise ValueError(f"{move} cannot be played")
            slots = tuple(None if card == move else card for card in table.slots)
            table = replace(table, slots=slots, top=None if move == DRAW else move)
        return table

    def longest(self, top: str) -> int:
        """The most face-up cards that can be played on a card of this rank."""
        return _longest(replace(self, top=top[0] + "C", unseen=()))

    def of_rank(self, rank: str) -> list[str]:
        return [card for card in self.cards if card[0] == rank]

    def partners(self, rank: str) -> list[str]:
        cards = [*self.cards, *self.unseen, self.top or FACE_DOWN]
        return [card for card in cards if card != FACE_DOWN and goes_on(self.game, rank, card[0])]


def _longest(table: Table) -> int:
    known: dict[tuple[object, ...], int] = {}

    def onward(now: Table) -> int:
        key = (now.slots, now.top and now.top[0])
        if key not in known:
            known[key] = max((1 + onward(now.after(card)) for card in now.playable), default=0)
        return known[key]

    return onward(table)
