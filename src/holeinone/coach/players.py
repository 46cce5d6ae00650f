"""The fair players by name."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from holeinone.rules.cards import DECK, RANK_OF, Card
from holeinone.rules.errors import MalformedInput, quoted
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.view import View

STRATEGIES = ("opening", "hole", "stock", "runs", "blockers")
_HABITS = {
    "random": ("stock",),
    "longest-run": ("opening", "stock", "runs"),
    "strategies": STRATEGIES,
}
PLAYERS = (*_HABITS, "coach")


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
        import numpy as np

        from holeinone.coach import plain_play
        from holeinone.coach.packed_view import packed_view_of
        from holeinone.coach.runs import RUNS
        from holeinone.native.entries import thread_record

        followed = (name in _HABITS[self.name] and name not in self.without for name in STRATEGIES)
        ranks, line = np.array([RANK_OF[card] for card in cards]), np.empty(len(DECK), np.int64)
        packed, runs, habits = (
            packed_view_of(view),
            thread_record(RUNS),
            plain_play.Habits(*followed),
        )
        length = plain_play.play_out(packed, runs, habits, ranks, dice(view, self.seed), line)
        return tuple(DRAW if slot < 0 else cards[slot] for slot in line[:length].tolist())


def _require_among(names: Iterable[str], known: tuple[str, ...], kind: str) -> None:
    for name in names:
        if name not in known:
            own = ", or module:function on the command line" if kind == "player" else ""
            raise MalformedInput(
                f"there is no {kind} {quoted(name)}: choose from {', '.join(known)}{own}"
            )


def dice(view: View, seed: int) -> int:
    """Differs from deal to deal, but only by what can be seen."""
    seen = repr((seed, view.tableau, view.waste)).encode()
    return int.from_bytes(hashlib.sha256(seen).digest()[:7])
