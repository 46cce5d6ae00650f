"""The luck of a card: the value after it, less the mean over the cards that could have come."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import fmean
from typing import TYPE_CHECKING

from holeinone.rules.cards import RANK_OF, UNSEEN, Card
from holeinone.rules.position import Position
from holeinone.rules.view import without

if TYPE_CHECKING:
    from holeinone.coach.thinking import Run, Thinker


@dataclass(frozen=True)
class Turn:
    """A card that move number `move` turned up. Bad luck is positive: it adds strokes."""

    move: int
    card: Card
    luck: float
    win_luck: float


def turns_after(thinker: "Thinker", run: "Run", after: Position) -> Iterator[Turn]:
    """This may use the thinker up."""
    from holeinone.coach.thinking import Thinker

    view, shown = without(thinker.view, run.cards), after.view()
    slots = [s for s, card in enumerate(view.tableau) if card == UNSEEN != shown.tableau[s]]
    cards = [after.deal.cards[slot] for slot in slots] or shown.waste[len(view.waste) :]
    for place, card in enumerate(cards):
        if place:  # two cards at once count as one after the other
            tableau = (*view.tableau[: slots[0]], cards[0], *view.tableau[slots[0] + 1 :])
            thinker = Thinker(view := replace(view, tableau=tableau))
        _, raw = thinker.outcomes(run.stop, max(1, min(run.depth - place, thinker.unseen)))
        values = {each: thinker.calibrated(raw[RANK_OF[each]], 1) for each in view.unseen}
        wins, strokes = map(fmean, zip(*values.values(), strict=True))
        yield Turn(len(after.moves), card, values[card].strokes - strokes, values[card].win - wins)
