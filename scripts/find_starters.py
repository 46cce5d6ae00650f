"""Makes `club/data/starters.json`: each game's grade limits, and some deals of each grade."""

import json
from itertools import islice
from statistics import quantiles

from holeinone.club.picking import (
    DATA,
    candidates,
    every_rule,
    grade_of,
    hardness,
    par_of,
    winnable_among,
)
from holeinone.club.sources import GRADES
from holeinone.rules.games import Game

_GRADED, _KEPT = 300, 20


def starters(game: Game) -> dict[str, object]:
    source, numbers = candidates(f"starter {game.label}"), list[int]()
    while len(numbers) < _GRADED:
        numbers += winnable_among(game, list(islice(source, _GRADED)))
    measured = {number: hardness(game, number) for number in numbers[:_GRADED]}
    limits = [round(limit, 2) for limit in quantiles(measured.values(), n=len(GRADES))]
    found: dict[str, object] = {"limits": limits}
    for grade in GRADES:
        graded = [number for number, value in measured.items() if grade_of(value, limits) == grade]
        found[grade] = [(number, par_of(game, number)) for number in graded[:_KEPT]]
    return found


if __name__ == "__main__":
    file = DATA / "starters.json"
    stored = json.loads(file.read_text())  # a game's grades stay as players know them
    found = {game.label: stored.get(game.label) or starters(game) for game in every_rule()}
    lines = (f'"{label}": {json.dumps(each)}' for label, each in found.items())
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n")
