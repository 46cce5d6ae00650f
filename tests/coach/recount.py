"""A table that can be counted on, written from the rules alone. It imports nothing of the package,
so that `reason_checker` cannot share a mistake with the coach."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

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
    strict: bool
    slots: tuple[str | None, ...]
    top: str | None  # None before the first card
    unseen: tuple[str, ...]

    @classmethod
    def of(
        cls, game: str, strict: bool, slots: tuple[str | None, ...], waste: Sequence[str]
    ) -> "Table":
        unseen = tuple(card for card in _DECK if card not in slots and card not in waste)
        return cls(game, strict, slots, waste[-1] if waste else None, unseen)

    @property
    def cards(self) -> list[str]:
        return [card for card in self.slots if card]

    @cached_property
    def free_slots(self) -> list[int]:
        held = {slot for slot, card in enumerate(self.slots) if card}
        return [slot for slot in sorted(held) if held.isdisjoint(_lying_on(self.game, slot))]

    @property
    def free(self) -> list[str]:
        return [str(self.slots[slot]) for slot in self.free_slots]

    @property
    def turns(self) -> int:
        return self.free.count(FACE_DOWN)

    @property
    def playable(self) -> list[str]:
        shown = [card for card in self.free if card != FACE_DOWN]
        return [card for card in shown if not self.top or goes_on(self.game, card[0], self.top[0])]

    @property
    def legal(self) -> list[str]:
        """Within one run, so there is none once a card has turned up."""
        if self.turns or not self.cards or self.top == DRAW:
            return []
        has_stock = len(self.unseen) > self.slots.count(FACE_DOWN)
        may_draw = has_stock and self.top and not (self.strict and self.playable)
        return [*self.playable, DRAW] if may_draw else self.playable

    @property
    def over_face_down(self) -> list[int]:
        hidden = (slot for slot, card in enumerate(self.slots) if card == FACE_DOWN)
        return [sum(bool(self.slots[over]) for over in _over(self.game, s)) for s in hidden]

    def cards_under(self, card: str) -> int:
        slot = self.slots.index(card)
        return sum(slot in _over(self.game, other) for other in range(len(self.slots)))

    def without(self, move: str) -> "Table":
        return replace(self, slots=tuple(None if c == move else c for c in self.slots), top=move)

    def after(self, *moves: str) -> "Table":
        table = self
        for move in moves:
            if move not in table.legal:
                raise ValueError(f"{move} cannot be played")
            table = table.without(move)
        return table

    @property
    def effect(self) -> tuple[object, ...]:
        """What a whole run that ends here has done. Two orders of it have the same."""
        return self.slots, self.top == DRAW, self.top[0] if self.top and self.turns else None

    def runs(self) -> Iterator[tuple[str, ...]]:
        """Every whole run, in every order."""
        for move in self.legal:
            rests = list(self.without(move).runs()) or [()]
            yield from ((move, *rest) for rest in rests)

    def given(self, rank: str) -> "Table":
        """At the end of a run, once the card that is drawn, or the first to turn, has this rank."""
        if self.top == DRAW:
            return replace(self, top=f"{rank}?")
        slot = next(slot for slot in self.free_slots if self.slots[slot] == FACE_DOWN)
        return replace(self, slots=(*self.slots[:slot], f"{rank}?", *self.slots[slot + 1 :]))

    @cached_property
    def longest(self) -> int:
        """The most face-up cards that can be played from here."""
        shown = [(slot, card[0]) for slot, card in enumerate(self.slots) if card]
        covers = [sum(1 << c for c in _lying_on(self.game, s)) for s in range(len(self.slots))]

        @cache
        def fitting(top: str) -> list[tuple[int, str]]:
            return [(s, rank) for s, rank in shown if rank != "?" and goes_on(self.game, rank, top)]

        @cache
        def onward(held: int, top: str) -> int:
            ways = [(s, r) for s, r in fitting(top) if held >> s & 1 and not held & covers[s]]
            return max((1 + onward(held ^ 1 << s, rank) for s, rank in ways), default=0)

        return onward(sum(1 << slot for slot, _ in shown), str(self.top)[0])

    def of_rank(self, rank: str) -> list[str]:
        return [card for card in self.cards if card[0] == rank]

    def partners(self, rank: str) -> int:
        """The cards that one of this rank could still go on."""
        cards = [*self.cards, *self.unseen, str(self.top)]
        return sum(card in _DECK and goes_on(self.game, rank, card[0]) for card in cards)

    def to_spare(self, rank: str) -> int:
        return self.partners(rank) - len(self.of_rank(rank))
