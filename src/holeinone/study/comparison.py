"""Two players on the same deals, which takes most of the luck out of their difference."""

from collections.abc import Iterable
from dataclasses import dataclass

from holeinone.rules.errors import MalformedInput, require_type
from holeinone.rules.position import Deal
from holeinone.study.own_players import Choose
from holeinone.study.simulation import chosen_player, played_by
from holeinone.study.tally import Estimate, Moments, Tally, paired_difference


@dataclass(frozen=True)
class Comparison:
    """Each figure is a value with its 95% interval. A difference is the first less the second."""

    names: tuple[str, str]
    deals: int
    wins: tuple[Estimate, Estimate]
    strokes: tuple[Estimate, Estimate]
    wins_difference: Estimate
    strokes_difference: Estimate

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
    """Has both play every deal. A player is as for `simulate`."""
    wanted = "compare takes deals, such as [deal(n) for n in range(1, 101)]"
    require_type(deals, Iterable, wanted)
    players = chosen_player(first, seed), chosen_player(second, seed)
    ours, theirs, strokes, only_ours, only_theirs = Tally(), Tally(), Moments(), 0, 0
    for deal in deals:
        require_type(deal, Deal, wanted)
        one, other = (played_by(player, deal) for player in players)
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
    )


def _name(player: str | Choose) -> str:
    return player if isinstance(player, str) else getattr(player, "__name__", type(player).__name__)
