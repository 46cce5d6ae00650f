"""What separates the five strategies from the coach: along the coach's own games, what the run of
the `strategies` player would have cost, by the reason that the coach gives against it."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from benchmarks.running import options, resumable, table
from holeinone import Position, deal, simulate
from holeinone.coach.players import Player
from holeinone.coach.reasons.reason import Reason
from holeinone.reviewing.steps import Decision, judge, runs_of
from holeinone.rules.moves import DRAW

_THEMES = {
    **dict.fromkeys(("next", "finish", "most", "fits"), "set up the next draw"),
    **dict.fromkeys(("kept", "needs", "spends", "stranded"), "keep a card for others to go on"),
    **dict.fromkeys(("scarce", "chance", "frees"), "clear or free a card with few neighbours left"),
}


def slips_of_the_strategies(game: str, number: int) -> Iterator[tuple[Position, Decision]]:
    """Each position of the coach's game where the five strategies would play a worse run."""
    for before, _ in runs_of(simulate(deal(number, game), "coach")):
        if len(before.legal) > 1:
            line = Player("strategies").play_out(before.view(), before.deal.cards)
            first = runs_of(before.replay(line), len(before.moves))[0]
            decision = judge(*first, exacting=True).decision
            if decision and decision.why:
                yield before, decision


def _theme(why: Reason) -> str:
    return "no simple reason" if why.is_general else _THEMES.get(str(why.fact), "another reason")


def _costs(game: str, number: int) -> dict[str, float]:
    costs: dict[str, float] = {}
    for _, slip in slips_of_the_strategies(game, number):
        assert slip.why
        is_twin = slip.best[0][0] == slip.played[0][0]
        shape = "draw early" if slip.best[0] == DRAW else "one of two alike" if is_twin else ""
        for name in filter(None, (_theme(slip.why), shape and f"of all these: {shape}")):
            costs[name] = costs.get(name, 0) + slip.cost
    return costs


def main() -> None:
    chosen = options(__doc__, game="hole-in-one", deals=100, jobs=2)
    file, work = chosen.results / f"gaps-{chosen.game}.jsonl", partial(_costs, chosen.game)
    totals: Counter[str] = Counter()
    for costs in resumable(file, work, range(1, chosen.deals + 1), chosen.jobs):
        totals.update(costs)
    order = sorted(totals, key=lambda name: (name.startswith("of all"), -totals[name]))
    rows = [(name, f"{totals[name] / chosen.deals:.1f}") for name in order]
    print(table(("what the coach does instead", "strokes a game"), rows))


if __name__ == "__main__":
    main()
