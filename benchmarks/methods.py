"""Ways to build a coach, on the same tuning deals: the reason for the one that is used."""

import random
from collections import Counter
from collections.abc import Callable
from functools import partial

from benchmarks.running import options, resumable, table
from holeinone import Deal, Position, View, deal, solve_all
from holeinone.coach.exact.within_effort import EXACT_EFFORT
from holeinone.coach.thinking import Thinker
from holeinone.rules.cards import UNSEEN
from holeinone.rules.moves import Move
from holeinone.study.tally import Tally

_FIRST_TUNING_DEAL = 2_000_001
_SHUFFLES = 12


def _searched(share_of_effort: float, exact_effort: int, view: View) -> tuple[Move, ...]:
    return Thinker(view, exact_effort=exact_effort).best(share_of_effort).moves


def _solver_vote(view: View) -> tuple[Move, ...]:
    """The move that begins the best line in most shuffles of the unseen cards."""
    if len(view.legal) == 1:
        return view.legal
    chance, positions = random.Random(str(view)), []
    for _ in range(_SHUFFLES):
        unseen = iter(chance.sample(view.unseen, len(view.unseen)))
        # The solver reads no card that is gone, so any card may stand in those places.
        tableau = [next(unseen) if card == UNSEEN else card or "AS" for card in view.tableau]
        gone = ["AS"] * (52 - len(tableau) - view.stock_left)
        positions.append(Position(Deal(view.game, (*tableau, *gone, *unseen)), (), view))
    return (Counter(best.moves[0] for best in solve_all(positions)).most_common(1)[0][0],)


_METHODS: dict[str, Callable[[View], tuple[Move, ...]]] = {
    f"the solver's vote over {_SHUFFLES} shuffles": _solver_vote,
    "the network alone": partial(_searched, 0, 0),
    "the network and the search": partial(_searched, 1, 0),
    "those, and the exact sweep (the coach)": partial(_searched, 1, EXACT_EFFORT),
}


def _play(game: str, method: str, number: int) -> tuple[int, int]:
    position = deal(number, game).start()
    while position.status == "playing":
        position = position.replay(_METHODS[method](position.view()))
    return position.draws, position.left


def main() -> None:
    chosen = options(__doc__, games=("golf-wrap", "tripeaks"), deals=500, jobs=2)
    numbers, rows = range(_FIRST_TUNING_DEAL, _FIRST_TUNING_DEAL + chosen.deals), []
    for place, method in enumerate(_METHODS):
        row = [method]
        for game in chosen.games:
            file, tally = chosen.results / f"methods-{game}-{place}.jsonl", Tally()
            for outcome in resumable(file, partial(_play, game, method), numbers, chosen.jobs):
                tally.add(*outcome)
            row.append(f"{tally.wins.value:.1%}, {tally.strokes.value:.2f} strokes")
        rows.append(row)
    print(table(("method", *(f"`{game}`" for game in chosen.games)), rows))


if __name__ == "__main__":
    main()
