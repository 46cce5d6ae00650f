"""Makes `dealing/starters.json`: each game's grade limits, and a few deals of each grade."""

import json
from bisect import bisect_left
from itertools import islice
from statistics import quantiles

from holeinone.dealing.named import candidates
from holeinone.dealing.picking import (
    GRADES,
    STARTERS,
    every_rule,
    hardness_of,
    par_of,
    starters,
    winnable_among,
)
from holeinone.rules.games import Game

_GRADED, _KEPT = 300, 5


def find_starters(game: Game) -> dict[str, object]:
    source, numbers = candidates(f"opening {game.label}"), list[int]()
    while len(numbers) < _GRADED:
        numbers += winnable_among(game, list(islice(source, _GRADED)))
    measured = {number: hardness_of(game, number) for number in numbers[:_GRADED]}
    limits = [round(limit, 2) for limit in quantiles(measured.values(), n=len(GRADES))]
    found: dict[str, object] = {"limits": limits}
    for place, grade in enumerate(GRADES):
        graded = [n for n, hardness in measured.items() if bisect_left(limits, hardness) == place]
        found[grade] = [(number, par_of(game, number)) for number in graded[:_KEPT]]
    return found


if __name__ == "__main__":
    # A game's grades stay as players know them.
    found = {game.label: starters().get(game.label) or find_starters(game) for game in every_rule()}
    lines = (f'"{label}": {json.dumps(each)}' for label, each in found.items())
    STARTERS.write_text("{\n" + ",\n".join(lines) + "\n}\n")
