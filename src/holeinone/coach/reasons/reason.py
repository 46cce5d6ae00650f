"""A reason as data. Reviews store it, so a change here is a change of format."""

from dataclasses import dataclass
from typing import Literal

from holeinone.coach.values import Value
from holeinone.rules.cards import Card
from holeinone.rules.moves import DRAW, Move

FactKind = Literal[
    "clears",  # the run clears the table
    "length",  # cards that each run clears
    "sight",  # the same, with the face-up cards that can follow once a card has turned up
    "turns",  # face-down cards that each run turns up
    "digs",  # cards left over the hole card
    "near",  # face-down cards left with one card over them
    "next",  # the longest run once one of `ranks` is drawn: our least, and their most
    "finish",  # one of `ranks` would clear our table, and not theirs
    "ready",  # unseen cards that would start a run of `count` cards or more
    "fits",  # unseen cards on which a free card would go
    "kept",  # we keep `card`: one of `ours` cards that the `needy` can go on
    "wanted",  # we keep `card`: `count` unseen cards go on it, and some card lies face down
    "stranded",  # they leave the `needy` `theirs` cards to go on, and `count` under it
    "scarce",  # we clear `card`, which they leave among the `needy`, with `theirs` to go on
    "frees",  # we free `card`, and they do not: it is among the `needy`, with `ours` to go on
    "covers",  # cards under our `card`, and under their `other`
    # These speak for the rival, where the better run goes against a strategy.
    "longer",  # their run is longer
    "deeper",  # they dig closer to the hole card, or turn up more
    "spends",  # we leave the `needy` with only `ours` cards to go on, and they leave more
]
Hidden = Literal["none", "hole", "several"]  # what lies face down
Verdict = Literal["forced", "equal", "better"]
# A rival is the player's own run, the longest that begins with its card, or another.
Naming = Literal["own", "card", "span"]

_LESSONS = {
    **dict.fromkeys(("next", "finish", "ready", "fits"), "set-up"),
    **dict.fromkeys(("kept", "stranded"), "last-partner"),
}


@dataclass(frozen=True)
class Fact:
    """Something that can be counted on the table, from where two runs part.

    `ours` is the count with the better run, and `theirs` with its rival.
    """

    kind: FactKind
    ours: int = 0
    theirs: int = 0
    card: Card = ""
    other: Card = ""
    needy: tuple[Card, ...] = ()  # every face-up card of one rank that is left on the table
    ranks: str = ""
    count: int = 0  # unseen cards of `ranks`, unless its kind says otherwise
    among: int = 0  # unseen cards in all
    is_even: bool = True  # `ours` and `theirs` are the same for each of `ranks`


@dataclass(frozen=True)
class Reason:
    """After `shared`, the better choice is `run`. `rival` is empty if there is no other."""

    verdict: Verdict
    shared: tuple[Move, ...]
    run: tuple[Move, ...]
    rival: tuple[Move, ...] = ()
    naming: Naming = "card"
    facts: tuple[Fact, ...] = ()
    concession: Fact | None = None
    figures: tuple[Value, Value] | None = None  # ours and theirs, with strokes from the start
    strategy: str | None = None
    is_opening: bool = False
    hidden: Hidden = "none"
    # Why the run stops with a card still playable, if that is not where it parts from its rival.
    stopping: "Reason | None" = None

    @property
    def against(self) -> tuple[Move, ...] | None:
        return (*self.shared, *self.rival) if self.rival else None

    @property
    def is_general(self) -> bool:
        """No fact of its size was found, so it only shows the figures."""
        return self.verdict == "better" and not self.facts

    @property
    def draws_early(self) -> bool:
        return bool(self.rival) and self.run[0] == DRAW

    @property
    def lesson(self) -> str | None:
        """The one that teaches this. Beside the five strategies, there are three of the coach's."""
        if not self.rival or DRAW in (self.run[0], self.rival[0]):
            return self.strategy
        if self.run[0][0] == self.rival[0][0]:
            return "twins"
        return _LESSONS.get(self.facts[0].kind, self.strategy) if self.facts else None


@dataclass(frozen=True)
class OutdatedReason:
    """As the first releases stored one. It may be untrue of its table, so it is made anew."""

    code: str
