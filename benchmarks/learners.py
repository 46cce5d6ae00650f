"""Simulated learners: their puzzle ratings, and what Progress tells them.

The page's own code picks the puzzles, rates the answers and tests for a change. A month is drawn
from a pool of reviewed games.
"""

from collections.abc import Callable
from functools import cache, partial
from random import Random
from statistics import fmean
from typing import Any

from benchmarks.common import options, resumable, table
from holeinone import Position, deal
from holeinone.coach.players import Player
from holeinone.coach.thinking import Thinker
from holeinone.dealing.puzzles import Puzzle, puzzles
from holeinone.reviewing.steps import judge
from holeinone.rules.runs import effect_of, first_run
from scripts.puzzles.rating import share_missed
from tests.page.learner import pages_training

Page = Callable[..., Any]

_WANTED = {"day": 0, "families": ["hole-in-one", "golf", "tripeaks"]}
_KNOWN_GAMES, _A_MONTH = 40, (30, 150, 600)
_PLAIN = {name: Player(name, 1) for name in ("random", "longest-run", "strategies")}
# The puzzles were not rated by these.
_STRANGERS = {
    f"without {' and '.join(left_out)}": Player("strategies", 1, left_out)
    for left_out in (("runs",), ("stock",), ("runs", "opening", "hole"))
}


@cache
def _coach_passes(puzzle: Puzzle) -> bool:
    view = puzzle.position.view()
    answers = [effect_of(view, answer) for answer in puzzle.answers]
    return effect_of(view, Thinker(view).best().moves) in answers


def _rating(page: Page, count: int, plain: Player, coachs_share: float, seed: int) -> float:
    by_id, chance, answers = {each.id: each for each in puzzles()}, Random(seed), list[object]()
    for _ in range(count):
        puzzle = by_id[page("next", answers, _WANTED)]
        if chance.random() < coachs_share:
            answers.append((puzzle.id, _coach_passes(puzzle)))
        else:
            missed = share_missed(plain, puzzle.position, puzzle.answers)
            answers.append((puzzle.id, chance.random() >= missed))
    return float(page("rating", answers))


def _ratings(page: Page, count: int, learners: int) -> str:
    kinds = {f"`{name}`": (player, 0.0) for name, player in _PLAIN.items()}
    kinds |= {
        f"`longest-run`, with the coach's run {share:.0%} of the time": (
            _PLAIN["longest-run"],
            share,
        )
        for share in (0.25, 0.5, 0.75)
    } | {"the coach": (_PLAIN["random"], 1.0)}
    rows = (
        (name, f"{fmean(_rating(page, count, *kind, seed) for seed in range(learners)):.0f}")
        for name, kind in kinds.items()
    )
    return table(("learner", f"rating after {count} puzzles"), rows)


def _misses(sample: int) -> str:
    some = sorted(Random(0).sample(puzzles(), sample), key=lambda puzzle: puzzle.rating)
    quarters = [some[sample * at // 4 : sample * (at + 1) // 4] for at in range(4)]

    def missed(player: Player, quarter: list[Puzzle]) -> str:
        return f"{fmean(share_missed(player, each.position, each.answers) for each in quarter):.0%}"

    head = ("`strategies` misses", *(f"{q[0].rating} to {q[-1].rating}" for q in quarters))
    rows = ((name, *(missed(player, q) for q in quarters)) for name, player in _STRANGERS.items())
    return table(head, rows)


def _costs(game: str, coachs_share: float, number: int) -> list[float]:
    """Of each choice in a game."""
    position: Position = deal(number, game).start()
    chance, costs = Random(number), list[float]()
    while position.status == "playing":
        view = position.view()
        if chance.random() < coachs_share:
            run = Thinker(view).best().moves
        else:
            run = first_run(view, _PLAIN["longest-run"].play_out(view, position.deal.cards))
        before, position = position, position.replay(run)
        if decision := judge(before, position).decision:
            costs.append(decision.cost)
    return costs


def _told(page: Page, months: int, *pools: list[list[float]]) -> list[str]:
    chance = Random(0)
    same, better = (
        [{"skill": sum(costs), "slips": page("shareOfSlips", costs)} for costs in pool]
        for pool in pools
    )

    def share_told(later: list[dict[str, float]], games: int) -> str:
        stories = (
            chance.choices(same, k=_KNOWN_GAMES) + chance.choices(later, k=games)
            for _ in range(months)
        )
        return f"{fmean(bool(page('toldAfter', each, _KNOWN_GAMES)) for each in stories):.1%}"

    costs = " to ".join(f"{fmean(map(sum, pool)):.1f}" for pool in pools)
    return [*(share_told(same, games) for games in _A_MONTH), costs, share_told(better, 40)]


def main() -> None:
    sizes = {"answers": 100, "learners": 3, "sample": 1000, "deals": 80, "months": 300}
    chosen = options(__doc__, games=("hole-in-one", "golf", "tripeaks"), jobs=2, **sizes)
    rows, deals = [], range(1, chosen.deals + 1)
    with pages_training() as page:
        print(_ratings(page, chosen.answers, chosen.learners), _misses(chosen.sample), sep="\n")
        for game in chosen.games:
            same, better = (
                resumable(file, partial(_costs, game, share), deals, chosen.jobs)
                for share in (0, 0.5)
                for file in [chosen.results / f"training-{game}-{share}.jsonl"]
            )
            rows.append((f"`{game}`", *_told(page, chosen.months, same, better)))
    unchanged = (f"unchanged, and told in a month of {games} games" for games in _A_MONTH)
    print(table(("game", *unchanged, "a learner's cost a game", "told within 40 games"), rows))


if __name__ == "__main__":
    main()
