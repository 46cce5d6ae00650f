"""Is every reason true and short, and how many are only general? Hints and reviews of all games."""

from collections import Counter
from functools import partial
from statistics import median
from typing import Any

from benchmarks.common import options, resumable, table
from holeinone import GAMES
from tests.coach.checking_reasons import checked_game, word_counts


def _row(name: str, games: list[dict[str, Any]]) -> list[object]:
    hints, errors = ([each for one in games for each in one[key]] for key in ("hints", "errors"))
    grave = Counter(each["is_general"] for each in errors if each["label"] != "inaccuracy")
    untrue = sum(bool(each["faults"]) for each in (*hints, *errors))
    general = f"{grave[True] / max(1, grave.total()):.1%}"
    counts = zip(*(word_counts(each["said"]) for each in (*hints, *errors)), strict=True)
    words = [f"{median(each):g}, {max(each)}" for each in counts]
    return [name, len(hints), len(games), len(errors), untrue, grave.total(), general, *words]


def main() -> None:
    chosen = options(__doc__, games=GAMES, deals=72, jobs=2)
    numbers, found = range(1, chosen.deals + 1), {}
    for game in chosen.games:
        file = chosen.results / f"reasons-{game}.jsonl"
        found[f"`{game}`"] = resumable(file, partial(checked_game, game), numbers, chosen.jobs)
    found["all"] = [each for games in found.values() for each in games]
    head = ("game", "hints", "reviews", "reasons in reviews", "untrue", "mistakes and blunders")
    words = (f"{language} words: median, most" for language in ("English", "Norwegian"))
    rows = [_row(*each) for each in found.items()]
    print(table((*head, "of those, only general", *words), rows))
    every = [said for one in found["all"] for kind in one.values() for said in kind]
    facts = Counter(each["fact"] for each in every if each["fact"])
    shares = [(name, f"{count / facts.total():.1%}") for name, count in facts.most_common()]
    print(table(("fact", "share of those told"), shares))
    for each in every:
        if each["faults"]:
            print(each["said"][0], *each["faults"], sep="\n  ")


if __name__ == "__main__":
    main()
