"""The coach's figures against what then happened, in its own games on unfiltered deals."""

import random
from collections import defaultdict
from functools import partial
from statistics import fmean

from benchmarks.coach_games import coachs_lines
from benchmarks.running import options, resumable, table
from holeinone import GAMES, advise, deal
from holeinone.rules.games import game_named

_ENOUGH = 300  # positions, for a tenth of the range to be judged


def _predictions(
    game: str, lines: dict[int, str], one_in: int, number: int
) -> list[tuple[float, bool, float]]:
    """At a few positions of one game: the chance given, the outcome, and the error in strokes."""
    end = deal(number, game).start().replay(lines[number])
    # A fixed number from each game would favour the short games, which are the lucky ones.
    chance = random.Random(number)
    positions = [each for each in list(end.history())[:-1] if chance.randrange(one_in) == 0]
    hints = [advise(position.view()) for position in positions]
    return [(h.win_chance, end.status == "won", h.expected_strokes - end.strokes) for h in hints]


def main() -> None:
    chosen = options(__doc__, games=GAMES, deals=2000, one_position_in=8, jobs=2)
    rows = []
    for game in chosen.games:
        file = chosen.results / f"calibration-{game}-{chosen.one_position_in}.jsonl"
        lines = coachs_lines(chosen.results, game_named(game), chosen.deals, chosen.jobs)
        work = partial(_predictions, game, lines, chosen.one_position_in)
        games = resumable(file, work, range(1, chosen.deals + 1), chosen.jobs)
        found, tenths = [each for one in games for each in one], defaultdict(list)
        for chance, won, _ in found:
            tenths[min(9, int(chance * 10))].append(chance - won)
        gaps = [fmean(errors) for errors in tenths.values() if len(errors) >= _ENOUGH]
        worst = f"{max(gaps, key=abs) * 100:+.1f} points" if gaps else "too few positions"
        bias = f"{fmean(error for _, _, error in found):+.2f}"
        rows.append((f"`{game}`", f"{len(found):,}", len(gaps), worst, bias))
    bands = ("bands with enough positions", "largest error in a band")
    head = ("game", "positions", *bands, "mean error in strokes")
    print(table(head, rows))


if __name__ == "__main__":
    main()
