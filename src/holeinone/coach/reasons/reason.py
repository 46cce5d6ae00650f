"""A reason as data, read from the engine's record. `js/engine/reason.js` reads the same."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from holeinone.coach.values import Value
from holeinone.rules.cards import RANKS, Card
from holeinone.rules.moves import Move
from holeinone.rules.view import View

Item = TypeVar("Item")


class Weighed(NamedTuple):
    """A whole run, and its figures."""

    moves: tuple[Move, ...]
    win: float
    strokes: float


class Row(NamedTuple):
    """The longest run that a rank would start after either choice, if it came next.

    It comes from the stock or, after a run that turns a card up, as that card, which is `??` here.
    """

    rank: str
    unseen: int
    run: tuple[Card, ...]
    rival: tuple[Card, ...]


@dataclass(frozen=True)
class Reason:
    """After `shared`, the better choice in `view` is `run`. `rival` is empty if it is forced."""

    view: View
    verdict: str  # forced, equal or better
    shared: tuple[Move, ...]
    run: tuple[Move, ...]
    rival: tuple[Move, ...]
    cost: Value  # of the rival
    ranks: tuple[Row, ...]
    choice: str  # these two name messages
    fact: str | None
    is_general: bool  # no fact accounts for enough of the cost
    count: int
    subject: Card | None  # the card that is kept, cleared or freed
    needy: tuple[Card, ...]  # the cards that run short of neighbours
    coming: tuple[str, ...]  # the ranks that the fact is about
    strategy: str | None
    lesson: str | None

    @property
    def against(self) -> tuple[Move, ...] | None:
        return (*self.shared, *self.rival) if self.rival else None


def _among(items: Sequence[Item | None], bits: int) -> tuple[Item, ...]:
    return tuple(item for place, item in enumerate(items) if item and int(bits) >> place & 1)


def reason_for(
    view: View, best: Weighed, rival: Weighed | None, keeps_rival: bool = True
) -> Reason:
    """Call it while this thread's mind still holds its sweep of the view.

    If `keeps_rival`, the rival keeps its order, and the best run is put in another.
    """
    from holeinone.coach.choosing import MIND
    from holeinone.coach.hint import QUESTION
    from holeinone.coach.reasons.explaining import PAIR, explain
    from holeinone.coach.reasons.facts import REASON
    from holeinone.coach.reasons.names import name_of
    from holeinone.coach.thinking import moves_of, write_moves
    from holeinone.native.entries import thread_record

    pair, found = thread_record(PAIR), thread_record(REASON)
    for line, run in ((pair["run"], best), (pair["rival"], rival or Weighed((), 0, 0))):
        write_moves(view, line, run.moves)
        line["win"], line["strokes"] = run.win, run.strokes
    pair["keeps_rival"] = keeps_rival
    explain(thread_record(QUESTION), thread_record(MIND), pair, found)
    ours, theirs, fact, shared = found["run"], found["rival"], found["fact"], int(found["shared"])
    moves, rows = (
        moves_of(view, ours["line"]),
        zip(RANKS, ours["ranks"], theirs["ranks"], strict=True),
    )
    return Reason(
        view=view,
        verdict=str(name_of(found["verdict"])),
        shared=moves[:shared],
        run=moves[shared:],
        rival=moves_of(view, theirs["line"])[shared:],
        cost=Value(float(found["win"]), float(found["strokes"])),
        ranks=tuple(
            Row(rank, int(mine["unseen"]), moves_of(view, mine), moves_of(view, yours))
            for rank, mine, yours in rows
            if found["has_rows"] and mine["unseen"]
        ),
        choice=str(name_of(found["choice"])),
        fact=name_of(fact["name"]),
        is_general=bool(found["is_general"]),
        count=int(fact["count"]),
        subject=next(iter(_among(view.tableau, fact["subject"])), None),
        needy=_among(view.tableau, fact["needy"]),
        coming=_among(RANKS, fact["coming"]),
        strategy=name_of(found["strategy"]),
        lesson=name_of(*found["lesson"]),
    )
