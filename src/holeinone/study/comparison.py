"""Two players on the same deals, which takes most of the luck out of their difference."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from holeinone.rules.errors import MalformedInput, require_type
from holeinone.rules.position import Deal
from holeinone.solver.solving import Solution, solve_all
from holeinone.study.own_players import Choose
from holeinone.study.simulation import chosen_player, played_by
from holeinone.study.tally import Estimate, Moments, Tally, paired_difference


class Row(NamedTuple):
    """One deal. `pandas.DataFrame(comparison.rows)` has these columns."""

    deal: int | None
    first_won: bool
    first_strokes: int
    second_won: bool
    second_strokes: int


@dataclass(frozen=True)
class Comparison:
    """Each figure is a value with its 95% interval. A difference is the first less the second."""

    names: tuple[str, str]
    deals: int
    wins: tuple[Estimate, Estimate]
    strokes: tuple[Estimate, Estimate]
    wins_difference: Estimate
    strokes_difference: Estimate
    rows: tuple[Row, ...]

    def __str__(self) -> str:
        names, wins = (*self.names, "difference"), (*self.wins, self.wins_difference)
        rows = [(f"{self.deals:,} deals", "won (95% interval)", "mean strokes (95% interval)")]
        for name, won, strokes in zip(
            names, wins, (*self.strokes, self.strokes_difference), strict=True
        ):
            rows.append((name, _with_interval(won, ".1%"), _with_interval(strokes, ".2f")))
        widths = [max(len(row[column]) for row in rows) for column in range(2)]
        return "\n".join(f"{a:{widths[0]}}  {b:{widths[1]}}  {c}" for a, b, c in rows)

    __repr__ = __str__


def _with_interval(estimate: Estimate, style: str) -> str:
    value, low, high = (format(each, f"z{style}") for each in estimate)
    return f"{value} ({low} to {high})"


def compare(
    first: str | Choose, second: str | Choose, deals: Iterable[Deal], *, seed: int = 0
) -> Comparison:
    """Has both play every deal. A player is as for `simulate`, or `"solver"`, who sees all."""
    wanted = "compare takes deals, such as [deal(n) for n in range(1, 101)]"
    require_type(deals, Iterable, wanted)
    dealt, players, rows = list(deals), [_way_of(each, seed) for each in (first, second)], []
    for deal in dealt:
        require_type(deal, Deal, wanted)
    ours, theirs, strokes, only_ours, only_theirs = Tally(), Tally(), Moments(), 0, 0
    for deal, one, other in zip(dealt, *(play(dealt) for play in players), strict=True):
        rows.append(Row(deal.number, one.winnable, one.strokes, other.winnable, other.strokes))
        ours.add(one.draws, one.left)
        theirs.add(other.draws, other.left)
        strokes.add(one.strokes - other.strokes)
        only_ours += one.winnable > other.winnable
        only_theirs += one.winnable < other.winnable
    if ours.count < 2:
        raise MalformedInput("a comparison needs at least two deals")
    return Comparison(
        (_name(first), _name(second)),
        ours.count,
        (ours.wins, theirs.wins),
        (ours.strokes, theirs.strokes),
        paired_difference(only_ours, only_theirs, ours.count),
        strokes.mean,
        tuple(rows),
    )


def _way_of(player: str | Choose, seed: int) -> Callable[[list[Deal]], Iterable[Solution]]:
    return (
        solve_all
        if player == "solver"
        else partial(map, partial(played_by, chosen_player(player, seed)))
    )


def _name(player: str | Choose) -> str:
    return player if isinstance(player, str) else getattr(player, "__name__", type(player).__name__)
