"""The coach's games on deals 1, 2, 3 …, played once for the study and the benchmarks alike."""

from functools import partial
from pathlib import Path

from benchmarks.common import resumable
from holeinone import deal, simulate
from holeinone.rules.games import Game


def _line(game: Game, number: int) -> str:
    return " ".join(simulate(deal(number, game.name, strict=game.strict), "coach").moves)


def coachs_lines(results: Path, game: Game, deals: int, jobs: int) -> dict[int, str]:
    numbers, file = range(1, deals + 1), results / f"lines-{game.label}.jsonl"
    return dict(zip(numbers, resumable(file, partial(_line, game), numbers, jobs), strict=True))
