"""The fair players by name, and par."""

import hashlib
import random
import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import TYPE_CHECKING

from holeinone.rules.cards import DECK, RANK_OF, UNSEEN, Card
from holeinone.rules.errors import MalformedInput, quoted, require_type
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.strokes import strokes_for
from holeinone.rules.view import View

if TYPE_CHECKING:
    from holeinone.coach.packed_view import PackedView
    from holeinone.coach.runs import Runs

STRATEGIES = ("opening", "hole", "stock", "runs", "blockers")
_HABITS = {
    "random": ("stock",),
    "longest-run": ("opening", "stock", "runs"),
    "strategies": STRATEGIES,
}
PLAYERS = (*_HABITS, "coach")
_PAR_GAMES = 200

_of_thread = threading.local()


@dataclass(frozen=True)
class Player:
    name: str
    seed: int = 0
    without: tuple[str, ...] = ()  # strategies that `strategies` leaves out

    def __post_init__(self) -> None:
        _require_among([self.name], PLAYERS, "player")
        _require_among(self.without, STRATEGIES, "strategy")
        if self.without and self.name != "strategies":
            raise MalformedInput("only the strategies player can leave a strategy out")

    def play_out(self, view: View, cards: Sequence[Card]) -> tuple[Move, ...]:
        """A plain player's line. `cards` is for the dealer, who shows each one as it turns up."""
        from holeinone.coach.packed_view import packed_view_of

        return self._play_out(view, packed_view_of(view), cards)

    def _play_out(
        self, view: View, packed: "PackedView", cards: Sequence[Card]
    ) -> tuple[Move, ...]:
        """This uses the packed view up."""
        import numpy as np

        from holeinone.coach import plain_play

        followed = (name in _HABITS[self.name] and name not in self.without for name in STRATEGIES)
        ranks, line = np.array([RANK_OF[card] for card in cards]), np.empty(len(DECK), np.int64)
        habits, dice = plain_play.Habits(*followed), _dice(view, self.seed)
        length = plain_play.play_out(packed, _runs(), habits, ranks, dice, line)
        return tuple(DRAW if slot < 0 else cards[slot] for slot in line[:length].tolist())


def _require_among(names: Iterable[str], known: tuple[str, ...], kind: str) -> None:
    for name in names:
        if name not in known:
            own = ", or module:function on the command line" * (kind == "player")
            raise MalformedInput(
                f"there is no {kind} {quoted(name)}: choose from {', '.join(known)}{own}"
            )


def _runs() -> "Runs":
    from holeinone.coach.runs import RUNS
    from holeinone.native.memory import new_record

    if not hasattr(_of_thread, "runs"):
        _of_thread.runs = new_record(RUNS)
    return _of_thread.runs


def _dice(view: View, seed: int) -> int:
    """Differs from deal to deal, but only by what can be seen."""
    seen = repr((seed, view.tableau, view.waste)).encode()
    return int.from_bytes(hashlib.sha256(seen).digest()[:7])


def strokes_after(view: View, line: Sequence[Move]) -> int:
    """The score once a line has been played to the game's end."""
    draws = line.count(DRAW)
    return strokes_for(view.draws + draws, view.left - (len(line) - draws))


def _imagined_deck(view: View, chance: random.Random) -> list[Card]:
    """A deck, in dealing order, that would look like this opening view."""
    # `random()` is the one method whose sequence Python promises to keep.
    unseen = iter(sorted(view.unseen, key=lambda _: chance.random()))
    tableau = [next(unseen) if card == UNSEEN else str(card) for card in view.tableau]
    return [*tableau, *view.waste, *unseen]


def par(opening: View) -> int:
    """What a good person would score: the `strategies` player's expected strokes, rounded."""
    from holeinone.coach.packed_view import packed_view_of

    require_type(opening, View, "par takes a deal's first view: pass deal.start().view()")
    if opening.draws or None in opening.tableau:
        raise MalformedInput("par is that of a deal's first view, and in this one play has begun")
    chance, packed = random.Random(0), packed_view_of(opening)
    lines = (
        Player("strategies", seed)._play_out(
            opening, packed.copy(), _imagined_deck(opening, chance)
        )
        for seed in range(_PAR_GAMES)
    )
    return round(fmean(strokes_after(opening, line) for line in lines))
