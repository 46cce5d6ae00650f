"""Is every reason true, and how many are only general? Hints and reviews in games of all kinds."""

import random
from collections import Counter
from functools import partial
from typing import Any

from benchmarks.reason_checker import Pair, faults
from benchmarks.recount import Table
from benchmarks.running import options, resumable, table
from holeinone import GAMES, Position, advise, deal, review, simulate
from holeinone.coach.reasons.reason import Reason
from holeinone.coach.reasons.sentences import sentence
from holeinone.rules.view import View

_FIRST_DEAL = 5_000_000
_PLAYERS = ("strategies", "longest-run", "random")
_HINTS_A_GAME = 10


def _checked(view: View, main: Pair, why: Reason) -> dict[str, Any]:
    pairs, aside = [main], why.stopping
    if aside:
        pairs.append(Pair(main.ours, aside.against or (), aside.figures))
    said = [sentence(why, language) for language in ("en", "nb")]
    found = faults(Table.of(view.game.name, view.tableau, view.waste), pairs, *said)
    return {"said": said, "faults": found, "is_general": why.is_general}


def checked_hint(view: View) -> dict[str, Any]:
    """The runs and figures are those that the caller of `advise` is given."""
    advice = advise(view)
    figures = {run.moves: (run.win_chance, run.expected_strokes) for run in advice.runs}
    both = (figures[advice.run], figures[advice.against]) if advice.against else None
    return _checked(view, Pair(advice.run, advice.against or (), both), advice.why)


def checked_review(end: Position) -> list[dict[str, Any]]:
    found, views = [], [position.view() for position in end.history()]
    for step in review(end).steps:
        decision = step.decision
        if decision and isinstance(decision.why, Reason):
            shared = end.moves[step.start : decision.move - 1]
            hoped = (step.win_chance, step.expected_strokes)
            got = (hoped[0] - decision.win_cost, hoped[1] + decision.cost)
            pair = Pair((*shared, *decision.best), (*shared, *decision.played), (hoped, got), True)
            found.append(
                {**_checked(views[step.start], pair, decision.why), "label": decision.label}
            )
    return found


def checked_game(game: str, number: int) -> dict[str, list[dict[str, Any]]]:
    """Every fourth deal is strict. Hints are asked for where there is more than one move."""
    dealt = deal(_FIRST_DEAL + number, game, strict=number % 4 == 0)
    end = simulate(dealt, _PLAYERS[number % len(_PLAYERS)])
    views = [position.view() for position in end.history()][:-1]
    random.Random(number).shuffle(views)
    views.sort(key=lambda view: len(view.legal) == 1)
    return {"hints": list(map(checked_hint, views[:_HINTS_A_GAME])), "errors": checked_review(end)}


def _row(name: str, games: list[dict[str, Any]]) -> list[object]:
    hints, errors = ([each for one in games for each in one[key]] for key in ("hints", "errors"))
    grave = Counter(each["is_general"] for each in errors if each["label"] != "inaccuracy")
    untrue = sum(bool(each["faults"]) for each in (*hints, *errors))
    general = f"{grave[True] / max(1, grave.total()):.1%}"
    return [name, len(hints), len(games), len(errors), untrue, grave.total(), general]


def main() -> None:
    chosen = options(__doc__, games=GAMES, deals=84, jobs=2)
    numbers, found = range(1, chosen.deals + 1), {}
    for game in chosen.games:
        file = chosen.results / f"reasons-{game}.jsonl"
        found[f"`{game}`"] = resumable(file, partial(checked_game, game), numbers, chosen.jobs)
    found["all"] = [each for games in found.values() for each in games]
    head = ("game", "hints", "reviews", "reasons in reviews", "untrue", "mistakes and blunders")
    print(table((*head, "of those, only general"), [_row(*each) for each in found.items()]))
    for each in (said for one in found["all"] for kind in one.values() for said in kind):
        if each["faults"]:
            print(each["said"][0], *each["faults"], sep="\n  ")


if __name__ == "__main__":
    main()
